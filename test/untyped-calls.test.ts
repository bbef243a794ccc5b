// Calls every export as untyped JavaScript might: each place of a good call gets each odd value.
import { inspect, isDeepStrictEqual } from 'node:util';
import { isGameError } from '@games/core';
import { describe, expect, test } from 'vitest';
import { aSeed, type Call, call } from './calls/call.ts';
import { CALLS } from './calls/index.ts';
import { ENTRIES, ownFunctions } from './support/entries.ts';
import { deepFreeze, isPlain } from './support/freeze.ts';

const HOLE = Symbol('a hole');
const ODD = [
  ...[NaN, 1.5, -1, -Infinity, 2 ** 53 + 2, -7n, '7', '', '__proto__', true, null, undefined],
  ...[HOLE, Symbol('odd'), {}, [], new Array(3), [[]], Object.create(null), new Date(0), () => 1],
];

/** The paths to every argument, every field, and the first and last item of every list. */
function* places(value: unknown, path: string[] = []): Generator<[string[], unknown]> {
  if (path.length > 0) yield [path, value];
  if (!isPlain(value) || path.length === 4) return;
  const keys = Object.keys(value);
  const ends = Array.isArray(value) && path.length > 0 && keys.length > 2;
  for (const key of ends ? [keys[0], keys.at(-1)] : keys) yield* places(value[key], [...path, key]);
}

function withOdd(value, [key, ...rest]: string[], odd: unknown) {
  const copy = Array.isArray(value) ? [...value] : { ...value };
  copy[key] = rest.length > 0 ? withOdd(value[key], rest, odd) : odd;
  if (copy[key] === HOLE) delete copy[key];
  return copy;
}

const kindOf = (value: unknown) =>
  value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;

/** Whether the odd value is as good as the one it replaces, so that another answer is right. */
function hasMeaning(path: string[], good: unknown, odd: unknown) {
  const isOptional = !/^\d+$/.test(path.at(-1)) || path.length === 1;
  if (odd === undefined || odd === HOLE) return isOptional;
  if (path.at(-1) === 'seed') return aSeed(odd);
  if (path.at(-1) === 'timeLimitMs') return typeof odd === 'number' && odd >= 0;
  if (kindOf(good) !== kindOf(odd) || typeof good === 'number') return false;
  return !Array.isArray(odd) || odd.length === 0;
}

/** What went wrong, for each damaged call that neither was refused nor gave a right answer. */
async function faults(run: (...args: unknown[]) => unknown, name: string, good: Call) {
  const { args, takes = {}, costly, compare = (result) => result } = good;
  const answer = compare(await run(...deepFreeze(args())));
  const found: string[] = answer?.ok === false ? [`the good call: ${answer.problem.message}`] : [];
  for (const [path, value] of places(args())) {
    for (const odd of ODD) {
      const meant = hasMeaning(path, value, odd);
      if (meant && costly) continue;
      const fault = (what: string) => found.push(`${path.join('.')} = ${inspect(odd)}: ${what}`);
      try {
        const result = await run(...deepFreeze(withOdd(args(), path, odd)));
        const refused = result?.ok === false || result?.[0]?.ok === false;
        if (refused || takes[path.join('.')]?.(odd === HOLE ? undefined : odd)) continue;
        const shown = inspect(compare(result), { depth: 6, compact: true, breakLength: Infinity });
        if (isDeepStrictEqual(compare(result), answer)) continue;
        if (!meant || /\bNaN\b|\bundefined\b/.test(shown)) {
          fault(`gave ${shown.slice(0, 150)}`);
        }
      } catch (error) {
        if (!isGameError(error) || !/^[a-z]+(-[a-z]+)*$/.test(error.code)) fault(`threw ${error}`);
        // Only the text or data under judgement is a problem; a bad game or option may throw.
        else if (/^(parse|check)/.test(name) && args().length === 1) fault('threw');
      }
    }
  }
  return found;
}

describe.for(Object.keys(ENTRIES))('%s', (entry: keyof typeof ENTRIES) => {
  test('every function is called', () => {
    expect(Object.keys(CALLS[entry]).sort()).toEqual(ownFunctions(entry));
  });

  test.for(Object.entries(CALLS[entry]))('%s', async ([name, good]) => {
    expect(await faults(ENTRIES[entry][name], name, good)).toEqual([]);
    expect(Object.keys(Object.prototype)).toEqual([]);
  });
});

test.for([
  ['a wrong answer', (list) => list?.[0] + 1, /0\.0 = '7': gave '71'/],
  ['a crash', (list) => list.length, /0 = null: threw TypeError/],
] as const)('these checks notice %s', async ([, run, fault]) => {
  const found = await faults(
    run,
    'run',
    call(() => [[1]]),
  );
  expect(found.join('\n')).toMatch(fault);
});
