import { pick, type Random, randomInt } from '@games/core';
import { randomFraction } from '@games/core/sampling';
import { CONCEDES, type LinearEvaluator } from '../src/engine/evaluation/linear.ts';
import { chanceOf, FORCED, WIN } from '../src/engine/score.ts';
import { Search } from '../src/engine/search/alpha-beta.ts';
import { priorityOf } from '../src/engine/search/move-picker.ts';
import { TranspositionTable } from '../src/engine/search/transposition-table.ts';
import { startPosition } from '../src/index.ts';
import { positionOf } from '../src/rules/bitboard/convert.ts';
import { listMoves } from '../src/rules/bitboard/move-generation.ts';
import { isFinished, type Position, positionAfter } from '../src/rules/bitboard/position.ts';
import type { Sample } from './samples.ts';

const MAX_PLIES = 100;
const MAX_RANDOM_PLIES = 8;
/** A search evaluates mostly positions after poor moves, so the games must have some. */
const RANDOM_SHARE = 0.12;
/** The λ of TD(λ): how much a position's target leans on later searches rather than its own. */
const HINDSIGHT = 0.7;
/** Added to each move's rating at most, so that near equals take turns to be tried first. */
const JITTER = 8;

/** Plays games against itself. It has no history and no mate search, which would triple the time. */
export class SelfPlay {
  private readonly search: Search;

  constructor(
    private readonly evaluator: LinearEvaluator,
    private readonly depth: number,
    private readonly random: Random,
  ) {
    this.search = new Search(startPosition(), evaluator, new TranspositionTable(1 << 14));
  }

  /** The moves of a position, best first, and its score. */
  private analyse(position: Position): { moves: number[]; score: number } {
    const { evaluator, search, random } = this;
    let moves = Array.from(listMoves(position, false), (move) => ({
      move,
      priority:
        priorityOf(evaluator.rateMove(position, move, false)) + JITTER * randomFraction(random),
    }))
      .sort((a, b) => b.priority - a.priority)
      .map(({ move }) => move);
    let score = 0;
    search.moveRootTo(position);
    for (
      let depth = 2 - (this.depth % 2);
      depth <= this.depth && Math.abs(score) < FORCED;
      depth += 2
    ) {
      search.begin({ moves, depth, selective: true, count: 1, alpha: -WIN, beta: WIN });
      search.resume(Number.MAX_SAFE_INTEGER);
      const [best] = search.variations[0].moves;
      score = search.variations[0].score;
      moves = [best, ...moves.filter((move) => move !== best)];
    }
    return { moves, score };
  }

  /** Plays one game, and returns the positions in it that a search would evaluate. */
  play(): Sample[] {
    const { evaluator, random } = this;
    const steps: { position: Position; chance: number; followed: boolean }[] = [];
    const randomPlies = randomInt(random, 1, MAX_RANDOM_PLIES);
    let position = positionOf(startPosition());
    let later: number | null = null;
    for (let ply = 0; ply < MAX_PLIES && !isFinished(position, false); ply++) {
      if (ply < randomPlies) {
        position = positionAfter(position, pick(random, [...listMoves(position, false)]));
        continue;
      }
      if (evaluator.ratingOf(position) & CONCEDES) {
        later = 1;
        break;
      }
      const { moves, score } = this.analyse(position);
      const followed = randomFraction(random) >= RANDOM_SHARE;
      steps.push({ position, chance: chanceOf(score), followed });
      // Squaring favours the better of the poor moves.
      const choice = followed ? 0 : Math.floor(randomFraction(random) ** 2 * moves.length);
      position = positionAfter(position, moves[choice]);
    }
    return steps
      .reverse()
      .map(({ position: { mine, theirs, rocks, low, high }, chance, followed }) => {
        later =
          later === null || !followed ? chance : (1 - HINDSIGHT) * chance + HINDSIGHT * (1 - later);
        return { mine, theirs, rocks, low, high, counters: 0, target: later };
      });
  }
}
