import {
  type FormatOptions,
  type SearchOptions,
  solveAllAsync,
  solveAsync,
} from '@games/countdown';
import { type Command, Option } from 'commander';
import { addExamples, jsonOption, timeLimitOption } from '../options.ts';
import { watched } from '../progress.ts';
import type { Terminal } from '../terminal.ts';
import { addFormat, addTiles, constraintsOf, readTiles, targetOption } from './arguments.ts';
import { counted, printSolutions } from './output.ts';

interface Options extends SearchOptions, FormatOptions {
  readonly target: number;
  readonly all?: boolean;
  readonly easiest?: boolean;
  readonly json?: boolean;
}

function reportNone(terminal: Terminal): void {
  terminal.warn('no expression meets the constraints');
  terminal.raiseStatus(1);
}

async function printBest(terminal: Terminal, tiles: number[], options: Options): Promise<void> {
  const { target, timeLimitMs } = options;
  const prefer = options.easiest ? 'easiest' : 'fewest';
  const best = await watched(terminal, 'Searching', (watch) =>
    solveAsync(tiles, target, { ...constraintsOf(options), prefer, timeLimitMs, ...watch }),
  );
  if (options.json) terminal.printJson(best);
  if (best === null) return reportNone(terminal);
  if (!options.json) {
    await printSolutions(terminal, [best], options);
    // Only an equation shows a miss by itself.
    if (best.distance > 0 && options.notation !== 'equation') {
      terminal.warn(`${best.value} is ${best.distance} away from ${target}`);
    }
  }
  if (best.status === 'gave-up') {
    terminal.warn('the time limit ran out; this is the best answer so far');
    terminal.raiseStatus(1);
  } else if (!best.proven)
    terminal.warn('a step past 2^53, which is never taken, might come closer');
}

async function printAll(terminal: Terminal, tiles: number[], options: Options): Promise<void> {
  const { target, timeLimitMs } = options;
  const solutions = await watched(terminal, 'Searching', (watch) =>
    solveAllAsync(tiles, target, { ...constraintsOf(options), timeLimitMs, ...watch }),
  );
  if (options.json) terminal.printJson(solutions);
  if (solutions.length === 0) return reportNone(terminal);
  if (options.json) return;
  await printSolutions(terminal, solutions, options);
  const [{ distance }] = solutions;
  const miss = distance > 0 ? `, ${distance} away` : '';
  terminal.print(terminal.style('dim', counted(solutions.length, 'solution') + miss));
}

export function addSolve(game: Command, terminal: Terminal): void {
  const command = game
    .command('solve')
    .description('Make the target, or the closest number to it')
    .addOption(targetOption())
    .option('--all', 'list every distinct solution')
    .addOption(
      new Option(
        '--easiest',
        'the easiest for a person, not the one in the fewest tiles',
      ).conflicts('all'),
    );
  addFormat(addTiles(command))
    .addOption(timeLimitOption('give up after this long (default: 30000)'))
    .addOption(jsonOption())
    .action((words: string[], options: Options) =>
      (options.all ? printAll : printBest)(terminal, readTiles(words), options),
    );
  addExamples(
    command,
    'games countdown solve 5 9 7 4 1 6 --target 945 --all',
    'games countdown solve 4 7 8 8 --target 24 --use-all --notation steps',
  );
}
