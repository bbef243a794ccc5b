import { type Checked, createRandom, pick, type Random, randomInt } from '@games/core';
import { expect } from 'vitest';

const RUNS = Number(process.env.FUZZ_RUNS ?? 3000);
const ODD_PIECES = [
  ...'\0\t\n\r "\'\\,;:.-+*/|()[]{}=#@_019azAZé\u0301\u00a0\ufeff\ud800٣１😀',
  ...['\r\n', '1e9', '-1', '0x10', '9007199254740993', 'NaN', 'null', '__proto__', 'constructor'],
];

/** Damages a text in one to four places, with its own pieces, another sample's and odd ones. */
export function mutateText(random: Random, samples: readonly string[]): string {
  const slice = (from: string, most: number) => {
    const start = randomInt(random, 0, from.length);
    return from.slice(start, start + randomInt(random, 1, most));
  };
  let text = pick(random, samples);
  for (let edits = pick(random, [1, 1, 1, 2, 2, 3, 4]); edits > 0; edits--) {
    const at = randomInt(random, 0, text.length);
    const [removed, added] = pick(random, [
      () => [1, slice(text, 1)] as const,
      () => [1, slice(pick(random, samples), 1)] as const,
      () => [randomInt(random, 0, 1), pick(random, ODD_PIECES)] as const,
      () => [randomInt(random, 1, 6), ''] as const,
      () => [randomInt(random, 0, 12), slice(pick(random, samples), 12)] as const,
      () => [0, slice(text, 3).repeat(randomInt(random, 1, 40))] as const,
      () => [pick(random, [0, text.length]), ''] as const,
    ])();
    text = text.slice(0, at) + added + text.slice(at + removed);
  }
  return text;
}

/** Calls `check` on FUZZ_RUNS damaged samples, and names the input that makes it throw. */
export function fuzzTexts(samples: readonly string[], check: (text: string) => void): void {
  const random = createRandom(process.env.TEST_SEED ?? 1, 'fuzz');
  for (let run = 0; run < RUNS; run++) {
    const text = run < samples.length ? samples[run] : mutateText(random, samples);
    try {
      check(text);
    } catch (cause) {
      throw new Error(`input ${run} fails: ${JSON.stringify(text)}`, { cause });
    }
  }
}

/** Every input must give a value that reads back the same, or a typed problem. */
export function fuzzParser<T>(parser: {
  samples: readonly string[];
  parse: (text: string) => Checked<T>;
  format: (value: T) => string;
}): void {
  const seen = { values: 0, problems: 0 };
  fuzzTexts(parser.samples, (text) => {
    const checked = parser.parse(text);
    if (checked.ok) {
      seen.values++;
      expect(parser.parse(parser.format(checked.value))).toEqual(checked);
    } else {
      seen.problems++;
      expect(checked.problem.code).toMatch(/^[a-z]+(-[a-z0-9]+)*$/);
      expect(checked.problem.message).toMatch(/\w/);
    }
  });
  expect(seen.values).toBeGreaterThan(parser.samples.length);
  expect(seen.problems).toBeGreaterThan(0);
}
