// The values of a usual round, each with the step that made it, so that nothing is traced back.
// A part is an index.
import { lowestBit } from '@games/core/bits';
import { isOneTile } from '../tables/subsets.ts';
import { PLUS, stepOf, TIMES, wholeQuotient } from './steps.ts';

/** The tables hold under 15,500 parts, and each target adds two at most. */
export const MAX_PARTS: number = 1 << 15;

/**
 * A table is three runs of parts. The last step of the first adds or subtracts a lone tile, and that
 * of the third multiplies or divides with one. The rest lie between.
 */
export interface Table {
  start: number;
  sumsEnd: number;
  productsStart: number;
  end: number;
}

export class Parts {
  readonly values: Int32Array = new Int32Array(MAX_PARTS);
  readonly steps: Int32Array = new Int32Array(MAX_PARTS);
  /** By the mask of the tiles. */
  readonly tables: Table[] = Array.from({ length: 64 }, () => ({
    start: 0,
    sumsEnd: 0,
    productsStart: 0,
    end: 0,
  }));
  /** Part 0 stands for none. */
  count = 1;
  /** By its low bits, the rest of a recent value and its mask. A repeat that it forgets is harmless. */
  private readonly recent = new Int32Array(4096);

  clear(): void {
    this.count = 1;
    this.recent.fill(0);
  }

  add(value: number, step: number): number {
    this.values[this.count] = value;
    this.steps[this.count] = step;
    return this.count++;
  }

  /** The tables of the smaller subsets must be there. */
  tabulate(mask: number, splits: readonly number[], tiles: readonly number[]): Table {
    const table = this.tables[mask];
    let lone = 0;
    while (lone < splits.length && isOneTile(splits[lone])) lone += 2;
    table.start = this.count;
    this.addSteps(mask, splits, 0, lone, PLUS);
    table.sumsEnd = this.count;
    if (splits.length === 0) this.add(tiles[lowestBit(mask)], 0);
    this.addSteps(mask, splits, lone, splits.length, PLUS);
    this.addSteps(mask, splits, lone, splits.length, TIMES);
    table.productsStart = this.count;
    this.addSteps(mask, splits, 0, lone, TIMES);
    table.end = this.count;
    return table;
  }

  /** Adds what `operator` and its inverse make of some splits. */
  private addSteps(
    mask: number,
    splits: readonly number[],
    from: number,
    to: number,
    operator: number,
  ): void {
    const { values, steps, recent, tables } = this;
    const adds = operator === PLUS;
    let count = this.count | 0;
    for (let split = from; split < to; split += 2) {
      const few = tables[splits[split]];
      const { start, end } = tables[splits[split + 1]];
      for (let i = few.start | 0; i < few.end; i++) {
        const a = values[i];
        if (a === 1 && !adds) continue;
        for (let j = start | 0; j < (end | 0); j++) {
          const b = values[j];
          const step = stepOf(i, j, operator);
          // Each result is written, and the end moves on only past a legal new one.
          const result = adds ? (a + b) | 0 : Math.imul(a, b);
          const inverse = adds ? Math.abs(a - b) : wholeQuotient(a, b);
          values[count] = result;
          steps[count] = step;
          count = (count + countIfNew(recent, mask, result)) | 0;
          values[count] = inverse;
          steps[count] = step | 1;
          count = (count + (countIfNew(recent, mask, inverse) & +(inverse > 0))) | 0;
        }
      }
    }
    this.count = count;
  }
}

function countIfNew(recent: Int32Array, mask: number, value: number): number {
  const slot = value & (recent.length - 1);
  const key = (value ^ slot) | mask;
  const isNew = +(recent[slot] !== key);
  recent[slot] = key;
  return isNew;
}
