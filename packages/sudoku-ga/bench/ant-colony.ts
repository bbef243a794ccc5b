// Lloyd and Amos's solver, github.com/huwlloyd-mmu/sudoku_acs, with its default settings.
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { formatGrid } from '../dist/index.js';
import type { Run } from './evolution-runs.ts';
import { checkSolution } from './inputs.ts';

const OUR_SYMBOLS = '123456789ABCDEFGHIJKLMNOP';
const ITS_SYMBOLS = 'abcdefghijklmnopqrstuvwxy';

/** Runs it on a 25×25 puzzle. The time is by its own clock, so starting it costs nothing. */
export function runAntColony(path: string, puzzle: string, timeLimitMs: number): Run {
  const program = statSync(path).isDirectory() ? join(path, 'sudokusolver') : path;
  const text = puzzle.replace(/[^.]/g, (symbol) => ITS_SYMBOLS[OUR_SYMBOLS.indexOf(symbol)]);
  const seconds = String(Math.ceil(timeLimitMs / 1000));
  const output = execFileSync(program, ['--puzzle', text, '--timeout', seconds, '--verbose'], {
    encoding: 'utf8',
  });
  if (output.includes('failed in time')) return { solved: false, ms: timeLimitMs };
  const [, drawing, time] = /Solution:(.*)solved in (\S+)/s.exec(output) ?? [];
  if (drawing === undefined) throw new Error(`${program} gave no verdict: ${output}`);
  const cells = Array.from(drawing.matchAll(/\d+/g), Number);
  checkSolution(puzzle, formatGrid({ size: 25, cells }));
  const ms = Number(time) * 1000;
  return { solved: ms <= timeLimitMs, ms: Math.min(ms, timeLimitMs) };
}
