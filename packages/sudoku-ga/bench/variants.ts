import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Bench, type Benchmarks, mean, median, timed } from '../../../bench/harness.ts';
import {
  countSolutions,
  DIFFICULTIES,
  type EvolveOptions,
  evolve,
  generatePuzzle,
  VARIANTS,
} from '../dist/variants.js';
import {
  checkVariantSolution,
  familyOf,
  type VariantCase,
  variantCases,
} from './variant-inputs.ts';

type Counter = (one: VariantCase) => number;

/** A puzzle that takes less than this in all is run again, and its median is taken. */
const REPEAT_MS = 100;
const WARM_UP_MS = 500;

const ours: Counter = ({ grid }) => countSolutions(grid, { limit: 2, timeLimitMs: Infinity });
const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);
const geometricMean = (values: readonly number[]): number => Math.exp(mean(values.map(Math.log)));

async function loadPeer(folder: string): Promise<Counter> {
  const { buildSolver } = await import(
    pathToFileURL(join(folder, 'tools/lib/puzzle_runner.js')).href
  );
  return ({ text }) => {
    const { internal } = buildSolver(text);
    internal.run({ maxSolutions: 2 }, () => {});
    return internal.counters.solutions;
  };
}

/** Set-up is included. */
function timeCount(count: Counter, one: VariantCase): number {
  const times: number[] = [];
  while (times.length < 5 && total(times) < REPEAT_MS) {
    const { result, ms } = timed(() => count(one));
    if (result !== one.solutions)
      throw new Error(`${one.name}: counted ${result}, not ${one.solutions}`);
    times.push(ms);
  }
  return median(times);
}

async function counting(bench: Bench): Promise<void> {
  const cases = variantCases(bench);
  const folder = cases[0].text === undefined ? undefined : bench.peer('iss');
  const counters = folder === undefined ? [ours] : [ours, await loadPeer(folder)];
  const warmUps = cases.filter(({ issMs = 0 }) => issMs < WARM_UP_MS);
  for (const count of counters) {
    let spent = 0;
    for (const one of warmUps) if (spent < WARM_UP_MS) spent += timed(() => count(one)).ms;
  }
  const rows = cases.map((one) => ({
    family: familyOf(one),
    times: counters.map((count) => timeCount(count, one)),
  }));
  const own = rows.map(({ times }) => times[0]);
  const detail = `all ${cases.length} right, in ${total(own).toFixed(0)} ms`;
  bench.report({
    name: 'count to 2, the slowest variant',
    value: Math.max(...own) / 1000,
    unit: 's',
    atMost: 60,
    detail,
  });
  if (folder === undefined) return;

  for (const family of ['all', ...new Set(rows.map((row) => row.family))]) {
    const times = rows
      .filter((row) => family === 'all' || row.family === family)
      .map((row) => row.times);
    const [mine, theirs] = [0, 1].map((side) => total(times.map((pair) => pair[side])));
    const name = `count to 2, ${family} (${times.length}), against Interactive-Sudoku-Solver`;
    const [inTotal, inMean] = family === 'all' ? [2, 3] : [1, 1];
    bench.report({
      name: `${name}, total`,
      value: theirs / mine,
      unit: '×',
      atLeast: inTotal,
      detail: `${mine.toFixed(0)} against ${theirs.toFixed(0)} ms`,
    });
    bench.report({
      name: `${name}, geometric mean`,
      value: geometricMean(times.map(([a, b]) => b / a)),
      unit: '×',
      atLeast: inMean,
    });
  }
}

function generating(bench: Bench): void {
  const seeds = Array.from({ length: bench.quick ? 1 : 7 }, (_, at) => `bench ${at}`);
  const evolved: boolean[] = [];
  let slowest = 0;
  for (const variant of VARIANTS) {
    for (const difficulty of bench.quick ? DIFFICULTIES.slice(0, 1) : DIFFICULTIES) {
      const times = seeds.map((seed) => {
        const { result, ms } = timed(() =>
          generatePuzzle({ variant, difficulty, seed, timeLimitMs: Infinity }),
        );
        if (countSolutions(result.puzzle, { limit: 2 }) !== 1)
          throw new Error(`${variant} ${seed} is not proper`);
        const run = timed(() => evolve(result.puzzle, { seed }));
        evolved.push(run.result.grid.cells.join() === result.solution.cells.join());
        slowest = Math.max(slowest, run.ms);
        return ms;
      });
      const detail = `slowest ${Math.max(...times).toFixed(0)} ms`;
      bench.report({
        name: `generate a 9×9 ${variant}, ${difficulty}, median`,
        value: median(times),
        unit: 'ms',
        atMost: variant === 'killer' ? 200 : 500,
        detail,
      });
    }
  }
  const detail = `of ${evolved.length}; slowest ${slowest.toFixed(0)} ms`;
  bench.report({
    name: 'evolve solves generated variants',
    value: 100 * mean(evolved.map(Number)),
    unit: '%',
    atLeast: 100,
    detail,
  });
}

function evolves({ grid }: VariantCase, options: EvolveOptions): number | null {
  const result = evolve(grid, { seed: 1, ...options });
  if (result.status !== 'solved') return null;
  checkVariantSolution(grid, result.grid.cells);
  return result.generations;
}

function evolving(bench: Bench): void {
  const cases = variantCases(bench).filter(({ solutions }) => solutions > 0);
  const missed = cases.filter((one) => evolves(one, {}) === null).map(familyOf);
  const misses = [...new Set(missed)].map(
    (family) => `${family} ${missed.filter((one) => one === family).length}`,
  );
  const detail = `${cases.length - missed.length} of ${cases.length}; missed: ${misses.join(', ') || 'none'}`;
  bench.report({
    name: 'evolve solves variants within 10 s',
    value: 100 - (100 * missed.length) / cases.length,
    unit: '%',
    detail,
  });
}

const BIRTHS = 4800;
const CONTROLS: Readonly<Record<string, EvolveOptions>> = {
  'as it is': {},
  'crossover by boxes': { crossover: 'boxes' },
  'no crossover': { crossoverRate: 0 },
  'population 1': { populationSize: 1 },
  'population 32': { populationSize: 32 },
  'no inheritance': { mutationRate: 1 },
};

/** Takes away one part of evolution at a time. The budget is in births, so load has no say. */
function controls(bench: Bench): void {
  const cases = variantCases(bench).filter(({ solutions }) => solutions > 0);
  const births = bench.quick ? BIRTHS / 10 : BIRTHS;
  for (const [label, options] of Object.entries(CONTROLS)) {
    const { populationSize = 8 } = options;
    const maxGenerations = Math.round(births / populationSize) - 1;
    const solved = cases.filter(
      (one) =>
        evolves(one, { ...options, populationSize, maxGenerations, timeLimitMs: Infinity }) !==
        null,
    );
    const killers = solved.filter((one) => /^(?!Little).*killers/.test(familyOf(one))).length;
    bench.report({
      name: `control: variants solved in ${births} births, ${label}`,
      value: solved.length,
      unit: `of ${cases.length}`,
      detail: `${killers} of them from the killer collections`,
    });
  }
}

export const variantBenchmarks: Benchmarks = {
  'variants-count': counting,
  'variants-generate': generating,
  'variants-evolve': evolving,
  'variants-controls': controls,
};
