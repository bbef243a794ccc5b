import { lowestBit } from '@games/core/bits';
import type { Geometry } from '../../grid/geometry.ts';
import type { Propagator, Store } from './store.ts';
import { ConflictWeights } from './weights.ts';

const GROWTH = 1.003;
/** What a contradiction adds to the candidates that were placed on the way to it, between them. */
const PATH_BLAME = 12;
/** A digit's share of the blame is a moving average that keeps this much at each contradiction. */
const DIGIT_MEMORY = 0.995;
/** The least that a digit's factor can sink to. */
const DIGIT_FLOOR = 0.47;

/**
 * How much each candidate has had to do with contradictions: by its cell, by its digit, and itself.
 * The digit counts because thermometers, renbans and sandwiches are decided by the 1s and the 9s.
 */
export class Activity {
  readonly cells: ConflictWeights;
  /** At `16 * cell + digit - 1`. */
  private readonly candidates: Float64Array;
  /** A factor for each digit, from 0. Their mean is 1. */
  private readonly digits: Float64Array;
  private readonly ranking: Int32Array;

  constructor({ size, cellCount }: Geometry, clues: readonly Propagator[]) {
    this.cells = new ConflictWeights(cellCount, clues, GROWTH);
    this.candidates = new Float64Array(16 * cellCount);
    this.digits = new Float64Array(size).fill(1);
    this.ranking = new Int32Array(cellCount).map((_, cell) => cellCount - 1 - cell);
  }

  /** The activity of a candidate, whose digit counts from 0. */
  of(cell: number, digit: number): number {
    return (this.cells.weights[cell] + this.candidates[16 * cell + digit]) * this.digits[digit];
  }

  /** All cells, the heaviest first. An insertion sort, since little changes from guess to guess. */
  rankCells(): Int32Array {
    const { ranking } = this;
    const { weights } = this.cells;
    for (let next = 1; next < ranking.length; next++) {
      const cell = ranking[next];
      let at = next;
      for (; at > 0 && weights[ranking[at - 1]] < weights[cell]; at--)
        ranking[at] = ranking[at - 1];
      ranking[at] = cell;
    }
    return ranking;
  }

  /** Takes in the contradiction that the store has just met. */
  learn(store: Store): void {
    const { cells, candidates, digits } = this;
    const { state, fixed, fixedCount } = store;
    const { bump } = cells;
    const fresh = 1 - DIGIT_MEMORY;
    const digitShare = (fresh * (1 - DIGIT_FLOOR) * digits.length) / fixedCount;
    for (let digit = 0; digit < digits.length && fixedCount > 0; digit++) {
      digits[digit] = DIGIT_MEMORY * digits[digit] + fresh * DIGIT_FLOOR;
    }
    for (let at = 0; at < fixedCount; at++) {
      const digit = lowestBit(state[fixed[at]]);
      candidates[16 * fixed[at] + digit] += (PATH_BLAME * bump) / fixedCount;
      digits[digit] += digitShare;
    }
    cells.learn(store);
    // The cells' weights were scaled down, lest they overflow.
    if (cells.bump < bump) for (let at = 0; at < candidates.length; at++) candidates[at] /= bump;
  }
}
