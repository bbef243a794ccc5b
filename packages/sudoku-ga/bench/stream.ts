import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import type { Bench } from '../../../bench/harness.ts';
import { dancingLinks, inFolder } from './exact-peers.ts';
import { generated, linesOf } from './inputs.ts';

const COMMAND = fileURLToPath(new URL('../../cli/dist/index.js', import.meta.url));
const REPORT_PEAK = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

/** A file of a million puzzles through the command, on its most threads by default. */
export async function stream(bench: Bench): Promise<void> {
  if (!existsSync(COMMAND)) return bench.skip('the command is not built');
  const puzzles = (linesOf(bench, 'top1465') ?? generated(500)).slice(0, bench.quick ? 100 : 2000);
  const solutions = puzzles.map((puzzle) => dancingLinks(puzzle, 1)[0]);
  const copies = Math.ceil((bench.quick ? 5000 : 1_000_000) / puzzles.length);
  await inFolder(async (folder) => {
    const file = join(folder, 'puzzles.txt');
    for (let copy = 0; copy < copies; copy++) appendFileSync(file, `${puzzles.join('\n')}\n`);
    const start = performance.now();
    const args = ['--import', REPORT_PEAK, COMMAND, 'sudoku', 'solve', file, '--threads', '4'];
    const child = spawn(process.execPath, args);
    const ended = Promise.all([once(child, 'close'), text(child.stderr)]);
    let [lines, right] = [0, 0];
    createInterface(child.stdout).on('line', (line) => {
      if (line === solutions[lines++ % puzzles.length]) right++;
    });
    const [[status], errors] = await ended;
    if (status !== 0 || right !== lines || lines !== copies * puzzles.length) {
      throw new Error(`status ${status}, ${right} of ${lines} lines are right: ${errors}`);
    }
    const name = `games sudoku solve, ${lines.toLocaleString('en')} puzzles, 4 threads`;
    bench.report({ name, value: (performance.now() - start) / 1000, unit: 's' });
    const megabytes = (Number(errors) * 1024) / 1e6;
    bench.report({ name: `${name}, peak memory`, value: megabytes, unit: 'MB', atMost: 200 });
  });
}
