import { createRandom } from '@games/core';
import { expect, test } from 'vitest';
import { errorOf } from '../../../../test/support/errors.ts';
import { disguise } from '../../bench/disguise.ts';
import { countSolutions, countSolutionsAsync, generatePuzzle, solve } from '../../src/index.ts';
import { textOf } from '../reference.ts';
import { CROWDED } from './sparse.ts';

const EMPTY = '.'.repeat(81);

/** A proper puzzle without its first few givens. */
function loosened(seed: number, lost: number): string {
  let left = lost;
  return textOf(generatePuzzle({ seed }).puzzle).replace(/\d/g, (one) => (left-- > 0 ? '.' : one));
}

test('there are 288 4×4 grids', () => {
  expect(countSolutions('.'.repeat(16), { limit: Infinity })).toBe(288);
});

test.for([1, 2, 1499, 20_000])('counting stops at a limit of %i', (limit) => {
  expect(countSolutions(EMPTY, { limit })).toBe(limit);
});

test('a count is the sum of the counts for each digit of a blank, however the grid is turned', () => {
  const random = createRandom('count');
  const counts = [1, 2, 3, 4].map((seed) => {
    const puzzle = loosened(seed, 3);
    const count = countSolutions(puzzle);
    const parts = [...'123456789'].map((digit) => countSolutions(puzzle.replace('.', digit)));
    expect(parts.reduce((sum, part) => sum + part)).toBe(count);
    expect(countSolutions(disguise(puzzle, random))).toBe(count);
    return count;
  });
  expect(Math.max(...counts)).toBeGreaterThan(5000);
});

test.for(Object.entries(CROWDED))('%s is refuted in a few slices', async ([, puzzle]) => {
  const random = createRandom('crowded');
  for (let copy = 0; copy < 20; copy++) {
    const disguised = disguise(puzzle, random);
    let pauses = 0;
    expect(await countSolutionsAsync(disguised, { onProgress: () => pauses++ })).toBe(0);
    expect(pauses).toBeLessThan(40);
    expect(solve(disguised)).toEqual({ status: 'unsolvable' });
  }
});

test('runs that take turns do not disturb each other', async () => {
  const puzzles = [1, 2, 3].map((seed) => loosened(seed, 4));
  const reports: number[] = [];
  const onProgress = ({ done }) => reports.push(done) && solve(EMPTY);
  const counts = puzzles.map((puzzle, at) =>
    countSolutionsAsync(puzzle, { limit: 20_000, onProgress: at === 0 ? onProgress : undefined }),
  );
  expect(await Promise.all(counts)).toEqual(
    puzzles.map((puzzle) => countSolutions(puzzle, { limit: 20_000 })),
  );
  expect(reports.length).toBeGreaterThan(1);
  expect(reports).toEqual(reports.toSorted((a, b) => a - b));
});

test('a spent budget throws, since a count so far would look like the answer', () => {
  expect(errorOf(() => countSolutions(EMPTY, { timeLimitMs: 0 })).code).toBe('gave-up');
});

test.for([0, -1, 1.5, Number.NaN, '2', null])('a limit of %s is refused', (limit) => {
  expect(errorOf(() => countSolutions(EMPTY, { limit })).code).toBe('bad-argument');
});
