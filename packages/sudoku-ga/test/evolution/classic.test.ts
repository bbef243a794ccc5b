import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorOf } from '../../../../test/support/errors.ts';
import {
  conflicts,
  createRandom,
  evolveAsync,
  formatGrid,
  generatePuzzle,
  mutateIndividual,
  nextGeneration,
  parseGrid,
  randomIndividual,
  score,
  solve,
  sortByFitness,
} from '../../src/index.ts';
import { EXTREME } from '../logic/puzzles.ts';

const filled = ({ cells }) => cells.filter((digit) => digit !== 0).length;

test('a mutation writes one digit, erases only its rivals, and spares the givens', () => {
  let erasures = 0;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { puzzle } = generatePuzzle({ seed });
      const random = createRandom(seed);
      let parent = randomIndividual(puzzle, random);
      for (let step = 0; step < 70 && filled(parent) < 81; step++) {
        const child = mutateIndividual(puzzle, parent, random);
        const changed = [...child.cells.keys()].filter(
          (at) => child.cells[at] !== parent.cells[at],
        );
        const [written, ...more] = changed.filter((cell) => child.cells[cell] !== 0);
        expect([parent.cells[written], more]).toEqual([0, []]);
        const forced = { size: 9, cells: parent.cells.with(written, child.cells[written]) };
        const involved = new Set([written, ...conflicts(forced).flatMap(({ cells }) => cells)]);
        expect(new Set(changed)).toEqual(involved);
        expect(changed.filter((cell) => puzzle.cells[cell] !== 0)).toEqual([]);
        erasures += changed.length - 1;
        parent = child;
      }
    }),
    { numRuns: 15 },
  );
  expect(erasures).toBeGreaterThan(0);
});

test('a solved grid does not mutate', () => {
  const { grid } = solve(EXTREME);
  expect(mutateIndividual(EXTREME, grid, createRandom(1))).toEqual(grid);
});

test('sorting is stable, and leaves its input alone', () => {
  const texts = Object.freeze(['1', '12', '11', '2'].map((start) => start.padEnd(16, '.')));
  const sorted = sortByFitness(texts).map((grid) => formatGrid(grid));
  expect(sorted).toEqual([texts[1], texts[2], texts[0], texts[3]]);
});

test.for([
  [100, {}, [45, 45, 10]],
  [20, {}, [9, 9, 2]],
  [1, {}, [0, 1, 0]],
  [100, { freshCount: 0 }, [50, 50, 0]],
  [100, { keepCount: 10, mutateCount: 20 }, [10, 20, 70]],
  [6, { keepCount: 1, mutateCount: 2, freshCount: 3 }, [1, 2, 3]],
  [5, { freshCount: 5 }, [0, 0, 5]],
])('of %i with %j, a generation keeps, mutates and replaces %j', ([length, options, counts]) => {
  // The number of digits tells the three apart.
  const { cells } = solve(EXTREME).grid;
  const parent = { size: 9, cells: [...cells].fill(0, 70) };
  const puzzle = { size: 9, cells: [...cells].fill(0, 10) };
  const next = nextGeneration(puzzle, new Array(length).fill(parent), createRandom(1), options);
  const found = [70, 71, 13].map((count) => next.filter((grid) => filled(grid) === count).length);
  expect(found).toEqual(counts);
  expect(next).toEqual(sortByFitness(next));
});

test('the least fit make way', () => {
  const { grid } = solve(EXTREME);
  const next = nextGeneration(EXTREME, [EXTREME, grid], createRandom(1), { freshCount: 1 });
  expect(next.map(score)).toEqual([243, score(EXTREME) + 9]);
});

test('evolve takes the counts too', async () => {
  const means = [];
  const onProgress = ({ meanScore }) => means.push(meanScore - score(EXTREME));
  const counts = { keepCount: 1, mutateCount: 3, freshCount: 0 };
  await evolveAsync(EXTREME, {
    method: 'classic',
    seed: 1,
    maxGenerations: 1,
    ...counts,
    onProgress,
  });
  expect(means).toEqual([9, 9 + (3 * 3) / 4]);
});

const random = createRandom(1);
const grid = parseGrid(EXTREME).value;
test.for([
  [() => randomIndividual(EXTREME, Math.random), 'random must be'],
  [() => randomIndividual(`44${EXTREME.slice(2)}`, random), 'r1c1 and r1c2'],
  [() => mutateIndividual(EXTREME, '.'.repeat(16), random), 'must be 9×9'],
  [() => mutateIndividual(EXTREME, '.'.repeat(81), random), 'keep the given in r1c1'],
  [() => sortByFitness(EXTREME), 'population must be an array'],
  [() => sortByFitness([grid, '123']), 'population[1]'],
  [() => sortByFitness(new Array(2)), 'population[0]'],
  [() => sortByFitness(new Array(10_001).fill(grid)), 'limit of 10000'],
  [() => nextGeneration(EXTREME, [], random), 'one individual or more'],
  [() => nextGeneration(EXTREME, [grid, '.'.repeat(81)], random), 'population[1]'],
  [() => nextGeneration(EXTREME, [grid], random, { populationSize: 2 }), '2 individuals, not 1'],
  [() => nextGeneration(EXTREME, [grid], random, { keepCount: 2 }), 'add up'],
  [() => nextGeneration(EXTREME, [grid], random, { freshCount: -1 }), 'freshCount'],
  [() => nextGeneration(EXTREME, new Array(10_001), random), 'limit of 10000'],
])('a mistake is named: %#', ([call, named]) => {
  expect(errorOf(call).message).toContain(named);
});
