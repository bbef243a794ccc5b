// The scale of scores. All are for the side to move.
import { leadOf, type Position, scoreOf } from '../rules/bitboard/position.ts';

/** The score of a win now. A win in n plies scores n less. */
export const WIN = 30_000;
export const MAX_PLY = 64;
/** Scores from here up are forced wins. */
export const FORCED: number = WIN - MAX_PLY - 1;

/** What a rock is worth when all three count. No arrangement of the board is worth as much. */
export const ROCK_VALUE = 1000;
const MAX_BOARD_VALUE = 900;
/** Two rocks of three cannot be caught up. */
const DECIDED = 3000;
/** The board value at which the odds of taking the next rock are e to 1. */
const ODDS_SCALE = 100;

export function withinBoardRange(value: number): number {
  return Math.max(-MAX_BOARD_VALUE, Math.min(MAX_BOARD_VALUE, value));
}

/** The worth of the rocks that are out already. */
export function materialOf(position: Position): number {
  const lead = leadOf(position);
  if (lead === 0) return 0;
  const decided = scoreOf(position, 0) === 2 || scoreOf(position, 1) === 2;
  return decided ? (lead > 0 ? DECIDED : -DECIDED) : lead * ROCK_VALUE;
}

/** The chance of taking the next rock, from the value of the board. */
export function chanceOf(value: number): number {
  return 1 / (1 + Math.exp(-value / ODDS_SCALE));
}

/** The plies of a forced win, negative for a loss, or `null` if the score is an estimate. */
export function winInOf(score: number): number | null {
  return Math.abs(score) < FORCED ? null : Math.sign(score) * WIN - score;
}
