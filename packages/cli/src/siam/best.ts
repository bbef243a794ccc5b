import { type BestMoveOptions, bestMoveAsync, formatMove } from '@games/siam';
import type { Command } from 'commander';
import { addExamples, jsonOption, seedOption, timeLimitOption } from '../options.ts';
import { withProgress } from '../progress.ts';
import type { Terminal } from '../terminal.ts';
import { describeVerdict } from './describe.ts';
import { addGameOptions, atLeast, type GameOptions, openGame } from './open.ts';

interface Options extends GameOptions, BestMoveOptions {
  readonly json?: boolean;
}

async function best(terminal: Terminal, words: string[], options: Options): Promise<void> {
  const { state } = await openGame(terminal, words, options);
  const { timeLimitMs, maxDepth, exhaustive, seed } = options;
  const started = performance.now();
  const found = await withProgress(terminal, 'Searching', (report) =>
    bestMoveAsync(state, {
      ...{ timeLimitMs, maxDepth, exhaustive, seed, signal: terminal.signal },
      onProgress(analysis): void {
        const note = `depth ${analysis.depth}: ${formatMove(analysis.move)}, ${describeVerdict(analysis)}`;
        if (maxDepth !== undefined) report(analysis.depth, maxDepth, note);
        else report(performance.now() - started, timeLimitMs ?? 1000, note);
      },
    }),
  );
  const move = formatMove(found.move);
  const principalVariation = found.principalVariation.map(formatMove);
  if (options.json) terminal.printJson({ ...found, move, principalVariation });
  else {
    terminal.print(terminal.style('bold', move));
    terminal.print(`${describeVerdict(found)}; depth ${found.depth}, positions ${found.nodes}`);
    terminal.print(`line: ${principalVariation.join(' ')}`);
  }
  if (maxDepth !== undefined && found.stoppedBy === 'timeLimitMs' && timeLimitMs === undefined) {
    terminal.warn(`time ran out before depth ${maxDepth}: raise --time-limit-ms`);
    terminal.raiseStatus(1);
  }
}

export function registerBest(game: Command, terminal: Terminal): void {
  const command = game
    .command('best')
    .description('Search for the best move')
    .addOption(timeLimitOption('how long to search (default: 1000, or 60000 with --max-depth)'))
    .option('--max-depth <plies>', 'search every move this deep, which is repeatable', atLeast(1))
    .option('--exhaustive', 'search every move to the full depth under a time limit too')
    .addOption(seedOption());
  addGameOptions(command)
    .addOption(jsonOption())
    .action((words: string[], options: Options) => best(terminal, words, options));
  addExamples(
    command,
    "games siam best '..O.S/.wNne/.E.O./OwW../...eN E'",
    "games siam best --goal all --moves '@b1N @d5S' --max-depth 5",
  );
}
