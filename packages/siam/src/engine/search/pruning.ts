// What a search may leave out or cut short. An exhaustive one leaves out only what cannot matter.
import { popcount } from '@games/core/bits';
import {
  CLOSED_PLIES,
  EDGE,
  leadOf,
  type Position,
  PUSH,
  RIM,
} from '../../rules/bitboard/position.ts';
import { ANIMALS } from '../../rules/board.ts';
import { CONCEDES, DECISIVE, THREATENS } from '../evaluation/linear.ts';
import { FORCED, ROCK_VALUE, WIN } from '../score.ts';
import type { Frame } from './frame.ts';
import type { Referee } from './referee.ts';

const UNBOUNDED = 2 * WIN + 1000;

// Margins, in the units of a score.
const FUTILITY_PER_PLY = 50;
const FUTILITY_THREAT = 80;
const REVERSE_FUTILITY_PER_PLY = 45;

// How many moves are searched at all.
const LATE_MOVES_BASE = 4;
const LATE_MOVES_PER_PLY = 4;

// Late-move reductions, in hundredths of a ply.
const REDUCTION_BASE = 50;
const REDUCTION_GROWTH = 50;
const REDUCTION_PER_POINT = 60;
const REDUCTION_THREAT = 100;
const REDUCTION_PRINCIPAL = 100;
const REDUCTION_THREATENED = 100;
const HISTORY_PER_REDUCTION = 40;

const LOG = /* @__PURE__ */ Array.from({ length: 200 }, (_, n) =>
  Math.round(100 * Math.log(n + 1)),
);

/**
 * Whether the opponent is sure to have a move that changes nobody's chance to score, after any move
 * that is no push. That rules out zugzwang. A rock can fall only along a line that it ends, so it is
 * enough to turn an animal round along another line, or to enter where two others cross.
 */
export function opponentCanWait({ mine, theirs, rocks, low }: Position): boolean {
  // Multiplying by the top rank or the west file spreads a rock's bit along its line.
  const ranks = ((rocks & RIM[3]) | ((rocks & RIM[1]) >> 4)) * RIM[0];
  const files = ((rocks & RIM[0]) | ((rocks & RIM[2]) >> 20)) * RIM[3];
  // An animal faces along its rank if the low bit of its facing is set.
  if (theirs & ((low & ~ranks) | (~low & ~files))) return true;
  const entries = EDGE & ~(mine | theirs | rocks | ranks | files);
  return popcount(theirs) < ANIMALS && popcount(entries) > 1;
}

export class Pruning {
  selective = false;
  /** Set by `prepareBounds`: no move but a push can beat alpha. */
  pushesOnly = false;
  private readonly referee: Referee;
  private readonly allRocks: boolean;

  // What `boundOf` adds to the value of a quiet move and of a threat, and a concession's bound.
  private quietMargin = 0;
  private threatMargin = 0;
  private concession = 0;
  /** The most that a quiet move can be worth, if only a quick win would beat alpha. */
  quietLimit = 0;
  /** Whether the bounds are estimates, which a deeper search might overturn. */
  private estimating = false;

  constructor(referee: Referee, allRocks: boolean) {
    this.referee = referee;
    this.allRocks = allRocks;
  }

  /** Sets the margins of futility pruning for the moves of a frame. */
  prepareBounds(frame: Frame): void {
    const { depth, ply, position } = frame;
    this.quietMargin = this.threatMargin = this.concession = this.quietLimit = UNBOUNDED;
    this.estimating = this.pushesOnly = false;
    // Ratings know nothing of repetition, the ply limit or closed squares.
    if (position.counters & CLOSED_PLIES || this.referee.mayStopAfter(frame)) return;
    if (!this.allRocks) this.concession = ply + 2 - WIN;
    // To win within three plies takes a push or a threat, unless a lead can win by repetition.
    if (frame.alpha >= WIN - ply - 4 && leadOf(position) <= 0 && opponentCanWait(position)) {
      this.quietLimit = WIN - ply - 4;
      this.pushesOnly = (position.rocks & EDGE) === 0;
    }
    if (this.selective && frame.alpha > -FORCED) {
      this.estimating = true;
      this.quietMargin = FUTILITY_PER_PLY * depth;
      this.threatMargin = this.quietMargin + FUTILITY_THREAT;
    } else if (depth === 1) this.quietMargin = 0;
  }

  /** The most that a move with this rating is taken to be worth. */
  boundOf(move: number, rating: number): number {
    const value = rating >> 2;
    // Any push may repeat a position, so its bound is only ever an estimate.
    if (move & PUSH && (!this.estimating || Math.abs(value) === DECISIVE)) return UNBOUNDED;
    if (rating & CONCEDES) {
      if (!this.allRocks) return move & PUSH ? -DECISIVE : this.concession;
      if (this.estimating) return value + this.threatMargin - ROCK_VALUE;
    }
    if (rating & THREATENS) return value + this.threatMargin;
    return move & PUSH
      ? value + this.quietMargin
      : Math.min(value + this.quietMargin, this.quietLimit);
  }

  /** Reverse futility pruning: a position this far above beta is taken to stay above it. */
  isSafelyAhead({ depth, beta }: Frame, staticEval: number): boolean {
    return staticEval - REVERSE_FUTILITY_PER_PLY * depth >= beta;
  }

  /** Late-move pruning. Only a search of every move may claim that all of them lose. */
  isTooLate({ depth, tried, best, ply }: Frame): boolean {
    const limit = LATE_MOVES_BASE + LATE_MOVES_PER_PLY * depth;
    return this.selective && tried >= limit && ply > 0 && best > -FORCED;
  }

  /** For a killer that is not the first move. */
  killerReductionOf({ depth, principal }: Frame): number {
    return this.selective && depth > 2 && !principal ? 1 : 0;
  }

  /** Late-move reductions, for a rated move. */
  reductionOf(frame: Frame, history: number): number {
    const { depth, tried, rating, alpha, threatened, principal } = frame;
    if (!this.selective || depth < 2) return 0;
    const shortfall = Math.max(-200, Math.min(300, alpha - (rating >> 2)));
    const hundredths =
      REDUCTION_BASE +
      (REDUCTION_GROWTH * LOG[depth - 1] * LOG[tried - 1]) / 10_000 +
      (REDUCTION_PER_POINT * shortfall) / 100 -
      history / HISTORY_PER_REDUCTION -
      (rating & THREATENS ? REDUCTION_THREAT : 0) -
      (principal ? REDUCTION_PRINCIPAL : 0) -
      (threatened ? REDUCTION_THREATENED : 0);
    return Math.max(0, Math.min(depth - 1, (hundredths / 100) | 0));
  }
}
