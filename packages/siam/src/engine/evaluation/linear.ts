// The linear evaluation: a weighted sum of the features in features.ts, read from pattern tables.
import { lowestBit, popcount } from '@games/core/bits';
import {
  facingAt,
  isFinished,
  leadOf,
  makeMove,
  makePass,
  OFF,
  Position,
  PUSH,
} from '../../rules/bitboard/position.ts';
import { ANIMALS } from '../../rules/board.ts';
import { materialOf, withinBoardRange } from '../score.ts';
import { animalOf, Bearings } from './bearings.ts';
import { addLineFeatures, animalCountFeature, FEATURES, raceFeature } from './features.ts';
import { fileCell, findPatterns, rankCell } from './patterns.ts';

// A move's rating is the value of its result to the mover, shifted left by 2, and these flags.
/** The mover would score if it could move again. */
export const THREATENS = 1;
/** The opponent can score in reply. */
export const CONCEDES = 2;
/** The value in the rating of a move that wins the game. One that loses it has the negative. */
export const DECISIVE = 20_000;

const FILLED = 0x10000;

/** The bits of a reach that count: a side with every animal on the board has no reserve. */
export function usableReach(myAnimals: number, theirAnimals: number): number {
  return (myAnimals < ANIMALS ? 0xff : 0x0f) | (theirAnimals < ANIMALS ? 0xff00 : 0x0f00);
}

/** Each side's set of distances, 4 bits each. */
export function raceOf(reach: number): number {
  const joined = (reach | (reach >> 4)) & 0x0f0f;
  return (joined | (joined >> 4)) & 0xff;
}

/** The rating for the side that just moved, from the value for the other and its entry in `races`. */
function packRating(sum: number, race: number): number {
  return ((0 - withinBoardRange(sum + (race >> 2))) << 2) | (race & 3);
}

/** Divides a square's number by 5, without a division. */
function rowOf(square: number): number {
  return (square * 13) >> 6;
}

/** Scores positions. Its tables fill as patterns turn up, so the first search starts at once. */
export class LinearEvaluator {
  private readonly weights = new Int16Array(FEATURES);
  private readonly wholeLine: boolean;
  /** By lane and pattern: the line's value (15 bits), FILLED, and its reach (16 bits). */
  private readonly lineTable = new Int32Array(3 << 15);
  /** By `raceOf`: the value of the race, shifted left by 2, and a rating's flags. */
  private readonly races: Int32Array;
  private readonly bearings: Bearings;

  // The position last loaded: its ten lines' patterns and table entries, and where its bearings are.
  private readonly patterns = new Int32Array(10);
  private readonly lines = new Int32Array(10);
  private bearingsAt = 0;
  private readonly after = new Position();

  /** @param weights - Those that it lacks at the end are 0. */
  constructor(weights: ArrayLike<number>, wholeLine: boolean) {
    this.weights.set(weights);
    this.wholeLine = wholeLine;
    this.bearings = new Bearings(this.weights);
    this.races = new Int32Array(256).map((_, race) => {
      const flags = (race & 1 ? CONCEDES : 0) | (race & 16 ? THREATENS : 0);
      return (weights[raceFeature(race)] << 2) | flags;
    });
  }

  private fillLine(pattern: number): number {
    const features: number[] = [];
    const reach = addLineFeatures(pattern & 0x7fff, pattern >> 15, this.wholeLine, features);
    let value = 0;
    for (const feature of features) value += this.weights[feature];
    this.lineTable[pattern] = (value << 17) | FILLED | reach;
    return this.lineTable[pattern];
  }

  private lineOf(pattern: number): number {
    return this.lineTable[pattern] || this.fillLine(pattern);
  }

  /** Looks up a position's lines and bearings, and returns the sum of their values. */
  private load(position: Position): number {
    const { mine, theirs, rocks } = position;
    const { patterns, lines } = this;
    const { values } = this.bearings;
    const first = this.bearings.find(rocks);
    this.bearingsAt = first;
    let sum = 0;
    for (let rest = mine | theirs; rest !== 0; rest &= rest - 1) {
      const square = lowestBit(rest);
      sum += values[first + animalOf((theirs >> square) & 1, square, facingAt(position, square))];
    }
    findPatterns(position, patterns);
    for (let at = 0; at < 10; at++) {
      lines[at] = this.lineOf(patterns[at]);
      sum += lines[at] >> 17;
    }
    return sum;
  }

  /** The features that count animals, for the side to move. */
  private countsValue(myAnimals: number, theirAnimals: number): number {
    const { weights } = this;
    return weights[animalCountFeature(0, myAnimals)] + weights[animalCountFeature(1, theirAnimals)];
  }

  /** Rates the move that led to an unfinished position. */
  ratingOf(position: Position): number {
    const { lines } = this;
    const mine = popcount(position.mine);
    const theirs = popcount(position.theirs);
    const sum = this.load(position) + this.countsValue(mine, theirs);
    let reach = 0;
    for (let at = 0; at < 10; at++) reach |= lines[at];
    return (
      packRating(sum, this.races[raceOf(reach & usableReach(mine, theirs))]) -
      (materialOf(position) << 2)
    );
  }

  /** Rates one move by making it. */
  rateMove(position: Position, move: number, allRocks: boolean): number {
    const { after } = this;
    makeMove(position, move, after);
    if (isFinished(after, allRocks)) return (leadOf(after) < 0 ? DECISIVE : -DECISIVE) << 2;
    return this.ratingOf(after);
  }

  /** Lifts one of the opponent's animals off the loaded lines, or puts it back. */
  private toggle(square: number, facing: number): number {
    const { patterns, lines } = this;
    const row = rowOf(square);
    const file = 5 + square - 5 * row;
    const before = (lines[row] >> 17) + (lines[file] >> 17);
    patterns[row] ^= rankCell(facing) << (file - 5);
    patterns[file] ^= fileCell(facing) << row;
    lines[row] = this.lineOf(patterns[row]);
    lines[file] = this.lineOf(patterns[file]);
    return (lines[row] >> 17) + (lines[file] >> 17) - before;
  }

  /**
   * Rates a list of moves, pushes first, as `rateMove` would. The rest are not made: each changes
   * only the lines of two squares, so its rating is updated incrementally from that of a pass.
   */
  rateMoves(
    position: Position,
    allRocks: boolean,
    moves: Int32Array,
    count: number,
    ratings: Int32Array,
  ): void {
    const { after } = this;
    let at = 0;
    for (; at < count && moves[at] & PUSH; at++) {
      ratings[at] = this.rateMove(position, moves[at], allRocks);
    }
    if (at === count) return;
    makePass(position, after);
    const passed = this.load(after);
    while (at < count) {
      const from = moves[at] & 31;
      if (from === OFF) {
        at = this.rateArrivals(passed, moves, at, count, ratings);
        continue;
      }
      const facing = facingAt(position, from);
      const lifted =
        passed +
        this.toggle(from, facing) -
        this.bearings.values[this.bearingsAt + animalOf(1, from, facing)];
      at = this.rateArrivals(lifted, moves, at, count, ratings);
      this.toggle(from, facing);
    }
  }

  /** Rates the run of moves of one animal, which the loaded lines lack, and returns its end. */
  private rateArrivals(
    lifted: number,
    moves: Int32Array,
    start: number,
    count: number,
    ratings: Int32Array,
  ): number {
    const { patterns, lines, lineTable, races, after } = this;
    const bearings = this.bearings.values;
    const from = moves[start] & 31;
    const waiting = popcount(after.mine);
    const movers = popcount(after.theirs) + (from === OFF ? 1 : 0);
    const usable = usableReach(waiting, movers);
    const base = lifted + this.countsValue(waiting, movers);
    const material = materialOf(after) << 2;
    // The distances that at least one line has, at least two, and at least three.
    let once = 0;
    let twice = 0;
    let thrice = 0;
    for (let at = 0; at < 10; at++) {
      thrice |= twice & lines[at];
      twice |= once & lines[at];
      once |= lines[at];
    }
    let at = start;
    while (at < count && (moves[at] & 31) === from) {
      const path = moves[at] & 0x3ff;
      const to = path >> 5;
      if (to === OFF) {
        const race = races[raceOf(once & usableReach(waiting, movers - 1))];
        ratings[at++] = packRating(lifted + this.countsValue(waiting, movers - 1), race) - material;
        continue;
      }
      const row = rowOf(to);
      const column = to - 5 * row;
      const oldRank = lines[row];
      const oldFile = lines[5 + column];
      const otherReach = thrice | (twice & ~(oldRank & oldFile)) | (once & ~(oldRank | oldFile));
      const others = base - (oldRank >> 17) - (oldFile >> 17);
      const rankPattern = patterns[row];
      const filePattern = patterns[5 + column];
      const bearing = this.bearingsAt + animalOf(1, to, 0);
      do {
        const facing = moves[at] >> 10;
        const inRank = rankPattern | (rankCell(facing) << column);
        const inFile = filePattern | (fileCell(facing) << row);
        const rank = lineTable[inRank] || this.fillLine(inRank);
        const file = lineTable[inFile] || this.fillLine(inFile);
        const sum = others + (rank >> 17) + (file >> 17) + bearings[bearing + facing];
        ratings[at] =
          packRating(sum, races[raceOf((otherReach | rank | file) & usable)]) - material;
      } while (++at < count && (moves[at] & 0x3ff) === path);
    }
    return at;
  }
}
