import { fail, ok, unwrap } from '../src/errors.ts';
import type { Game } from '../src/index.ts';

/** Players add 1 or 2 in turn, and whoever reaches the goal wins. */
export const race: Game<{ left: number; turn: 0 | 1 }, number> = {
  name: 'race',
  turn: (state) => state.turn,
  legalMoves: (state) => [1, 2].filter((step) => step <= state.left),
  play: (state, move) => ({
    left: state.left - unwrap(race.checkMove(state, move)),
    turn: 1 - state.turn,
  }),
  outcome: (state) => (state.left === 0 ? { winner: 1 - state.turn, reason: 'goal' } : null),
  checkMove: (state, data) =>
    race.legalMoves(state).includes(data) ? ok(data) : fail('bad-step', 'a step is 1 or 2'),
  checkState: (data) =>
    Number.isSafeInteger(data?.left) && data.left >= 0 && [0, 1].includes(data.turn)
      ? ok({ left: data.left, turn: data.turn })
      : fail('bad-state', 'not a race'),
};

/** Accepts any start and any move, to show what a save can carry. */
export const anything: Game<unknown, unknown> = {
  turn: () => 0,
  legalMoves: () => [0],
  play: (_, move) => move,
  outcome: () => null,
  checkMove: (_, data) => ok(data),
};
