import { popcount } from '@games/core/bits';
import { positionOf } from '../../rules/bitboard/convert.ts';
import {
  CLOSED_PLIES,
  hashOf,
  leadOf,
  makeMove,
  makePass,
  NO_MOVE,
  type Position,
} from '../../rules/bitboard/position.ts';
import type { State } from '../../rules/types.ts';
import { CONCEDES, type LinearEvaluator, THREATENS } from '../evaluation/linear.ts';
import { FORCED, MAX_PLY, WIN } from '../score.ts';
import { Frame } from './frame.ts';
import { MovePicker } from './move-picker.ts';
import { Pruning } from './pruning.ts';
import { keyOf, Referee } from './referee.ts';
import { AT_LEAST, AT_MOST, type TranspositionTable } from './transposition-table.ts';

/** Few enough that the clock is read in time even before the code is compiled. */
export const NODES_PER_SLICE = 96;
/** In place of a score: the next frame is set up, and must be searched first. */
const DESCEND = 32_000;
const NO_LINE: readonly number[] = [];
/** How many plies past the depth a run of threats is followed. */
const MAX_EXTENSION = 4;
/** Null-move pruning: by how many plies the pass is searched less, and from which depth. */
const NULL_REDUCTION = 3;
const NULL_DEPTH = 3;
/** From this depth, a position that the table has no move for is searched a ply less. */
const UNKNOWN_DEPTH = 4;

/** A root move's score, and the play expected from that move on. */
export interface Variation {
  readonly score: number;
  readonly moves: readonly number[];
}

/** One search of the root. */
export interface Iteration {
  /** The root moves to search, likeliest first. */
  readonly moves: readonly number[];
  readonly depth: number;
  /**
   * A selective search spends less on moves that look bad. It may overlook a forced result, but
   * never claims one that is not there.
   */
  readonly selective: boolean;
  /** How many of the best moves get an exact score (multi-PV). */
  readonly count: number;
  /** Only scores between these two are wanted. */
  readonly alpha: number;
  readonly beta: number;
}

/** Principal-variation search to one depth at a time, which can pause at any node. */
export class Search {
  nodes = 0;
  /** The best variations of the iteration so far, best first. */
  variations: Variation[] = [];
  private readonly frames = Array.from({ length: MAX_PLY + 1 }, (_, ply) => new Frame(ply));
  private readonly linear: LinearEvaluator;
  private readonly table: TranspositionTable;
  private readonly referee: Referee;
  private readonly pruning: Pruning;
  private readonly picker: MovePicker;
  private readonly allRocks: boolean;
  private ply = 0;
  private horizon = 0;
  private count = 1;

  constructor(state: State, linear: LinearEvaluator, table: TranspositionTable) {
    this.linear = linear;
    this.moveRootTo(positionOf(state));
    this.table = table;
    this.allRocks = state.rules.goal === 'all';
    this.referee = new Referee(state, this.frames);
    this.pruning = new Pruning(this.referee, this.allRocks);
    this.picker = new MovePicker(state.rules, linear, this.pruning);
  }

  /** Self-play and puzzles call this too, to keep one search for many positions with no history. */
  moveRootTo(position: Position): void {
    const [root] = this.frames;
    root.key = keyOf(Object.assign(root.position, position));
  }

  begin({ moves, depth, selective, count, alpha, beta }: Iteration): void {
    this.pruning.selective = this.table.selective = selective;
    const [root] = this.frames;
    // A threat is worth following only if it would end the game.
    const decisive = !this.allRocks || popcount(root.position.rocks) === 1;
    this.horizon = Math.min(depth + (decisive ? Math.min(depth, MAX_EXTENSION) : 0), MAX_PLY);
    this.count = count;
    this.variations = [];
    root.depth = depth;
    root.alpha = alpha;
    root.beta = beta;
    root.best = -WIN;
    root.principal = true;
    root.tried = 0;
    this.picker.beginWith(root, moves);
    this.tryNext(root);
    this.ply = 1;
  }

  /** Searches so many nodes more, and tells whether the iteration is complete. */
  resume(nodes: number): boolean {
    const { frames } = this;
    let { ply } = this;
    for (let done = 1; done <= nodes; done++) {
      let score = this.enter(frames[ply]);
      while (score !== DESCEND) {
        if (ply === 0) {
          this.nodes += done;
          return true;
        }
        score = this.receive(frames[--ply], 0 - score);
      }
      ply++;
    }
    this.nodes += nodes;
    this.ply = ply;
    return false;
  }

  /** Scores a frame without looking at its moves if it can, and otherwise starts on them. */
  private enter(frame: Frame): number {
    const { position, ply, alpha, beta } = frame;
    frame.principal = beta - alpha > 1;
    if (frame.principal) frame.line = NO_LINE;
    frame.key = keyOf(position);
    if (this.referee.isOver(frame)) return (Math.sign(leadOf(position)) * (WIN - ply)) | 0;
    // Mate-distance pruning.
    const quickest = WIN - ply - 1;
    if (alpha >= quickest) return quickest;
    if (beta <= -quickest) return -quickest;

    // A move from the rated list brings the evaluation of its result with it.
    const parent = this.frames[ply - 1];
    const rating = this.picker.isRated(parent) ? parent.rating : this.linear.ratingOf(position);
    const staticEval = 0 - (rating >> 2);
    const canScore = (rating & CONCEDES) !== 0;
    const threatened = (rating & THREATENS) !== 0;
    // A principal frame plays the win out for its line, and a closed square may yet forbid it.
    if (canScore && !this.allRocks && !frame.principal && !(position.counters & CLOSED_PLIES)) {
      return quickest;
    }
    if (frame.depth <= 0) {
      if (ply === MAX_PLY || !(canScore || (threatened && ply < this.horizon))) {
        return staticEval;
      }
      frame.depth = canScore ? 0 : 1;
    }
    frame.threatened = threatened;
    frame.repetitions = this.referee.repetitions;
    frame.tried = 0;
    frame.best = -WIN;
    frame.bestMove = NO_MOVE;
    return frame.depth === 0
      ? this.quiescence(frame, staticEval)
      : this.expand(frame, staticEval, canScore);
  }

  /** Past the depth, a side that can score chooses between that and standing pat. */
  private quiescence(frame: Frame, staticEval: number): number {
    if (staticEval >= frame.beta && this.allRocks) return staticEval;
    frame.best = staticEval;
    if (this.allRocks || frame.position.counters & CLOSED_PLIES) {
      frame.alpha = Math.max(frame.alpha, Math.min(staticEval, frame.beta - 1));
    }
    this.picker.beginScoring(frame);
    return this.tryNext(frame);
  }

  private expand(frame: Frame, staticEval: number, canScore: boolean): number {
    const { position, ply, depth, beta } = frame;
    const { table, pruning } = this;
    // Near the ply limit, a position is worth more or less according to when it arises.
    frame.checksum = hashOf(position, 0x297a2d39) ^ (this.referee.lastPly > MAX_PLY ? 0 : ply);
    const entry = table.find(frame.key, frame.checksum);
    if (entry >= 0 && !frame.principal) {
      const cutoff = table.cutoffAt(entry, ply, depth, frame.alpha, beta);
      if (cutoff !== null) return cutoff;
    }
    let first = entry < 0 ? NO_MOVE : table.moveAt(entry);
    if (first === NO_MOVE && canScore) first = this.picker.beginScoring(frame);
    this.picker.begin(frame, first);
    if (!pruning.selective) return this.tryNext(frame);

    if (first === NO_MOVE && depth >= UNKNOWN_DEPTH) frame.depth--;
    const quiet = !frame.principal && !frame.threatened && Math.abs(beta) < FORCED;
    if (!quiet) return this.tryNext(frame);
    const estimate = entry < 0 ? staticEval : table.refine(entry, staticEval);
    if (estimate < beta) return this.tryNext(frame);
    if (pruning.isSafelyAhead(frame, estimate)) return estimate;
    if (depth < NULL_DEPTH || this.frames[ply - 1].move === NO_MOVE) return this.tryNext(frame);
    // Null-move pruning. Some harmless move always exists, so surviving a pass is good enough.
    frame.move = NO_MOVE;
    makePass(position, this.frames[ply + 1].position);
    const reduction = NULL_REDUCTION + (depth >> 2) + Math.min(3, (estimate - beta) >> 6);
    return this.descend(frame, depth - reduction, beta - 1);
  }

  private descend(frame: Frame, depth: number, alpha: number, beta: number = alpha + 1): number {
    const child = this.frames[frame.ply + 1];
    child.depth = depth;
    child.alpha = 0 - beta;
    child.beta = 0 - alpha;
    return DESCEND;
  }

  private tryNext(frame: Frame): number {
    const { picker, pruning } = this;
    const move = pruning.isTooLate(frame) ? NO_MOVE : picker.next(frame);
    if (move === NO_MOVE) return this.leave(frame);
    frame.move = move;
    frame.tried++;
    const isExpected = frame.tried <= (frame.ply === 0 ? this.count : 1);
    if (isExpected) frame.reduction = 0;
    else if (!picker.isRated(frame)) frame.reduction = pruning.killerReductionOf(frame);
    else frame.reduction = pruning.reductionOf(frame, picker.historyOf(frame));
    makeMove(frame.position, move, this.frames[frame.ply + 1].position);
    const beta = isExpected ? frame.beta : frame.alpha + 1;
    return this.descend(frame, frame.depth - 1 - frame.reduction, frame.alpha, beta);
  }

  /** Takes the score of the frame's move, and searches it again, goes on, or stops. */
  private receive(frame: Frame, score: number): number {
    const { move, alpha, beta, depth } = frame;
    if (move === NO_MOVE) return score >= beta ? beta : this.tryNext(frame);
    if (score > alpha) {
      const child = this.frames[frame.ply + 1];
      if (frame.reduction > 0) {
        frame.reduction = 0;
        return this.descend(frame, depth - 1, alpha);
      }
      if (score < beta && !child.principal) return this.descend(frame, depth - 1, alpha, beta);
      frame.alpha = score;
      frame.bestMove = move;
      if (frame.principal) frame.line = child.principal ? [move, ...child.line] : [move];
      if (frame.ply === 0 && score < beta) this.keepVariation(frame, score, alpha);
    }
    if (score > frame.best) frame.best = score;
    if (depth > 1 || score >= beta) this.picker.learn(frame, score >= beta);
    return score >= beta ? this.leave(frame) : this.tryNext(frame);
  }

  /** Multi-PV: a later root move has to beat only the last of the variations that are wanted. */
  private keepVariation(root: Frame, score: number, alphaBefore: number): void {
    const { variations, count } = this;
    variations.push({ score, moves: root.line });
    variations.sort((a, b) => b.score - a.score).splice(count);
    root.alpha = variations.length < count ? alphaBefore : variations[count - 1].score;
  }

  private leave(frame: Frame): number {
    const { best, bestMove, ply, depth } = frame;
    if (ply === 0 || depth === 0) return best;
    let bounds = (bestMove === NO_MOVE ? 0 : AT_LEAST) | (best < frame.beta ? AT_MOST : 0);
    if (frame.repetitions !== this.referee.repetitions) bounds = 0;
    const move = bestMove === NO_MOVE ? frame.tableMove : bestMove;
    this.table.store(frame.key, frame.checksum, ply, depth, best, bounds, move);
    return best;
  }
}
