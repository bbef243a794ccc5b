// Puzzles come from random play and are proved by a mate search. Both rest on the rules alone: the
// evaluation may order the moves of a proof, but cannot change what is proved.
import {
  type AsyncOptions,
  createRandom,
  type Random,
  runTask,
  type Seed,
  type Task,
} from '@games/core';
import { gameError, refuse, requireOptions } from '@games/core/checks';
import { randomBelow, resolveSeed } from '@games/core/sampling';
import { ASYNC_OPTIONS, deadlineAfter, driveAsync, now } from '@games/core/tasks';
import { evaluatorFor } from '../engine/evaluation/evaluators.ts';
import { CONCEDES, THREATENS } from '../engine/evaluation/linear.ts';
import { WIN } from '../engine/score.ts';
import { NODES_PER_SLICE, Search } from '../engine/search/alpha-beta.ts';
import { opponentCanWait } from '../engine/search/pruning.ts';
import { TranspositionTable } from '../engine/search/transposition-table.ts';
import { moveOf, positionOf, sortAsText } from '../rules/bitboard/convert.ts';
import { listMoves } from '../rules/bitboard/move-generation.ts';
import {
  EDGE,
  isFinished,
  isSame,
  OFF,
  type Position,
  PUSH,
  positionAfter,
} from '../rules/bitboard/position.ts';
import { advance } from '../rules/game.ts';
import { startPosition } from '../rules/state.ts';
import type { Move, Rules, State } from '../rules/types.ts';

/**
 * The options of {@link generatePuzzle}.
 *
 * @group Puzzles
 */
export interface PuzzleOptions {
  /**
   * The same seed and options give the same puzzle, in every release.
   *
   * @defaultValue a fresh seed, which the result carries
   */
  readonly seed?: Seed;
  /**
   * The plies that the win takes, the winning push included: 3, 5 or 7.
   *
   * @defaultValue 3
   */
  readonly winIn?: number;
  /**
   * The push rule that the puzzle is played under. The other variants are those of the standard game.
   *
   * @defaultValue `'prefix'`
   */
  readonly push?: Rules['push'];
  /**
   * Gives up after this long, in milliseconds from 0. It never changes which puzzle is found.
   *
   * @defaultValue no limit
   */
  readonly timeLimitMs?: number;
}

/**
 * A position in which the side to move wins by exactly one move.
 *
 * @group Puzzles
 */
export interface Puzzle {
  /** The position to solve. Its text is the same puzzle, since no repetition is near. */
  readonly state: State;
  /**
   * The key move, the longest defence, and so on to the winning push. After the key move, other
   * moves may win as quickly as these.
   */
  readonly solution: readonly Move[];
  /** The plies of the solution. No win is quicker, and no other first move wins as quickly. */
  readonly winIn: number;
  /** The moves that lead from {@link startPosition} to `state`. */
  readonly moves: readonly Move[];
  /** The seed that makes it again. */
  readonly seed: Seed;
}

/**
 * What {@link generatePuzzleAsync} reports after each position that was no puzzle.
 *
 * @group Puzzles
 */
export interface PuzzleProgress {
  /** How many positions have been tried. */
  readonly tried: number;
}

const PUZZLE_OPTIONS = ['seed', 'winIn', 'push', 'timeLimitMs'] as const;
// Changing any of these, or how a move is drawn, changes every seed's puzzle.
const FIRST_PLY = 10;
const LAST_PLY = 50;
const PUSH_ONE_IN = 3;

class PuzzleFinder {
  private readonly start: State;
  private readonly random: Random;
  private readonly deadline: number;
  private readonly search: Search;

  constructor(start: State, random: Random, deadline: number, plies: number) {
    this.start = start;
    this.random = random;
    this.deadline = deadline;
    const table = new TranspositionTable(8 ** plies / 8);
    this.search = new Search(start, evaluatorFor(start.rules), table);
  }

  /** In the order of their texts, which no release changes. */
  private movesIn(position: Position): number[] {
    return Array.from(sortAsText(listMoves(position, this.start.rules.push === 'line')));
  }

  /** The moves that might win in so many plies. In three, barring zugzwang, only a push or a threat. */
  private candidates(position: Position, plies: number): number[] {
    const moves = listMoves(position, this.start.rules.push === 'line');
    if (plies > 3 || !opponentCanWait(position)) return Array.from(moves);
    const ratings = new Int32Array(moves.length);
    const count = position.rocks & EDGE ? moves.length : 0;
    evaluatorFor(this.start.rules).rateMoves(position, false, moves, count, ratings);
    return Array.from(moves).filter((move, at) => move & PUSH || ratings[at] & THREATENS);
  }

  /** Up to `count` of these moves that force a win within so many plies. */
  private *winners(
    position: Position,
    plies: number,
    count: number,
    moves: readonly number[] = this.candidates(position, plies),
  ): Task<number[]> {
    if (moves.length === 0) return [];
    const { search } = this;
    search.moveRootTo(position);
    const window = { alpha: WIN - plies - 1, beta: WIN };
    search.begin({ moves, depth: Math.max(1, plies - 1), selective: false, count, ...window });
    for (let done = false; !done; ) {
      if (now() > this.deadline)
        throw gameError('gave-up', 'no puzzle was found in the time limit');
      done = search.resume(NODES_PER_SLICE) || search.variations.length === count;
      yield;
    }
    return search.variations.map((variation) => variation.moves[0]);
  }

  private canScore(position: Position): boolean {
    return (evaluatorFor(this.start.rules).ratingOf(position) & CONCEDES) !== 0;
  }

  private *winsWithin(position: Position, plies: number): Task<boolean> {
    if (plies > 0 && this.canScore(position)) return true;
    // A short win is far cheaper to find by itself than on the way to a long one.
    for (let within = 3; within <= plies; within += 2) {
      if ((yield* this.winners(position, within, 1)).length > 0) return true;
    }
    return false;
  }

  /** A random move, often a push and never a withdrawal, that neither ends nor hands over the game. */
  private drawMove(position: Position): number | null {
    const moves = this.movesIn(position).filter((move) => ((move >> 5) & 31) !== OFF);
    const pushes = moves.filter((move) => move & PUSH);
    const wantsPush = randomBelow(this.random, PUSH_ONE_IN) === 0;
    for (const pool of wantsPush ? [pushes, moves] : [moves]) {
      while (pool.length > 0) {
        const [move] = pool.splice(randomBelow(this.random, pool.length), 1);
        const after = positionAfter(position, move);
        if (!isFinished(after, false) && !this.canScore(after)) return move;
      }
    }
    return null;
  }

  /** The first move that wins in so many plies, or the first defence that holds out for them. */
  private *firstBestMove(position: Position, plies: number): Task<number> {
    const moves = this.movesIn(position);
    for (const move of moves) {
      const after = positionAfter(position, move);
      const isBest =
        plies % 2 === 1
          ? (yield* this.winners(position, plies, 1, [move])).length > 0
          : !isFinished(after, false) && !(yield* this.winsWithin(after, plies - 3));
      if (isBest) return move;
    }
    throw new Error('a forced win has no line');
  }

  /** The solution, if exactly one move wins in so many plies and none sooner. */
  private *solve(position: Position, plies: number): Task<number[] | null> {
    if (yield* this.winsWithin(position, plies - 2)) return null;
    const line = yield* this.winners(position, plies, 2);
    if (line.length !== 1) return null;
    for (let at = position; line.length < plies; ) {
      at = positionAfter(at, line[line.length - 1]);
      line.push(yield* this.firstBestMove(at, plies - line.length));
    }
    return line;
  }

  /** Plays random games until one passes through a puzzle. */
  *find(plies: number): Task<{ game: number[]; solution: number[] }, PuzzleProgress> {
    for (let tried = 0; ; ) {
      const game: number[] = [];
      const seen = [positionOf(this.start)];
      while (game.length < LAST_PLY) {
        const move = this.drawMove(seen[game.length]);
        if (move === null) break;
        const position = positionAfter(seen[game.length], move);
        // With no position seen twice, none can be seen three times in the course of a solution.
        if (seen.some((earlier) => isSame(earlier, position))) break;
        game.push(move);
        seen.push(position);
        if (game.length < FIRST_PLY) continue;
        const solution = yield* this.solve(position, plies);
        if (solution !== null) return { game, solution };
        yield { tried: ++tried };
      }
    }
  }
}

function* puzzleTask(options: PuzzleOptions): Task<Puzzle, PuzzleProgress> {
  const { winIn = 3, push, timeLimitMs = Infinity } = options;
  if (![3, 5, 7].includes(winIn)) refuse('winIn', '3, 5 or 7', winIn);
  const seed = resolveSeed(options.seed);
  const start = startPosition({ push });
  const random = createRandom(seed, 'siam-puzzle', winIn);
  const finder = new PuzzleFinder(start, random, deadlineAfter(timeLimitMs), winIn);
  const { game, solution } = yield* finder.find(winIn);
  const moves = game.map(moveOf);
  return {
    state: moves.reduce(advance, start),
    solution: solution.map(moveOf),
    winIn,
    moves,
    seed,
  };
}

/**
 * Makes a puzzle: a position from legal play in which exactly one move wins in 3, 5 or 7 plies.
 * An exhaustive search proves it.
 *
 * @throws `gave-up` after `timeLimitMs`, `bad-argument` and `unknown-option`
 * @group Puzzles
 * @example
 * ```ts
 * import { generatePuzzle, siam } from '@games/siam';
 *
 * const { state, solution } = generatePuzzle({ seed: '2027-01-01', winIn: 3 });
 * const end = solution.reduce((at, move) => siam.play(at, move), state);
 * siam.outcome(end)?.winner === state.turn; // => true
 * ```
 */
export function generatePuzzle(options?: PuzzleOptions): Puzzle {
  return runTask(puzzleTask(requireOptions(options, PUZZLE_OPTIONS)));
}

/**
 * {@link generatePuzzle} that lets timers run, reports progress and can be aborted.
 *
 * @throws `gave-up` after `timeLimitMs`, `bad-argument` and `unknown-option`
 * @group Puzzles
 * @example
 * ```ts
 * import { generatePuzzleAsync } from '@games/siam';
 *
 * const puzzle = await generatePuzzleAsync({ seed: 'daily', winIn: 5 });
 * puzzle.solution.length; // => 5
 * ```
 */
export async function generatePuzzleAsync(
  options?: PuzzleOptions & AsyncOptions<PuzzleProgress>,
): Promise<Puzzle> {
  const given = requireOptions(options, [...PUZZLE_OPTIONS, ...ASYNC_OPTIONS]);
  return driveAsync(puzzleTask(given), given);
}
