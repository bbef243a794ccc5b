import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DancingLinks } from 'dancing-links';

/** Up to `limit` solutions. The library has no Sudoku of its own, so this builds the cover. */
export function dancingLinks(puzzle: string, limit: number): string[] {
  const columnsOf = (cell: number, digit: number): number[] => {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const box = row - (row % 3) + Math.floor(column / 3);
    return [cell, 81 + 9 * row + digit, 162 + 9 * column + digit, 243 + 9 * box + digit];
  };
  const taken = new Uint8Array(324);
  for (let cell = 0; cell < 81; cell++) {
    if (puzzle[cell] === '.') continue;
    for (const column of columnsOf(cell, Number(puzzle[cell]) - 1)) taken[column] = 1;
  }
  const rows: { data: number; columnIndices: number[] }[] = [];
  for (let cell = 0; cell < 81; cell++) {
    const given = puzzle.charCodeAt(cell) - 49;
    for (let digit = Math.max(given, 0); digit < (given < 0 ? 9 : given + 1); digit++) {
      const columnIndices = columnsOf(cell, digit);
      if (given < 0 && columnIndices.some((column) => taken[column])) continue;
      rows.push({ data: 9 * cell + digit, columnIndices });
    }
  }
  const solver = new DancingLinks<number>().createSolver({ columns: 324 });
  solver.addSparseConstraints(rows);
  return solver.find(limit).map((chosen) => {
    const cells = new Array<number>(81);
    for (const { data } of chosen) cells[Math.floor(data / 9)] = (data % 9) + 1;
    return cells.join('');
  });
}

/** Calls `use` with a folder that is removed afterwards. */
export async function inFolder<T>(use: (folder: string) => T | Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'games-bench-'));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Puzzles a second by tdoku's own `run_benchmark`, which checks its answers as it warms up. */
export function tdokuRate(program: string, puzzles: string[], limit: number): Promise<number> {
  return inFolder((folder) => {
    const file = join(folder, 'puzzles.txt');
    writeFileSync(file, `${puzzles.join('\n')}\n`);
    const flags = `-s tdoku -c1 -r0 -w 1 -t 1 -n ${puzzles.length}${limit === 1 ? ' -f' : ''}`;
    const output = execFileSync(program, [...flags.split(' '), file], { encoding: 'utf8' });
    const rate = Number(output.trim().split(',').at(-4));
    if (!(rate > 0)) throw new Error(`${program} gave no rate: ${output}`);
    return rate;
  });
}
