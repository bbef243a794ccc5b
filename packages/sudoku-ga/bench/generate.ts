import { SudokuCreator } from '@algorithm.ts/sudoku';
import { type Bench, median, timed } from '../../../bench/harness.ts';
import {
  countSolutions,
  DIFFICULTIES,
  formatGrid,
  type GeneratedPuzzle,
  generatePuzzle,
  rate,
} from '../dist/index.js';
import { dancingLinks } from './exact-peers.ts';
import { checkSolution } from './inputs.ts';

function checkMinimal({ puzzle, solution }: GeneratedPuzzle): void {
  const text = formatGrid(puzzle);
  if (dancingLinks(text, 2).join() !== formatGrid(solution)) throw new Error(`${text} is improper`);
  for (const [cell, digit] of puzzle.cells.entries()) {
    const fewer = { size: 9, cells: puzzle.cells.with(cell, 0) };
    if (digit !== 0 && countSolutions(fewer, { limit: 2 }) !== 2) {
      throw new Error(`${text} is not minimal`);
    }
  }
}

async function minimal(bench: Bench): Promise<void> {
  const [many, few] = bench.quick ? [20, 2] : [500, 25];
  const creator = new SudokuCreator({ childMatrixWidth: 3, difficulty: 1 });
  let seed = 0;
  const make = (): GeneratedPuzzle[] =>
    Array.from({ length: many }, () => generatePuzzle({ seed: seed++ }));
  make().forEach(checkMinimal);
  const times = await bench.time({
    ours: make,
    peer: () => Array.from({ length: few }, () => creator.createSudoku()),
  });
  const [ours, peer] = [times.ours / many, times.peer / few];
  const name = 'generatePuzzle, minimal 9×9';
  bench.report({ name, value: 1000 / ours, unit: 'puzzles/s', atLeast: 2500 });
  bench.report({
    name: `${name}, against @algorithm.ts/sudoku`,
    value: peer / ours,
    unit: '×',
    atLeast: 15,
    detail: `${ours.toFixed(3)} ms against ${peer.toFixed(2)} ms`,
  });
}

function byDifficulty(bench: Bench, size: 9 | 16, seeds: number): void {
  for (const difficulty of DIFFICULTIES) {
    const times = Array.from({ length: seeds }, (_, seed) => {
      const { result, ms } = timed(() => generatePuzzle({ seed, size, difficulty }));
      const text = formatGrid(result.puzzle);
      checkSolution(text, formatGrid(result.solution));
      if (countSolutions(text, { limit: 2 }) !== 1 || rate(text).difficulty !== difficulty) {
        throw new Error(`${text} is no ${difficulty} puzzle`);
      }
      return ms;
    });
    bench.report({
      name: `generatePuzzle, ${difficulty} ${size}×${size}, median`,
      value: median(times),
      unit: 'ms',
      atMost: 100,
      detail: `slowest of ${seeds}: ${Math.max(...times).toFixed(0)} ms`,
    });
  }
}

export async function generate(bench: Bench): Promise<void> {
  await minimal(bench);
  byDifficulty(bench, 9, bench.quick ? 2 : 101);
  byDifficulty(bench, 16, bench.quick ? 1 : 41);
}
