import { drawBinaryTable, drawHeaps, type Heap, isWinning, nimSum, winningMoves } from '@games/nim';
import type { Terminal } from '../terminal.ts';
import { maxMovesOf, printVerdict, type SolveOptions } from './report.ts';

/** A larger position would not fit on a screen. */
const MAX_DRAWN_HEAPS = 16;
const MAX_DRAWN_SIZE = 2 ** 24;

export function printNim(terminal: Terminal, heaps: Heap[], options: SolveOptions): void {
  const play = { misere: options.misere };
  const all = winningMoves(heaps, play);
  const moves = all.slice(-maxMovesOf(options));
  const complete = moves.length === all.length;
  const winning = isWinning(heaps, play);
  const sum = nimSum(heaps);
  if (options.json) {
    terminal.printJson({ nimSum: sum, winning, bestMove: all.at(-1) ?? null, moves, complete });
    return;
  }
  if (
    heaps.length > 0 &&
    heaps.length <= MAX_DRAWN_HEAPS &&
    heaps.every((size) => size < MAX_DRAWN_SIZE)
  ) {
    terminal.print(`${drawHeaps(heaps)}\n\n${drawBinaryTable(heaps)}\n`);
  }
  terminal.print(`nim-sum ${sum}`);
  const lines = moves.map(
    ({ heap, take }) => `take ${take} from the heap of ${heaps[heap]} (heap ${heap})`,
  );
  printVerdict(terminal, winning, lines, complete);
}
