import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorOf } from '../../../../test/support/errors.ts';
import {
  candidates,
  conflicts,
  isBoxComplete,
  isColumnComplete,
  isLatinSquare,
  isRowComplete,
  isSolved,
  score,
} from '../../src/index.ts';
import { anyGrid, gridOf, openDigits, partGrid, peersOf, unitsOf } from '../reference.ts';

const grids = fc.oneof(
  anyGrid,
  partGrid(4, 14, 16),
  partGrid(9, 78, 81),
  fc.constant(gridOf('1234234134124123')),
);

test('the score and the checks count the distinct digits of each unit', () => {
  fc.assert(
    fc.property(grids, fc.nat(), (grid, number) => {
      const { size, cells } = grid;
      const counts = unitsOf(size).map(
        (unit) => new Set(unit.map((cell) => cells[cell]).filter(Boolean)).size,
      );
      const whole = counts.map((count) => count === size);
      const at = number % size;
      expect(score(grid)).toBe(counts.reduce((sum, count) => sum + count));
      expect(isRowComplete(grid, at)).toBe(whole[at]);
      expect(isColumnComplete(grid, at)).toBe(whole[size + at]);
      expect(isBoxComplete(grid, at)).toBe(whole[2 * size + at]);
      expect(isLatinSquare(grid)).toBe(whole.slice(0, 2 * size).every(Boolean));
      expect(isSolved(grid)).toBe(whole.every(Boolean));
    }),
  );
});

test('conflicts lists each clashing pair once, and candidates what no peer holds', () => {
  fc.assert(
    fc.property(grids, (grid) => {
      const { size, cells } = grid;
      const pairs = cells.flatMap((digit, cell) =>
        peersOf(size)
          [cell].filter((peer) => digit > 0 && peer > cell && cells[peer] === digit)
          .sort((a, b) => a - b)
          .map((peer) => [cell, peer]),
      );
      expect(conflicts(grid).map((conflict) => conflict.cells)).toEqual(pairs);
      expect(candidates(grid)).toEqual(
        cells.map((digit, cell) => (digit > 0 ? [] : openDigits(grid, cell))),
      );
    }),
  );
});

test.for([-1, 4, 0.5, '0', undefined])('row %s of a 4×4 grid is refused', (row) => {
  expect(errorOf(() => isRowComplete('.'.repeat(16), row)).code).toBe('bad-argument');
});
