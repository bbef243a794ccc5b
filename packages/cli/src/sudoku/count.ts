import type { Command } from 'commander';
import { addExamples, jsonOption, timeLimitOption, wholeNumber } from '../options.ts';
import type { Terminal } from '../terminal.ts';
import { answerArgument, threadsOption } from './answer-all.ts';
import { puzzleArgument } from './puzzles.ts';

export function registerCount(game: Command, terminal: Terminal): void {
  const command = game
    .command('count')
    .summary('Count the solutions of puzzles')
    .description(
      'Count the solutions of puzzles. Prints a line for each, in order. A + marks a count that stopped at the limit.',
    )
    .addArgument(puzzleArgument())
    .option('--limit <count>', 'stop at this many solutions', wholeNumber, 1_000_000)
    .addOption(timeLimitOption('give up on a puzzle after this long (default: 10000)'))
    .addOption(threadsOption())
    .addOption(jsonOption())
    .action((argument, options) => answerArgument(terminal, argument, options));
  addExamples(
    command,
    'games sudoku count 1.....2.........',
    'games sudoku count puzzles.sdm --limit 2',
  );
}
