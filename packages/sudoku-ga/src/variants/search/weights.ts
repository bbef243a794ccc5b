import { popcount } from '@games/core/bits';
import type { Propagator, Store } from './store.ts';

/** What a clue is worth at the start, shared among its cells. A cell with none has 1. */
const CLUE_WEIGHT = 10;
/** What a contradiction adds, shared among the cells that were fixed on the way to it. */
const PATH_BLAME = 2;
/** What it adds to each cell of the rule that failed, unless that is as long as a row. */
const CULPRIT_BLAME = 0.2;
const LONGEST_CULPRIT = 8;

/** How much each cell has had to do with contradictions, recent ones most. */
export class ConflictWeights {
  readonly weights: Float64Array;
  /** What blame is multiplied by. It grows by `growth` with each contradiction, which is cheaper than shrinking every weight. */
  bump = 1;

  constructor(
    cellCount: number,
    clues: readonly Propagator[],
    private readonly growth: number,
  ) {
    this.weights = new Float64Array(cellCount).fill(1);
    for (const { cells } of clues) this.add(cells, CLUE_WEIGHT / cells.length);
  }

  add(cells: readonly number[], amount: number): void {
    for (let at = 0; at < cells.length; at++) this.weights[cells[at]] += amount * this.bump;
  }

  /** The open cell with the most weight for the fewest candidates, or -1 if all are fixed. */
  heaviest(state: Int32Array): number {
    const { weights } = this;
    let best = 0;
    let chosen = -1;
    for (let cell = 0; cell < weights.length; cell++) {
      const digits = state[cell];
      if ((digits & (digits - 1)) === 0) continue;
      const count = popcount(digits);
      if (weights[cell] < best * count) continue;
      best = weights[cell] / count;
      chosen = cell;
    }
    return chosen;
  }

  /** Takes in the contradiction that the store has just met. */
  learn({ fixed, fixedCount, culprit }: Store): void {
    const { weights } = this;
    const share = (PATH_BLAME * this.bump) / fixedCount;
    for (let at = 0; at < fixedCount; at++) weights[fixed[at]] += share;
    if (culprit !== null && culprit.cells.length <= LONGEST_CULPRIT)
      this.add(culprit.cells, CULPRIT_BLAME);
    this.bump *= this.growth;
    if (this.bump < 1e100) return;
    for (let cell = 0; cell < weights.length; cell++) weights[cell] /= this.bump;
    this.bump = 1;
  }
}
