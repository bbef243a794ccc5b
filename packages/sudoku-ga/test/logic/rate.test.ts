import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorOf } from '../../../../test/support/errors.ts';
import {
  createRandom,
  generatePuzzle,
  hint,
  rate,
  rateAsync,
  shuffle,
  solve,
} from '../../src/index.ts';
import { EXTREME, NEEDING, UNSOLVABLE } from './puzzles.ts';

/** The same puzzle with its lines reordered, its digits renamed, and transposed. */
function disguise({ cells }, random) {
  const lines = () =>
    shuffle(random, [0, 3, 6]).flatMap((first) => shuffle(random, [first, first + 1, first + 2]));
  const [rows, columns] = [lines(), lines()];
  const names = [0, ...shuffle(random, [1, 2, 3, 4, 5, 6, 7, 8, 9])];
  return { size: 9, cells: columns.flatMap((c) => rows.map((r) => names[cells[r * 9 + c]])) };
}

test.for([
  ['hidden-single', 'easy'],
  ['naked-single', 'easy'],
  ['locked-candidates', 'medium'],
  ['naked-pair', 'hard'],
  ['hidden-pair', 'hard'],
  ['naked-triple', 'hard'],
  ['hidden-triple', 'hard'],
  ['naked-quad', 'hard'],
  ['x-wing', 'hard'],
  ['swordfish', 'expert'],
  ['xy-wing', 'expert'],
  ['xyz-wing', 'expert'],
  ['simple-colouring', 'expert'],
])('a puzzle that needs %s is %s', ([technique, difficulty]) => {
  const rating = rate(NEEDING[technique]);
  expect(rating).toMatchObject({ status: 'rated', difficulty });
  expect(rating.techniques.at(-1)).toBe(technique);
});

test('it uses the techniques that the hints do, and is extreme where they get stuck', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { puzzle } = generatePuzzle({ seed });
      const used = new Set();
      let step = hint(puzzle);
      for (; step.status === 'found'; step = hint(step.grid, { ruledOut: step.ruledOut })) {
        used.add(step.technique);
      }
      const { difficulty, techniques } = rate(puzzle);
      expect(new Set(techniques)).toEqual(used);
      expect(difficulty === 'extreme').toBe(step.status === 'stuck');
    }),
    { numRuns: 60 },
  );
});

test('a disguise leaves the difficulty as it is', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { puzzle, difficulty } = generatePuzzle({ seed });
      expect(rate(disguise(puzzle, createRandom(seed))).difficulty).toBe(difficulty);
    }),
    { numRuns: 200 },
  );
});

test('a solved grid is easy', () => {
  expect(rate(solve(EXTREME).grid)).toEqual({
    status: 'rated',
    difficulty: 'easy',
    techniques: [],
  });
});

test.for([
  ['unsolvable', UNSOLVABLE],
  ['unsolvable', '12.. ..3. ..4. ....'],
  ['ambiguous', `.${EXTREME.slice(1)}`],
  ['ambiguous', '.'.repeat(256)],
  ['invalid', `44${EXTREME.slice(2)}`],
])('a puzzle that is %s has no difficulty', ([status, puzzle]) => {
  const rating = rate(puzzle);
  expect(rating).toMatchObject({ status, difficulty: null });
  expect(rating.conflicts.length > 0).toBe(status === 'invalid');
});

test('it says so when the time runs out', () => {
  const rating = rate('.'.repeat(625), { timeLimitMs: 0 });
  expect(rating).toMatchObject({ status: 'gave-up', difficulty: null });
});

test('the async twin gives the same rating, reports and can be aborted', async () => {
  const reports = [];
  const onProgress = (report) => reports.push(report);
  expect(await rateAsync(NEEDING.swordfish, { onProgress })).toEqual(rate(NEEDING.swordfish));
  expect(reports[0].done).toBeLessThan(81);
  expect(reports.at(-1)).toEqual({ done: 81, total: 81 });

  const stop = new AbortController();
  const run = rateAsync(EXTREME, { signal: stop.signal, onProgress: () => stop.abort('stop') });
  await expect(run).rejects.toBe('stop');
});

test('bad arguments are refused', () => {
  expect(errorOf(() => rate(EXTREME, { timeLimitMs: -1 })).code).toBe('bad-argument');
  expect(errorOf(() => rate(EXTREME, { limit: 2 })).code).toBe('unknown-option');
  expect(errorOf(() => rate(EXTREME.slice(1))).message).toContain('80');
});
