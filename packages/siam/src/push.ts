import { lineFrom } from '@games/core';
import { directionOf, EMPTY, indexOf, opposite, pieceAt, SIZE } from './board.ts';
import { type Facing, SQUARES, type Square, type State } from './types.ts';

/** The squares of the pieces that a push onto `target` moves. None if `target` is empty. */
export function pushedSquares(board: string, target: Square, way: Facing): Square[] {
  const line = lineFrom(SIZE, indexOf(target), directionOf(way));
  const gap = line.findIndex((square) => board[square] === EMPTY);
  return line.slice(0, gap < 0 ? SIZE : gap).map((square) => SQUARES[square]);
}

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}

/** Why a push is too weak, or `null` if it is strong enough. */
export function explainWeakness(
  { board, rules }: State,
  target: Square,
  way: Facing,
): string | null {
  const squares = pushedSquares(board, target, way);
  let [pushing, against, rocks] = [1, 0, 0];
  for (const square of squares) {
    const facing = pieceAt(board, square)?.facing;
    if (facing === null) rocks++;
    else if (facing === way) pushing++;
    else if (facing === opposite(way)) against++;
    const whole = square === squares.at(-1);
    const needed = Math.max(1, rocks);
    if (pushing - against >= needed || (rules.push === 'line' && !whole)) continue;
    return (
      `${whole ? '' : `as far as ${square}, `}the push has strength ${pushing - against} ` +
      `(${count(pushing, 'animal')} pushing, ${against} against) ` +
      `and needs ${needed}${rocks > 0 ? ` to move ${count(rocks, 'rock')}` : ''}`
    );
  }
  return null;
}
