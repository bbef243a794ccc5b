/** What a search looks for, and what it has found. */
export interface Goal {
  readonly size: number;
  readonly cells: readonly number[];
  /** The search stops at this many solutions. */
  readonly limit: number;
  /** A blank that must not hold `bannedDigit`, or -1. */
  readonly bannedCell: number;
  readonly bannedDigit: number;
  count: number;
  /** The first solution found. */
  solution: number[] | undefined;
}

export function createGoal(
  size: number,
  cells: readonly number[],
  limit: number,
  bannedCell = -1,
  bannedDigit = 0,
): Goal {
  return { size, cells, limit, bannedCell, bannedDigit, count: 0, solution: undefined };
}
