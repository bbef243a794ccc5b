// The options that every search takes, and the plan that they come to.
import { createRandom, type Seed } from '@games/core';
import {
  isRecord,
  refuse,
  requireBoolean,
  requireInteger,
  requireNumber,
  requireOptions,
} from '@games/core/checks';
import { deadlineAfter } from '@games/core/tasks';
import type { Rules } from '../rules/types.ts';
import { evaluatorFor } from './evaluation/evaluators.ts';
import { MAX_DEPTH, type Plan } from './search/iterative-deepening.ts';
import { ENTRY_BYTES } from './search/transposition-table.ts';

/**
 * A player's chess clock, at the moment of being asked for a move.
 *
 * @group Searching
 */
export interface Clock {
  /** The time left for the rest of the game, in milliseconds from 0. */
  readonly timeLeftMs: number;
  /**
   * The time that is added after each move, in milliseconds from 0.
   *
   * @defaultValue 0
   */
  readonly incrementMs?: number;
}

/**
 * The options of {@link bestMove}.
 *
 * @group Searching
 */
export interface BestMoveOptions {
  /**
   * How long to search, in milliseconds from 0. `Infinity` lifts the limit. Depth 1 is always
   * completed.
   *
   * @defaultValue 1,000, or 60,000 if `maxDepth` is given, or no limit beyond that of a `clock`
   */
  readonly timeLimitMs?: number;
  /**
   * The time left for the whole game. The search takes its share, and never more than half.
   *
   * @defaultValue none
   */
  readonly clock?: Clock;
  /**
   * How deep to search, in plies from 1 to 60. A search that reaches it is repeatable.
   *
   * @defaultValue 60
   */
  readonly maxDepth?: number;
  /**
   * Whether every move is searched to the full depth, so that no forced win within it is missed.
   * Otherwise moves that look bad get less, which goes deeper and plays better in the same time.
   *
   * @defaultValue `true` if `maxDepth` is given, else `false`
   */
  readonly exhaustive?: boolean;
  /**
   * Decides between equally good moves.
   *
   * @defaultValue none: the same one every time
   */
  readonly seed?: Seed;
  /**
   * The most memory that the transposition table takes, in mebibytes from 0 to 128.
   *
   * @defaultValue 24
   */
  readonly maxTableMb?: number;
}

export const SEARCH_OPTIONS = [
  'timeLimitMs',
  'clock',
  'maxDepth',
  'exhaustive',
  'seed',
  'maxTableMb',
] as const;

const ENTRIES_PER_MS = 500;
/** How many more moves a player is expected to make, by the goal. */
const MOVES_TO_GO = { first: 16, all: 28 } as const;
/** Kept back for the time that a move takes to reach the clock. */
const MOVE_OVERHEAD_MS = 5;

/** The time for one move. Taking a fixed share of what is left never runs the clock down. */
function shareOf(clock: Clock, { goal }: Rules): number {
  if (!isRecord(clock as unknown)) refuse('clock', 'an object', clock);
  const { timeLeftMs, incrementMs = 0 } = requireOptions(clock, ['timeLeftMs', 'incrementMs']);
  const left = requireNumber('clock.timeLeftMs', timeLeftMs, 0, Number.MAX_SAFE_INTEGER);
  const added = requireNumber('clock.incrementMs', incrementMs, 0, Number.MAX_SAFE_INTEGER);
  const usable = Math.max(0, left - MOVE_OVERHEAD_MS);
  return Math.min(usable / MOVES_TO_GO[goal] + 0.75 * added, usable / 2);
}

/** Checks the options, and starts the time. The plan is for the one best move. */
export function planOf(rules: Rules, options: BestMoveOptions): Plan {
  const byDepth = options.maxDepth !== undefined;
  const { clock, maxDepth = MAX_DEPTH, exhaustive = byDepth, seed, maxTableMb = 24 } = options;
  const usualMs = byDepth ? 60_000 : 1000;
  const { timeLimitMs = clock === undefined ? usualMs : Infinity } = options;
  const ms = Math.min(
    requireNumber('timeLimitMs', timeLimitMs, 0, Infinity),
    clock === undefined ? Infinity : shareOf(clock, rules),
  );
  requireInteger('maxDepth', maxDepth, 1, MAX_DEPTH);
  requireBoolean('exhaustive', exhaustive);
  const allowed = (requireNumber('maxTableMb', maxTableMb, 0, 128) * 2 ** 20) / ENTRY_BYTES;
  // A short search would spend its time on fresh memory. A repeatable one must ignore the clock.
  const forDepth = exhaustive ? 16 * 8 ** maxDepth : 4096 * 2 ** maxDepth;
  return {
    deadline: deadlineAfter(ms),
    evaluator: evaluatorFor(rules, !exhaustive),
    maxDepth,
    exhaustive,
    tableEntries: Math.min(allowed, byDepth ? forDepth : (ms + 1) * ENTRIES_PER_MS),
    random: seed === undefined ? null : createRandom(seed, 'siam'),
    count: 1,
    measure: false,
    onlyMove: null,
  };
}
