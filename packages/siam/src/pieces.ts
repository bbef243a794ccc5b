import { ANIMALS, countPieces, pieceAt } from './board.ts';
import { requireState } from './state.ts';
import { type Piece, SQUARES, type Square, type State } from './types.ts';

/**
 * What stands on each square, with `null` for an empty one.
 *
 * @example
 * ```ts
 * import { piecesOf, siam, startPosition } from '@games/siam';
 *
 * const pieces = piecesOf(siam.play(startPosition(), '@a3E'));
 * pieces.a3; // => { kind: 'elephant', facing: 'E' }
 * pieces.b3; // => { kind: 'rock', facing: null }
 * pieces.a1; // => null
 * ```
 */
export function piecesOf(state: State): Record<Square, Piece | null> {
  const { board } = requireState(state);
  const entries = SQUARES.map((square) => [square, pieceAt(board, square)]);
  return Object.fromEntries(entries);
}

/**
 * How many animals each seat has off the board.
 *
 * @example
 * ```ts
 * import { reservesOf, siam, startPosition } from '@games/siam';
 *
 * reservesOf(siam.play(startPosition(), '@a3E')); // => [4, 5]
 * ```
 */
export function reservesOf(state: State): [elephants: number, rhinos: number] {
  const [elephants, rhinos] = countPieces(requireState(state).board);
  return [ANIMALS - elephants, ANIMALS - rhinos];
}
