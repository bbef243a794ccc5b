import { unwrap } from '@games/core/internal';
import { formatMove, parsePosition, type Rules, type State, siam } from '../src/index.ts';

export const position = (text: string, rules?: Partial<Rules>) =>
  unwrap(parsePosition(text, rules));

export const playAll = (start: State, moves: string) =>
  moves.split(' ').reduce((state, move) => siam.play(state, move), start);

export const movesOf = (state: State) => siam.legalMoves(state).map(formatMove);
