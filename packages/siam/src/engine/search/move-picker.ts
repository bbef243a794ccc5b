import {
  generateMoves,
  generatePushes,
  isPlayable,
  MAX_MOVES,
} from '../../rules/bitboard/move-generation.ts';
import { leadOf, MOVE_MASK, makeMove, NO_MOVE, Position } from '../../rules/bitboard/position.ts';
import type { Rules } from '../../rules/types.ts';
import { CONCEDES, type LinearEvaluator } from '../evaluation/linear.ts';
import { MAX_PLY } from '../score.ts';
import type { Frame } from './frame.ts';
import type { Pruning } from './pruning.ts';

// The stages of a frame.
const TABLE_MOVE = 0;
const KILLER = 1;
const OLDER_KILLER = 2;
const GENERATE = 3;
const LISTED = 4;

const MAX_HISTORY = 8192;
/** The history is shifted right by this many bits, to weigh it against a rating. */
const HISTORY_SHIFT = 6;
const CONCESSION_PENALTY = 2000;

/** What a move promises before any search. */
export function priorityOf(rating: number): number {
  return (rating >> 2) - (rating & CONCEDES ? CONCESSION_PENALTY : 0);
}

function historyIndexOf({ counters }: Position, move: number): number {
  return ((counters & 1) << 13) | move;
}

/**
 * Hands out a frame's moves in stages: the table's move, two killers, then the rest by their
 * ratings and the history heuristic. Many cut-offs come before any moves are generated.
 */
export class MovePicker {
  /** For each ply, its moves with their priorities in the bits above, and their ratings. */
  private readonly moves = new Int32Array((MAX_PLY + 1) * MAX_MOVES);
  private readonly ratings = new Int32Array((MAX_PLY + 1) * MAX_MOVES);
  /** The moves just generated, before futile ones are dropped, and their ratings. */
  private readonly fresh = new Int32Array(MAX_MOVES);
  private readonly freshRatings = new Int32Array(MAX_MOVES);
  /** By seat and move: how well it has done lately. */
  private readonly history = new Int16Array(2 << 13);
  private readonly after = new Position();
  private readonly linear: LinearEvaluator;
  private readonly pruning: Pruning;
  private readonly wholeLine: boolean;
  private readonly allRocks: boolean;

  constructor(rules: Rules, linear: LinearEvaluator, pruning: Pruning) {
    this.linear = linear;
    this.pruning = pruning;
    this.wholeLine = rules.push === 'line';
    this.allRocks = rules.goal === 'all';
  }

  /** Prepares to hand out every move. */
  begin(frame: Frame, tableMove: number): void {
    frame.stage = TABLE_MOVE;
    frame.tableMove = tableMove;
  }

  /** Prepares to hand out only the pushes that score, and returns the first or NO_MOVE. */
  beginScoring(frame: Frame): number {
    const { moves, after } = this;
    const { position } = frame;
    const start = frame.ply * MAX_MOVES;
    const last = generatePushes(position, this.wholeLine, moves, start);
    frame.stage = LISTED;
    frame.next = frame.end = start;
    for (let at = start; at < last; at++) {
      makeMove(position, moves[at], after);
      if (-leadOf(after) <= leadOf(position)) continue;
      this.ratings[frame.end] = this.linear.rateMove(position, moves[at], this.allRocks);
      moves[frame.end++] = moves[at];
    }
    return frame.end > start ? moves[start] : NO_MOVE;
  }

  /** Prepares to hand out these moves, in this order. */
  beginWith(frame: Frame, moves: readonly number[]): void {
    frame.stage = LISTED;
    frame.next = frame.ply * MAX_MOVES;
    frame.end = frame.next + moves.length;
    for (const [at, move] of moves.entries()) {
      this.moves[frame.next + at] = move | (-at << 13);
      this.ratings[frame.next + at] = this.linear.rateMove(frame.position, move, this.allRocks);
    }
  }

  /** Lists the moves not yet tried. A futile one counts with its bound, and is left out. */
  private generate(frame: Frame): void {
    const { moves, ratings, fresh, freshRatings, history, pruning } = this;
    const { position, tableMove, killer, olderKiller, alpha } = frame;
    pruning.prepareBounds(frame);
    const count = pruning.pushesOnly
      ? generatePushes(position, this.wholeLine, fresh, 0)
      : generateMoves(position, this.wholeLine, fresh, 0);
    this.linear.rateMoves(position, this.allRocks, fresh, count, freshRatings);
    let best = pruning.pushesOnly ? Math.max(frame.best, pruning.quietLimit) : frame.best;
    let end = frame.ply * MAX_MOVES;
    frame.next = end;
    for (let at = 0; at < count; at++) {
      const move = fresh[at];
      if (move === tableMove || move === killer || move === olderKiller) continue;
      const rating = freshRatings[at];
      const bound = pruning.boundOf(move, rating);
      if (bound <= alpha) best = Math.max(best, bound);
      else {
        const bonus = history[historyIndexOf(position, move)] >> HISTORY_SHIFT;
        ratings[end] = rating;
        moves[end++] = move | ((priorityOf(rating) + bonus) << 13);
      }
    }
    frame.end = end;
    frame.best = best;
  }

  /** The next move, or NO_MOVE. */
  next(frame: Frame): number {
    while (frame.stage < GENERATE) {
      const stage = frame.stage++;
      let move = frame.tableMove;
      if (stage === KILLER) move = frame.killer;
      else if (stage === OLDER_KILLER) move = frame.olderKiller;
      if (stage !== TABLE_MOVE && move === frame.tableMove) continue;
      if (isPlayable(frame.position, this.wholeLine, move)) return move;
    }
    if (frame.stage === GENERATE) {
      frame.stage = LISTED;
      this.generate(frame);
    }
    const { moves, ratings } = this;
    const { next, end } = frame;
    if (next === end) return NO_MOVE;
    // A selection sort, since a cut-off usually leaves most of the list unsorted.
    let bestAt = next;
    for (let at = next + 1; at < end; at++) if (moves[at] > moves[bestAt]) bestAt = at;
    const move = moves[bestAt] & MOVE_MASK;
    frame.rating = ratings[bestAt];
    moves[bestAt] = moves[next];
    ratings[bestAt] = ratings[next];
    frame.next++;
    return move;
  }

  /** Whether the frame's move came from the rated list, and is no table move or killer. */
  isRated(frame: Frame): boolean {
    return frame.stage === LISTED;
  }

  /** How well the frame's move has done lately. */
  historyOf(frame: Frame): number {
    return this.history[historyIndexOf(frame.position, frame.move)];
  }

  /** Updates the history and the killers with whether the frame's move caused a cut-off. */
  learn(frame: Frame, cutOff: boolean): void {
    const { move, depth } = frame;
    const index = historyIndexOf(frame.position, move);
    const step = Math.min(depth * depth * (cutOff ? 32 : 4), 1024);
    const target = cutOff ? MAX_HISTORY : -MAX_HISTORY;
    this.history[index] += ((target - this.history[index]) * step) >> 13;
    if (cutOff && move !== frame.killer) {
      frame.olderKiller = frame.killer;
      frame.killer = move;
    }
  }
}
