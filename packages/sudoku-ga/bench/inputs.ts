import { readFileSync } from 'node:fs';
import type { Bench } from '../../../bench/harness.ts';
import { formatGrid, generatePuzzle, isSolved } from '../dist/index.js';

/** The lines of a file of `--data`, or `undefined` if it is not there. */
export function linesOf(bench: Bench, name: string): string[] | undefined {
  const path = bench.data('sudoku', `${name}.txt`);
  if (path === undefined) bench.skip(`${name}: give --data <folder with sudoku/${name}.txt>`);
  return path === undefined ? undefined : readFileSync(path, 'utf8').trim().split(/\r?\n/);
}

export function generated(count: number): string[] {
  return Array.from({ length: count }, (_, seed) =>
    formatGrid(generatePuzzle({ seed, difficulty: 'extreme' }).puzzle),
  );
}

export function checkSolution(puzzle: string, solution: string): void {
  const kept = [...puzzle].every((symbol, cell) => symbol === '.' || symbol === solution[cell]);
  if (!kept || !isSolved(solution)) throw new Error(`${solution} does not solve ${puzzle}`);
}
