import { expect, test } from 'vitest';
import { formatGrid, generatePuzzle } from '../src/index.ts';
import pinned from './fixtures/generated.json' with { type: 'json' };

// Someone's daily puzzle depends on these. A generator that changes them needs a new name.
test.for(pinned)('the puzzle for $options', ({ options, difficulty, puzzle }) => {
  const made = generatePuzzle({ ...options, timeLimitMs: Infinity });
  expect([formatGrid(made.puzzle), made.difficulty]).toEqual([puzzle, difficulty]);
});
