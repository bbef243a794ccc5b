import {
  drawPuzzle,
  formatSolution,
  type GenerateOptions,
  type Progress,
  type Puzzle,
  solveAllAsync,
  solveTargetsAsync,
} from '@games/countdown';
import type { JobContext } from '../work/protocol.ts';

export async function drawTiles(options: GenerateOptions): Promise<Puzzle> {
  return drawPuzzle(options);
}

/** Sends lines of text, since copying thousands of trees would hold up the page. */
export async function listSolutions(
  { tiles, target }: { tiles: readonly number[]; target: number },
  context: JobContext<Progress>,
): Promise<{ distance: number; lines: string[] }> {
  const solutions = await solveAllAsync(tiles, target, context);
  return {
    distance: solutions[0].distance,
    lines: solutions.map((one) => formatSolution(one, { notation: 'equation', symbols: 'school' })),
  };
}

/** For each target that can be made, the fewest tiles that make it. */
export async function mapTargets(
  tiles: readonly number[],
  context: JobContext<Progress>,
): Promise<Map<number, number>> {
  const solutions = await solveTargetsAsync(tiles, context);
  return new Map(solutions.map(({ value, steps }) => [value, steps.length + 1]));
}
