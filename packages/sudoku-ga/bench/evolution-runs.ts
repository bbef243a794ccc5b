import { type Bench, mean, median, timed } from '../../../bench/harness.ts';
import {
  createRandom,
  type EvolveOptions,
  evolve,
  formatGrid,
  generatePuzzle,
  sample,
} from '../dist/index.js';
import { checkSolution, generated, linesOf } from './inputs.ts';

export interface PuzzleSet {
  readonly name: string;
  readonly puzzles: readonly string[];
  /** Targets apply only to the published sets. */
  readonly published: boolean;
}

/** One attempt. A miss counts as the whole time limit. */
export interface Run {
  readonly solved: boolean;
  readonly ms: number;
}

/** A random full grid with this share of its cells kept, as in Lloyd and Amos's sets. */
function thinned(size: number, share: number, seed: number): string {
  const { grid } = evolve('.'.repeat(size * size), { seed });
  const count = Math.round(share * size * size);
  const kept = new Set(sample(createRandom(seed), [...grid.cells.keys()], count));
  return formatGrid({ size, cells: grid.cells.map((digit, cell) => (kept.has(cell) ? digit : 0)) });
}

function standIn(name: string, count: number): string[] {
  const [, size, percent] = /^(\d+)x\d+-(\d+)pct$/.exec(name)?.map(Number) ?? [];
  if (size === undefined && name !== 'easy50') return generated(count);
  return Array.from({ length: count }, (_, seed) =>
    size === undefined
      ? formatGrid(generatePuzzle({ seed, difficulty: 'easy', givens: 30 }).puzzle)
      : thinned(size, percent / 100, seed),
  );
}

/** The first puzzles of a published set or, without `--data`, generated ones of its kind. */
export function setOf(bench: Bench, name: string, most: number = Infinity): PuzzleSet {
  const count = bench.quick ? 2 : most;
  const lines = linesOf(bench, name);
  if (lines !== undefined) return { name, puzzles: lines.slice(0, count), published: true };
  const puzzles = standIn(name, Math.min(count, 50));
  return { name: `generated in place of ${name}`, puzzles, published: false };
}

export function runOne(puzzle: string, options: EvolveOptions & { timeLimitMs: number }): Run {
  const { result, ms } = timed(() => evolve(puzzle, options));
  const solved = result.status === 'solved';
  if (solved) checkSolution(puzzle, formatGrid(result.grid));
  return { solved: solved && ms <= options.timeLimitMs, ms: Math.min(ms, options.timeLimitMs) };
}

/** Lets the compiler settle before anything is timed. */
export function warmUp(bench: Bench, { puzzles }: PuzzleSet, options: EvolveOptions): void {
  for (let seed = 0; seed < (bench.quick ? 0 : 30); seed++) {
    evolve(puzzles[seed % puzzles.length], { ...options, seed: `warm ${seed}`, timeLimitMs: 10 });
  }
}

export const timesOf = (runs: readonly Run[]): number[] => runs.map(({ ms }) => ms);
export const solvedOf = (runs: readonly Run[]): number => runs.filter((run) => run.solved).length;

export function describe(runs: readonly Run[]): string {
  const times = timesOf(runs);
  const figures = [median(times), mean(times), Math.max(...times)];
  const [middle, average, most] = figures.map((ms) => ms.toFixed(ms < 10 ? 2 : 0));
  return `${solvedOf(runs)}/${runs.length}; median ${middle}, mean ${average}, slowest ${most} ms`;
}
