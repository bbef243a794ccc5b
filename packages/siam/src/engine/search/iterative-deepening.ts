import type { Random, Task } from '@games/core';
import { shuffleInPlace } from '@games/core/sampling';
import { now } from '@games/core/tasks';
import { positionOf } from '../../rules/bitboard/convert.ts';
import { listMoves } from '../../rules/bitboard/move-generation.ts';
import { countPieces } from '../../rules/board.ts';
import type { State } from '../../rules/types.ts';
import type { LinearEvaluator } from '../evaluation/linear.ts';
import { WIN, winInOf } from '../score.ts';
import { type Iteration, NODES_PER_SLICE, Search, type Variation } from './alpha-beta.ts';
import { priorityOf } from './move-picker.ts';
import { TranspositionTable } from './transposition-table.ts';

export const MAX_DEPTH = 60;
/** Selective search begins after this depth. */
const FULL_DEPTH = 1;
/** No search that is deep enough overlooks a forced win of this many plies. */
const CERTAIN_PLIES = 5;
/** Winning several rocks in five plies is rare and costly to rule out, so that waits for this depth. */
const SEVERAL_ROCKS_DEPTH = 16;
/** Whether one move has a quicker result is cheap to settle up to this many plies. */
const MEASURED_PLIES = 8;
/** From this depth, a selective search first assumes that no score falls by more than the margin. */
const ASPIRATION_DEPTH = 5;
const ASPIRATION_MARGIN = 30;

export interface Plan {
  readonly evaluator: LinearEvaluator;
  readonly maxDepth: number;
  /** On the clock of `now`. */
  readonly deadline: number;
  readonly exhaustive: boolean;
  readonly tableEntries: number;
  /** Decides between equally good moves. */
  readonly random: Random | null;
  /** How many of the best moves are wanted. */
  readonly count: number;
  /** Whether to measure the distance of every forced result, which choosing a move does not need. */
  readonly measure: boolean;
  /** The only move to search, if not all. */
  readonly onlyMove: number | null;
}

/** What the search knows after a depth. */
export interface Findings {
  /** Best first. `exact` says that a forced result is known to take just so many plies. */
  readonly variations: readonly (Variation & { readonly exact: boolean })[];
  readonly depth: number;
  readonly nodes: number;
}

export interface Conclusion extends Findings {
  readonly stoppedBy: 'timeLimitMs' | 'maxDepth' | 'proof';
}

function orderRootMoves(state: State, { evaluator, random, onlyMove }: Plan): number[] {
  if (onlyMove !== null) return [onlyMove];
  const position = positionOf(state);
  const moves = Array.from(listMoves(position, state.rules.push === 'line'));
  if (random !== null) shuffleInPlace(random, moves);
  const rate = (move: number): number =>
    evaluator.rateMove(position, move, state.rules.goal === 'all');
  return moves
    .map((move) => ({ move, priority: priorityOf(rate(move)) }))
    .sort((a, b) => b.priority - a.priority)
    .map(({ move }) => move);
}

const winInOrZero = (variation: Variation | undefined): number =>
  winInOf(variation?.score ?? 0) ?? 0;

/** Searches an unfinished state ever deeper, and proves the quickest wins on the way. */
class IterativeDeepening {
  private readonly plan: Plan;
  private readonly search: Search;
  /** When one rock wins, the evaluation sees the winning push, which is worth a ply. */
  private readonly foresight: number;
  private readonly count: number;
  /** The depth from which quick wins are sought. */
  private readonly seekingDepth: number;
  /** The quickest wins, proved so. Their moves are searched no more. */
  private readonly won: Variation[] = [];
  /** The other root moves, best first, and the variations of the first few. */
  private moves: number[];
  private open: Variation[] = [];
  /** None of `moves` forces a win as short as this. */
  private winless = 0;
  /** By root move: its forced result, once the distance is known exactly. */
  private readonly measured = new Map<number, Variation>();
  private depth = 0;

  constructor(state: State, plan: Plan) {
    this.plan = plan;
    this.search = new Search(state, plan.evaluator, new TranspositionTable(plan.tableEntries));
    this.foresight = state.rules.goal === 'first' ? 1 : 0;
    const needsSeveral = state.rules.goal === 'all' && countPieces(state.board)[2] > 1;
    this.seekingDepth = needsSeveral ? Math.min(plan.maxDepth, SEVERAL_ROCKS_DEPTH) : 1;
    this.moves = orderRootMoves(state, plan);
    this.count = Math.min(plan.count, this.moves.length);
  }

  private wanted(): number {
    return this.count - this.won.length;
  }

  /** Runs one iteration, and tells whether it was completed in time. The first always is. */
  private *complete(iteration: Pick<Iteration, 'depth'> & Partial<Iteration>): Task<boolean> {
    const usual = { moves: this.moves, count: this.wanted(), alpha: -WIN, beta: WIN };
    this.search.begin({ ...usual, selective: false, ...iteration });
    while (this.depth === 0 || now() < this.plan.deadline) {
      if (this.search.resume(NODES_PER_SLICE)) return true;
      yield;
    }
    return false;
  }

  /** Takes these as the best variations of the open moves, and tries them first from now on. */
  private adopt(variations: readonly Variation[]): void {
    this.open = variations
      .map((variation) => this.measured.get(variation.moves[0]) ?? variation)
      .sort((a, b) => b.score - a.score);
    const first = this.open.map(({ moves }) => moves[0]);
    this.moves = [...first, ...this.moves.filter((move) => !first.includes(move))];
  }

  /** Takes these as the quickest wins that are left. */
  private settle(wins: readonly Variation[]): void {
    for (const win of wins) this.measured.set(win.moves[0], win);
    this.won.push(...wins);
    const isOpen = (move: number): boolean => !wins.some(({ moves }) => moves[0] === move);
    this.moves = this.moves.filter(isOpen);
    this.open = this.open.filter(({ moves }) => isOpen(moves[0])).slice(0, this.wanted());
  }

  /** When one rock wins, the winner moves last, so a win takes an odd number of plies. */
  private nextWinLength(): number {
    return this.foresight === 1 ? (this.winless + 1) | 1 : this.winless + 1;
  }

  /**
   * Settles the quickest wins, looking so many plies ahead at most. Such a mate search is
   * exhaustive, and yet cheap, since it has nothing else to weigh.
   */
  private *seekWins(plies: number): Task<boolean> {
    while (this.wanted() > 0) {
      const within = this.nextWinLength();
      const known = winInOrZero(this.open[0]);
      if (known > 0 && known <= within) this.settle([this.open[0]]);
      else if (within > (known > 0 ? this.plan.maxDepth + this.foresight : plies)) break;
      else {
        const depth = within - this.foresight;
        if (!(yield* this.complete({ depth, alpha: WIN - within - 1 }))) return false;
        this.settle(this.search.variations);
        this.winless = within;
      }
    }
    return true;
  }

  /** Makes sure that each open variation's forced result cannot come sooner, where that is cheap. */
  private *measureDistances(): Task<boolean> {
    for (const variation of this.open) {
      const [move] = variation.moves;
      const winIn = winInOrZero(variation);
      if (winIn === 0 || this.measured.has(move)) continue;
      const sooner = Math.abs(winIn) - 1 - this.foresight;
      const within = Math.min(sooner, this.foresight === 1 ? MEASURED_PLIES : CERTAIN_PLIES);
      let quicker: Variation | undefined;
      if (within > 0) {
        const window = winIn > 0 ? { alpha: WIN - within - 1 } : { beta: within + 1 - WIN };
        const depth = Math.max(1, within - this.foresight);
        if (!(yield* this.complete({ moves: [move], depth, ...window }))) return false;
        [quicker] = this.search.variations;
      }
      if (quicker || within === sooner) this.measured.set(move, quicker ?? variation);
    }
    this.adopt(this.open);
    return true;
  }

  private findings(): Findings {
    const variations = [...this.won, ...this.open].map((variation) => ({
      ...variation,
      exact: this.measured.has(variation.moves[0]),
    }));
    return { variations, depth: this.depth, nodes: this.search.nodes };
  }

  /** Runs an iteration in an aspiration window, and again in the whole one if too few moves reach it. */
  private *aspire(depth: number): Task<boolean> {
    const last = this.open[this.wanted() - 1];
    if (depth >= ASPIRATION_DEPTH && last !== undefined && winInOrZero(last) === 0) {
      const alpha = last.score - ASPIRATION_MARGIN;
      if (!(yield* this.complete({ depth, selective: true, alpha }))) return false;
      if (this.search.variations.length === this.wanted()) return true;
    }
    return yield* this.complete({ depth, selective: true });
  }

  /** Searches the open moves one ply deeper, and tells whether there was time. */
  private *searchDeeper(selective: boolean): Task<boolean> {
    const depth = this.depth + 1;
    const inTime = yield* selective ? this.aspire(depth) : this.complete({ depth });
    const { variations } = this.search;
    if (!inTime) {
      // The best move so far goes first, so one that has overtaken it is better still.
      const overtaken = variations.length > 0 && variations[0].moves[0] !== this.moves[0];
      if (overtaken && variations.length === this.wanted()) this.adopt(variations);
      return false;
    }
    this.depth = depth;
    this.adopt(variations);
    if (selective) return true;
    const seen = depth + this.foresight;
    for (const variation of this.open) {
      const winIn = winInOrZero(variation);
      if (winIn !== 0 && Math.abs(winIn) <= seen) this.measured.set(variation.moves[0], variation);
    }
    this.settle(this.open.filter(({ score }) => score >= WIN - seen));
    this.winless = Math.max(this.winless, seen);
    return true;
  }

  private *deepen(): Task<Conclusion['stoppedBy'], Findings> {
    const { plan, foresight } = this;
    for (;;) {
      // Only an exhaustive search is sure of the longest defence.
      const lost = winInOrZero(this.open[0]) < 0;
      const selective = !plan.exhaustive && this.depth >= FULL_DEPTH && !lost;
      if (!(yield* this.searchDeeper(selective))) return 'timeLimitMs';
      const isLost = winInOrZero(this.open[0]) < 0;
      const certain = this.depth < this.seekingDepth ? 0 : CERTAIN_PLIES;
      const inTime =
        (isLost || (yield* this.seekWins(Math.min(this.depth + foresight, certain)))) &&
        (!plan.measure || (yield* this.measureDistances()));
      yield this.findings();
      if (!inTime) return 'timeLimitMs';
      const isExact = ({ moves }: Variation): boolean => this.measured.has(moves[0]);
      if (this.wanted() === 0 || (isLost && !selective && this.open.every(isExact))) return 'proof';
      const onlyWins = this.open.every((variation) => winInOrZero(variation) > 0);
      if (onlyWins || this.depth === plan.maxDepth) return 'maxDepth';
    }
  }

  *run(): Task<Conclusion, Findings> {
    const stoppedBy = yield* this.deepen();
    return { ...this.findings(), stoppedBy };
  }
}

export function deepen(state: State, plan: Plan): Task<Conclusion, Findings> {
  return new IterativeDeepening(state, plan).run();
}
