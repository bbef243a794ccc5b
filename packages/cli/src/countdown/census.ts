import { type CensusOptions, censusAsync } from '@games/countdown';
import type { Command } from 'commander';
import { addExamples, jsonOption, timeLimitOption, wholeNumber } from '../options.ts';
import { watched } from '../progress.ts';
import type { Terminal } from '../terminal.ts';
import { counted } from './output.ts';

const TARGETS = 900;

export function addCensus(game: Command, terminal: Terminal): void {
  const command = game
    .command('census')
    .description('Work out every standard draw against every target')
    .option('--large <count>', 'only the draws with this many large tiles: 0 to 4', wholeNumber)
    .addOption(timeLimitOption('give up after this long (default: 30000)'))
    .addOption(jsonOption())
    .action(async ({ json, ...options }: CensusOptions & { json?: boolean }) => {
      const totals = await watched(terminal, 'Counting', (watch) =>
        censusAsync({ ...options, ...watch }),
      );
      if (json) return terminal.printJson(totals);
      const { draws, solvable, complete } = totals;
      const share = ((100 * solvable) / (draws * TARGETS)).toFixed(1);
      terminal.print(counted(draws, 'draw'));
      terminal.print(`${counted(solvable, 'solvable game')} (${share}%)`);
      terminal.print(`${counted(complete, 'draw')} with every target in reach`);
    });
  addExamples(command, 'games countdown census');
}
