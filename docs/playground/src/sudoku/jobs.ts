import {
  type Candidate,
  type EvolveOptions,
  type EvolveProgress,
  type EvolveResult,
  evolveAsync,
  type GenerateOptions,
  type GenerateProgress,
  type Grid,
  generatePuzzleAsync,
  type HintResult,
  hint,
  type Progress,
  type Rating,
  rateAsync,
  type SolveResult,
  solveAsync,
} from '@games/sudoku-ga';
import type { JobContext } from '../work/protocol.ts';

const EVOLVE_MS = 300_000;
const MOST_FRAMES = 240;

export async function generateSudoku(
  options: GenerateOptions,
  context: JobContext<GenerateProgress>,
): Promise<Grid> {
  return (await generatePuzzleAsync({ ...options, ...context, timeLimitMs: 120_000 })).puzzle;
}

export function rateSudoku(puzzle: Grid, context: JobContext<Progress>): Promise<Rating> {
  return rateAsync(puzzle, context);
}

export async function hintSudoku(input: {
  grid: Grid;
  ruledOut: readonly Candidate[];
}): Promise<HintResult> {
  return hint(input.grid, { ruledOut: input.ruledOut });
}

export function solveSudoku(puzzle: Grid, context: JobContext<unknown>): Promise<SolveResult> {
  return solveAsync(puzzle, context);
}

/** Evenly spaced generations of a run, from its first to its latest. */
export type Frames = readonly EvolveProgress[];

export async function evolveSudoku(
  { puzzle, ...options }: { puzzle: Grid } & Pick<EvolveOptions, 'method' | 'seed'>,
  { signal, onProgress }: JobContext<Frames>,
): Promise<EvolveResult & { frames: Frames }> {
  let frames: EvolveProgress[] = [];
  let every = 1;

  function record(latest: EvolveProgress): void {
    if ((frames.at(-1)?.generation ?? 0) % every !== 0) frames.pop();
    if (frames.length === MOST_FRAMES) {
      every *= 2;
      frames = frames.filter(({ generation }) => generation % every === 0);
    }
    frames.push(latest);
    onProgress(frames);
  }

  const budget = { timeLimitMs: EVOLVE_MS, signal, onProgress: record };
  const result = await evolveAsync(puzzle, { ...options, ...budget });
  return { ...result, frames };
}
