import { gaveUp } from './search.ts';
import { solve } from './solve.ts';

/** The grades of a puzzle with an exact solution, from the easiest. */
export const DIFFICULTIES: readonly ['easy', 'medium', 'hard', 'expert'] =
  /* @__PURE__ */ Object.freeze(['easy', 'medium', 'hard', 'expert'] as const);

/** One of {@link DIFFICULTIES}. */
export type Difficulty = (typeof DIFFICULTIES)[number];

/** How hard a puzzle is for a person. */
export interface Rating {
  /** By cost: easy up to 6, medium up to 9, hard up to 12, and expert beyond. */
  readonly difficulty: Difficulty;
  /** The cost of the easiest exact solution. */
  readonly cost: number;
}

// The highest cost of each difficulty. Seeded puzzles rest on these: they can never change.
const HIGHEST_COSTS = [6, 9, 12, Infinity];

/**
 * Grades a puzzle by its easiest exact solution. Gives `null` if it has none.
 *
 * @throws `gave-up` after 30 seconds, far more than eight tiles need.
 * @example
 * ```ts
 * import { rate } from '@games/countdown';
 *
 * rate([25, 50, 75, 100, 3, 6], 603); // => { difficulty: 'easy', cost: 2 }
 * rate([25, 50, 75, 100, 3, 6], 952)?.difficulty; // => 'expert'
 * rate([25, 50, 75, 100, 3, 6], 962); // => null
 * ```
 */
export function rate(tiles: readonly number[], target: number): Rating | null {
  const { status, cost } = solve(tiles, target, { prefer: 'easiest' });
  if (status === 'gave-up') throw gaveUp('the puzzle was rated');
  if (status !== 'solved') return null;
  return { difficulty: DIFFICULTIES[HIGHEST_COSTS.findIndex((highest) => cost <= highest)], cost };
}
