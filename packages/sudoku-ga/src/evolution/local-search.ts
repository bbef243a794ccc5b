import type { Random } from '@games/core';
import type { Geometry } from '../grid/geometry.ts';
import type { Cells } from './genes.ts';

const BASE_WEIGHT = 16;
const BUMP = 4;
/** The share of its excess that a weight keeps when it fades. */
const FADE = 0.85;
/** A digit stays out of the cell that it left for this many steps, or one more. */
const TENURE = 2;

/**
 * Swaps digits within boxes to repair rows and columns. Each fault has a weight, which grows while
 * the search is stuck with that fault, until mending it outweighs any harm. The weights last from
 * one call to the next, so a population shares them.
 *
 * Digits count from 0 here. A pair is a line (a row or a column) with a digit: `line << 5 | digit`.
 */
export class LocalSearch {
  private readonly size: number;
  private readonly basePenalty: number;
  private readonly bumpsPerFade: number;
  /** For each cell, its row, its column and its box, each shifted left by 5. */
  private readonly homes: Int32Array;
  /** For each pair, from `firstPlace[pair]` on, the blanks of the line that may hold the digit. */
  private readonly places: Int32Array;
  private readonly firstPlace: Int32Array;
  /** What it costs that a pair is missing. */
  private readonly weight: Int32Array;
  /** What it costs that `cell << 5 | digit` is held: 0 unless a given excludes it. */
  private readonly penalty: Int32Array;
  /** The step until which a digit may not return to a cell. */
  private readonly tabu: Int32Array;
  private readonly digits: Int32Array;
  /** The cell of `box << 5 | digit`. */
  private readonly where: Int32Array;
  private readonly count: Int32Array;
  private readonly missing: Int32Array;
  private readonly missingAt: Int32Array;
  private missingCount = 0;
  private bumps = 0;

  constructor({ size, cellCount, units, unitsOf }: Geometry, candidates: Int32Array) {
    const pairs = (2 * size) << 5;
    this.size = size;
    this.basePenalty = size > 9 ? 48 : 32;
    this.bumpsPerFade = size > 9 ? 10 : 100;
    this.homes = Int32Array.from(unitsOf, (unit) => unit << 5);
    this.firstPlace = new Int32Array(pairs + 1);
    const places: number[] = [];
    for (let pair = 0; pair < pairs; pair++) {
      const start = (pair >> 5) * size;
      for (let i = start; i < start + size && (pair & 31) < size; i++) {
        if ((candidates[units[i]] >> (pair & 31)) & 1) places.push(units[i]);
      }
      this.firstPlace[pair + 1] = places.length;
    }
    this.places = new Int32Array(places);
    this.weight = new Int32Array(pairs).fill(BASE_WEIGHT);
    this.penalty = new Int32Array(cellCount << 5);
    for (let cell = 0; cell < cellCount; cell++) {
      for (let digit = 0; digit < size && candidates[cell] !== 0; digit++) {
        if (((candidates[cell] >> digit) & 1) === 0)
          this.penalty[(cell << 5) | digit] = this.basePenalty;
      }
    }
    this.tabu = new Int32Array(cellCount << 5);
    this.digits = new Int32Array(cellCount);
    this.where = new Int32Array((3 * size) << 5);
    this.count = new Int32Array(pairs);
    this.missing = new Int32Array(pairs);
    this.missingAt = new Int32Array(pairs);
  }

  /** Works on a grid whose boxes are complete, until it has weighed about `effort` swaps. */
  improve(cells: Cells, effort: number, random: Random): Cells {
    this.load(cells);
    for (let step = 1, spent = 0; spent < effort && this.missingCount > 0; step++) {
      spent += this.step(step, random) + this.size;
    }
    return cells.map((_, cell) => this.digits[cell] + 1);
  }

  private load(cells: Cells): void {
    const { homes, count, digits, where, size } = this;
    count.fill(0);
    this.tabu.fill(0);
    for (let cell = 0; cell < cells.length; cell++) {
      const digit = cells[cell] - 1;
      digits[cell] = digit;
      count[homes[cell * 3] | digit]++;
      count[homes[cell * 3 + 1] | digit]++;
      where[homes[cell * 3 + 2] | digit] = cell;
    }
    this.missingCount = 0;
    for (let pair = 0; pair < count.length; pair++) {
      if (count[pair] === 0 && (pair & 31) < size) this.markMissing(pair);
    }
  }

  private markMissing(pair: number): void {
    this.missingAt[pair] = this.missingCount;
    this.missing[this.missingCount++] = pair;
  }

  /**
   * Makes the best swap that brings a missing digit into its line, even if it is uphill. Returns
   * how many it weighed.
   */
  private step(step: number, random: Random): number {
    const { homes, count, digits, where, weight, penalty, tabu, places, firstPlace, missing } =
      this;
    let salt = random.nextUint32() | 0;
    let best = 0x7fffffff;
    let bestTo = -1;
    let bestFrom = -1;
    let weighed = 0;
    for (let m = 0; m < this.missingCount; m++) {
      const pair = missing[m];
      const digit = pair & 31;
      weighed += firstPlace[pair + 1] - firstPlace[pair];
      for (let i = firstPlace[pair]; i < firstPlace[pair + 1]; i++) {
        const to = places[i];
        const from = where[homes[to * 3 + 2] | digit];
        const other = digits[to];
        if (tabu[(to << 5) | digit] > step || tabu[(from << 5) | other] > step) continue;
        let change =
          penalty[(from << 5) | other] - penalty[(from << 5) | digit] - penalty[(to << 5) | other];
        for (let kind = 0; kind < 2; kind++) {
          const a = homes[to * 3 + kind];
          const b = homes[from * 3 + kind];
          // `count - 2 >> 31` is all ones for a count below 2.
          const sum =
            (weight[a | other] & ((count[a | other] - 2) >> 31)) +
            (weight[b | digit] & ((count[b | digit] - 2) >> 31)) -
            (weight[a | digit] & ((count[a | digit] - 1) >> 31)) -
            (weight[b | other] & ((count[b | other] - 1) >> 31));
          change += sum & (-(a ^ b) >> 31);
        }
        // The low byte breaks ties at random.
        salt = (Math.imul(salt, 0x2c9277b5) + 1) | 0;
        const rank = (change << 8) | (salt >>> 24);
        if (rank < best) {
          best = rank;
          bestTo = to;
          bestFrom = from;
        }
      }
    }
    if (best >= 0) this.bump();
    if (bestTo < 0) return weighed;
    const until = step + TENURE + 1 + ((salt >> 12) & 1);
    const digit = digits[bestFrom];
    this.put(bestFrom, digits[bestTo], until);
    this.put(bestTo, digit, until);
    return weighed;
  }

  private put(cell: number, digit: number, tabuUntil: number): void {
    const { homes, count, missing, missingAt } = this;
    const old = this.digits[cell];
    this.digits[cell] = digit;
    this.tabu[(cell << 5) | old] = tabuUntil;
    this.where[homes[cell * 3 + 2] | digit] = cell;
    for (let kind = 0; kind < 2; kind++) {
      const line = homes[cell * 3 + kind];
      if (--count[line | old] === 0) this.markMissing(line | old);
      if (count[line | digit]++ === 0) {
        const last = missing[--this.missingCount];
        missing[missingAt[line | digit]] = last;
        missingAt[last] = missingAt[line | digit];
      }
    }
  }

  /** Raises the weight of every present fault, and now and then lets all weights fade. */
  private bump(): void {
    const { weight, penalty, digits } = this;
    for (let m = 0; m < this.missingCount; m++) weight[this.missing[m]] += BUMP;
    for (let cell = 0; cell < digits.length; cell++) {
      const held = (cell << 5) | digits[cell];
      if (penalty[held] > 0) penalty[held] += BUMP;
    }
    if (++this.bumps % this.bumpsPerFade !== 0) return;
    fade(weight, BASE_WEIGHT);
    fade(penalty, this.basePenalty);
  }
}

function fade(weights: Int32Array, base: number): void {
  for (let i = 0; i < weights.length; i++) {
    if (weights[i] > base) weights[i] = base + (weights[i] - base) * FADE;
  }
}
