import { formatMove, perftAsync, type State } from '@games/siam';
import type { Command } from 'commander';
import { addExamples, jsonOption, timeLimitOption } from '../options.ts';
import { withProgress } from '../progress.ts';
import type { Terminal } from '../terminal.ts';
import { addGameOptions, atLeast, type GameOptions, openGame } from './open.ts';

interface Options extends GameOptions {
  readonly divide?: boolean;
  readonly timeLimitMs?: number;
  readonly json?: boolean;
}

async function count(
  terminal: Terminal,
  state: State,
  depth: number,
  { divide, timeLimitMs, json }: Options,
): Promise<void> {
  const byMove: Record<string, number> = {};
  const leaves = await withProgress(terminal, 'Counting', (report) =>
    perftAsync(state, depth, {
      timeLimitMs,
      signal: terminal.signal,
      onProgress(progress): void {
        byMove[formatMove(progress.move)] = progress.leaves;
        report(progress.done, progress.total);
      },
    }),
  );
  if (json) return terminal.printJson({ depth, leaves, byMove: divide ? byMove : undefined });
  if (divide) for (const [move, part] of Object.entries(byMove)) terminal.print(`${move} ${part}`);
  terminal.print(String(leaves));
}

export function registerPerft(game: Command, terminal: Terminal): void {
  const command = game
    .command('perft')
    .description('Count the sequences of so many legal moves')
    .argument('<depth>', 'in plies, from 0 to 8', atLeast(0))
    .option('--divide', 'first print the count after each first move')
    .addOption(timeLimitOption('give up after this long (default: 300000)'));
  addGameOptions(command)
    .addOption(jsonOption())
    .action(async (depth: number, words: string[], options: Options) => {
      await count(terminal, (await openGame(terminal, words, options)).state, depth, options);
    });
  addExamples(command, 'games siam perft 4', 'games siam perft 3 --push line --divide');
}
