import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { errorOf } from '../../../../test/support/errors.ts';
import {
  keepBest,
  randomInt,
  replaceParent,
  replaceWorst,
  runGenetic,
  runGeneticAsync,
  selectBest,
  selectRoulette,
  selectTournament,
} from '../../src/index.ts';

const BITS = 24;
const ones = {
  create: (random) => Array.from({ length: BITS }, () => randomInt(random, 0, 1)),
  fitness: (bits) => bits.reduce((sum, bit) => sum + bit),
  mutate: (bits, random) => bits.with(randomInt(random, 0, BITS - 1), randomInt(random, 0, 1)),
  crossover: (first, second) => first.map((bit, at) => (at % 2 ? bit : second[at])),
};
const drift = {
  create: () => 0,
  fitness: (x) => x,
  mutate: (x, random) => x + randomInt(random, -2, 1),
};
const SELECTIONS = [selectTournament(), selectRoulette(), selectBest(5)];
const REPLACEMENTS = [keepBest(), replaceWorst(), replaceParent()];

test('every selection solves with every replacement', () => {
  for (const selection of SELECTIONS) {
    for (const replacement of REPLACEMENTS) {
      const options = { seed: 1, populationSize: 30, childCount: 26, targetFitness: BITS };
      expect(runGenetic(ones, { ...options, selection, replacement })).toMatchObject({
        status: 'solved',
        genome: new Array(BITS).fill(1),
        fitness: BITS,
      });
    }
  }
});

test('any settings give the fittest ever born, and statistics for each generation', () => {
  const settings = fc.record({
    seed: fc.nat(),
    populationSize: fc.integer({ min: 1, max: 12 }),
    freshCount: fc.nat(12),
    childCount: fc.nat(20),
    maxGenerations: fc.nat(8),
    selection: fc.constantFrom(...SELECTIONS),
    replacement: fc.constantFrom(...REPLACEMENTS),
  });
  fc.assert(
    fc.property(settings, (drawn) => {
      const { populationSize, childCount, maxGenerations } = drawn;
      const freshCount = Math.min(drawn.freshCount, populationSize);
      const fitness = vi.fn(ones.fitness);
      const result = runGenetic({ ...ones, fitness }, { ...drawn, freshCount });
      const born = fitness.mock.results.map(({ value }) => value);
      const each = freshCount + (freshCount < populationSize ? childCount : 0);
      expect(born).toHaveLength(populationSize + maxGenerations * each);
      expect(result).toMatchObject({ status: 'gave-up', generations: maxGenerations });
      expect([result.fitness, ones.fitness(result.genome)]).toEqual([0, 0].fill(Math.max(...born)));
      expect(result.history).toHaveLength(maxGenerations + 1);
      const first = born.slice(0, populationSize);
      expect(result.history[0]).toEqual({
        generation: 0,
        bestFitness: Math.max(...first),
        meanFitness: expect.closeTo(ones.fitness(first) / populationSize),
        worstFitness: Math.min(...first),
      });
    }),
  );
});

test('the best genome outlives its population', () => {
  const result = runGenetic(drift, { seed: 1, populationSize: 1, replacement: replaceWorst() });
  expect(result.history.at(-1).bestFitness).toBeLessThan(0);
  expect(result.fitness).toBeGreaterThanOrEqual(0);
});

test('a generation that is cut short puts no jump in the mean', () => {
  const scores = [0, 0, 0, 0, 8, 8, 12];
  const species = { create: () => scores.shift(), mutate: () => scores.shift(), fitness: (x) => x };
  const { history } = runGenetic(species, { populationSize: 4, targetFitness: 12 });
  expect(history[1]).toEqual({ generation: 1, bestFitness: 12, meanFitness: 3, worstFitness: 0 });
});

test('a seed repeats a run, and a run without one returns it', () => {
  const first = runGenetic(ones, { maxGenerations: 3 });
  expect(runGenetic(ones, { maxGenerations: 3, seed: first.seed })).toEqual(first);
  const [one, two] = [1, 2].map((seed) => runGenetic(ones, { maxGenerations: 3, seed }).history);
  expect(one).not.toEqual(two);
});

test.for([0, 1])('a crossoverRate of %i is exact', (crossoverRate) => {
  const crossover = vi.fn(ones.crossover);
  runGenetic({ ...ones, crossover }, { crossoverRate, maxGenerations: 2 });
  expect(crossover).toHaveBeenCalledTimes(200 * crossoverRate);
});

test('the clock ends a run, even one in which nothing is born', () => {
  expect(runGenetic(ones, { timeLimitMs: 0 })).toMatchObject({ status: 'gave-up', generations: 0 });
  const idle = { childCount: 0, maxGenerations: Infinity, timeLimitMs: 10 };
  expect(runGenetic(ones, idle).status).toBe('gave-up');
});

test('a long history is thinned evenly', () => {
  const options = { populationSize: 1, maxGenerations: 25_000, timeLimitMs: Infinity };
  const generations = runGenetic(drift, options).history.map(({ generation }) => generation);
  expect(generations).toEqual(Array.from({ length: 6251 }, (_, at) => 4 * at));
});

test('the async twin gives the same run, reports it and can be aborted', async () => {
  const options = { seed: 1, targetFitness: BITS };
  const reports = [];
  const result = await runGeneticAsync(ones, {
    ...options,
    onProgress: (one) => reports.push(one),
  });
  expect(result).toEqual(runGenetic(ones, options));
  expect(reports).toMatchObject(result.history);
  expect(reports.at(-1).genome).toEqual(result.genome);

  const endless = { maxGenerations: Infinity, timeLimitMs: Infinity };
  const run = runGeneticAsync(ones, { ...endless, signal: AbortSignal.timeout(5) });
  await expect(run).rejects.toMatchObject({ name: 'TimeoutError' });
});

test.for([
  [null, {}, 'species'],
  [{ ...ones, mutate: undefined }, {}, 'species.mutate'],
  [{ ...ones, crossover: 1 }, {}, 'species.crossover'],
  [{ ...ones, fitness: () => Number.NaN }, {}, 'fitness'],
  [{ ...ones, fitness: async () => 1 }, {}, 'fitness'],
  [{ ...drift, mutate: () => {} }, {}, 'mutate'],
  [{ ...drift, create: () => {} }, {}, 'create'],
  [ones, { populationSize: 0 }, 'populationSize'],
  [ones, { populationSize: 1e9 }, 'limit'],
  [ones, { childCount: 1e9 }, 'limit'],
  [ones, { freshCount: 101 }, 'freshCount'],
  [ones, { crossoverRate: 2 }, 'crossoverRate'],
  [ones, { targetFitness: '3' }, 'targetFitness'],
  [ones, { maxGenerations: -1 }, 'maxGenerations'],
  [ones, { timeLimitMs: null }, 'timeLimitMs'],
  [ones, { selection: 'roulette' }, 'selection'],
  [ones, { selection: selectRoulette }, 'selection'],
  [ones, { selection: (_, count) => new Array(count).fill(100) }, 'selection'],
  [ones, { replacement: keepBest }, 'replacement'],
  [ones, { replacement: (_, __, count) => new Array(count) }, 'replacement'],
  [ones, { generations: 5 }, 'generations'],
])('a mistake is named: %#', ([species, options, named]) => {
  expect(errorOf(() => runGenetic(species, options)).message).toContain(named);
});
