import { type Checked, type GameError, isGameError, type Problem } from '@games/core';

/** The GameError that a call throws. Anything else fails the test. */
export function errorOf(call: () => unknown): GameError {
  try {
    call();
  } catch (error) {
    if (isGameError(error)) return error;
    throw error;
  }
  throw new Error('expected a GameError, but nothing was thrown');
}

export function problemOf(checked: Checked<unknown>): Problem {
  if (checked.ok) throw new Error('expected a problem, but the input was accepted');
  return checked.problem;
}
