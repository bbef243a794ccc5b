import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorOf } from '../../../../test/support/errors.ts';
import { pick, randomInt } from '../../src/index.ts';
import { countSolutions, solve } from '../../src/variants/index.ts';
import { modelOf } from '../../src/variants/puzzle/model.ts';
import { networkOf } from '../../src/variants/search/network.ts';
import {
  constraintOf,
  empty,
  KIND_NAMES,
  plantedGrid,
  randoms,
  solvedGrid,
  tiling,
  withBlanks,
} from './random-puzzles.ts';
import { isSolution, range, solutionsOf, total } from './reference.ts';

const BLANKS = { 4: 16, 5: 19, 6: 24 };

function expectAsReference(puzzle) {
  const solutions = solutionsOf(puzzle);
  expect(countSolutions(puzzle)).toBe(solutions.length);
  const result = solve(puzzle);
  if (solutions.length > 0) expect(solutions).toContainEqual(result.grid.cells);
  else expect(['unsolvable', 'invalid']).toContain(result.status);
}

test.for(KIND_NAMES)('%s is counted as the reference counts it, alone and in a mix', (kind) => {
  fc.assert(
    fc.property(randoms, fc.constantFrom(4, 4, 5, 6), (random, size) => {
      const grid = solvedGrid(random, size);
      const kinds = [
        kind,
        ...range(randomInt(random, 0, 2)).map(() => pick(random, [kind, ...KIND_NAMES])),
      ];
      const constraints = kinds.map((one) => constraintOf(random, grid, one));
      const blanks = size === 4 ? pick(random, [16, 14, 10]) : BLANKS[size];
      expectAsReference({ ...withBlanks(random, grid, blanks), constraints });
    }),
    { numRuns: 12 },
  );
});

test('killers with gaps, and with a sum that is off, are counted as the reference counts them', () => {
  fc.assert(
    fc.property(
      randoms,
      fc.constantFrom(4, 5, 6),
      fc.constantFrom(0, 0, 1),
      (random, size, slip) => {
        const grid = solvedGrid(random, size);
        const constraints = tiling(random, grid);
        if (constraints.length > 0) pick(random, constraints).sum += slip;
        expectAsReference({ ...withBlanks(random, grid, BLANKS[size]), constraints });
      },
    ),
    { numRuns: 30 },
  );
});

test('at every size, propagation keeps a solution among any candidates, and refuses a wrong digit', () => {
  fc.assert(
    fc.property(randoms, fc.integer({ min: 4, max: 16 }), (random, size) => {
      const grid = plantedGrid(random, size, 12);
      const model = modelOf({ ...grid, cells: grid.cells.map(() => 0) });
      const bits = grid.cells.map((digit) => 1 << (digit - 1));
      const noise = () =>
        random.nextUint32() & (random.nextUint32() | random.nextUint32()) & ((1 << size) - 1);
      const { store } = networkOf(
        model,
        bits.map((bit) => bit | noise()),
      );
      for (const cell of range(bits.length).sort(() => randomInt(random, -1, 1))) {
        if (!store.propagate()) throw new Error(`a contradiction before cell ${cell}`);
        store.begin();
        if (!store.keep(cell, bits[cell])) throw new Error(`cell ${cell} lost its digit`);
      }
      expect(store.propagate()).toBe(true);
      expect(networkOf(model, bits.with(0, bits[1])).store.propagate()).toBe(false);
    }),
    { numRuns: 30 },
  );
});

test('a planted puzzle of any size is solved', () => {
  fc.assert(
    fc.property(randoms, fc.integer({ min: 7, max: 16 }), (random, size) => {
      const puzzle = withBlanks(random, plantedGrid(random, size, 10), 5 * size);
      const result = solve(puzzle, { timeLimitMs: Infinity });
      expect(result.grid).toEqual({ ...puzzle, cells: expect.any(Array) });
      expect(isSolution(puzzle, result.grid.cells)).toBe(true);
    }),
    { numRuns: 12 },
  );
});

test('sums near their bounds, which compete for the same digits, lose no solution', () => {
  fc.assert(
    fc.property(randoms, fc.boolean(), (random, isHigh) => {
      const grid = solvedGrid(random, 5);
      const extreme = range(25).filter((cell) =>
        isHigh ? grid.cells[cell] > 2 : grid.cells[cell] < 4,
      );
      const constraints = range(4).map(() => {
        const cells = range(4).map(() => pick(random, extreme));
        return { kind: 'sum', cells, sum: total(cells.map((cell) => grid.cells[cell])) };
      });
      expectAsReference({ ...withBlanks(random, grid, 19), constraints });
    }),
    { numRuns: 25 },
  );
});

test('known counts', () => {
  expect(countSolutions(empty(4))).toBe(288);
  expect(countSolutions({ ...empty(4), boxes: null })).toBe(576);
  const diagonals = ['down', 'up'].map((direction) => ({ kind: 'diagonal', direction }));
  expect(countSolutions(empty(6, ...diagonals))).toBe(8640);
  expect(countSolutions(empty(4), { limit: 7 })).toBe(7);
});

test('impossible constraints are unsolvable, and givens that break one are invalid', () => {
  for (const constraint of [
    { kind: 'cage', cells: [0, 1], sum: 2 },
    { kind: 'cage', cells: [0], sum: 5 },
    { kind: 'all-different', cells: [0, 1, 2, 3, 4] },
    { kind: 'thermo', cells: [0, 1, 2, 3, 7] },
    { kind: 'renban', cells: [0, 1, 2, 3, 7, 6] },
    { kind: 'sum', cells: [0, 5], sum: 2 ** 40 },
    { kind: 'sum', cells: [0, 6], sum: 2 ** 32 + 4 },
    { kind: 'skyscraper', cells: [0, 1, 2, 3], count: 0 },
    { kind: 'sandwich', cells: [0, 1, 2, 3], sum: 1 },
    { kind: 'digits', cells: [0], digits: [] },
    { kind: 'table', cells: [0, 1], allowed: [] },
    { kind: 'whisper', cells: [0, 0], gap: 1 },
  ]) {
    expect(solve(empty(4, constraint)), JSON.stringify(constraint)).toEqual({
      status: 'unsolvable',
    });
  }
  expect(solve('sudoku1_4_13n_cage.1112.3')).toMatchObject({
    status: 'invalid',
    conflicts: [{ kind: 'cage' }],
  });
  expect(countSolutions('sudoku1_4_11n')).toBe(0);
  // No unit holds both of these 1s.
  expect(countSolutions('sudoku1_9_b1j1zzo_anti-knight', { limit: 1 })).toBe(0);
});

test('a search that runs out of time says so', () => {
  expect(errorOf(() => countSolutions(empty(9), { timeLimitMs: 0 })).code).toBe('gave-up');
  const half = (side) => range(256).filter((cell) => (cell + (cell >> 4)) % 2 === side);
  const halves = [0, 1].map((side) => ({ kind: 'sum', cells: half(side), sum: 1088 + side }));
  expect(solve(empty(16, ...halves), { timeLimitMs: 0 })).toEqual({ status: 'gave-up' });
});
