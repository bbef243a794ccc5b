import { type Budget, type RuledHeap, solveSumAsync } from '@games/nim';
import type { Terminal } from '../terminal.ts';
import { watchedWithCount } from './arguments.ts';
import { maxMovesOf, printVerdict, type SolveOptions } from './report.ts';

const CAUSES: Readonly<Record<Budget, string>> = {
  maxHeap: 'a heap is above --max-heap, and no proven period reaches it',
  maxPositions: 'the search met more positions than --max-positions allows',
  timeLimitMs: 'the time of --time-limit-ms ran out',
};

export async function printSum(
  terminal: Terminal,
  heaps: RuledHeap[],
  options: SolveOptions,
): Promise<void> {
  const { rule, misere, maxHeap, maxPositions, timeLimitMs } = options;
  const budget = { maxHeap, maxPositions, timeLimitMs, maxMoves: maxMovesOf(options) };
  const solution = await watchedWithCount(terminal, 'Solving', (watch) =>
    solveSumAsync(heaps, { rule, misere, ...budget, ...watch }),
  );
  const { grundy, winning, moves, complete, stoppedBy } = solution;
  if (options.json) terminal.printJson(solution);
  else {
    if (grundy !== null) terminal.print(`Grundy value ${grundy}${misere ? ' in normal play' : ''}`);
    const lines = moves.map(
      ({ heap, leaves }) =>
        `leave ${leaves.join(' and ') || 'nothing'} of the heap of ${heaps[heap].size} (heap ${heap})`,
    );
    // Having given up, it does not know whether there are more moves.
    if (winning === false || lines.length > 0 || complete)
      printVerdict(terminal, winning === true, lines, complete || stoppedBy !== null);
  }
  if (stoppedBy === null) return;
  terminal.warn(`gave up: ${CAUSES[stoppedBy]}`);
  terminal.raiseStatus(1);
}
