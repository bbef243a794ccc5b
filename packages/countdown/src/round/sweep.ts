// Every target of a usual round: the forward pass, without its generality.
import type { Rules, TargetRange } from '../rules/constraints.ts';
import { isOneTile, type Subsets } from '../tables/subsets.ts';
import { QUICK_TILES } from '../tables/tables.ts';
import { Parts, type Table } from './parts.ts';
import { nextMarked, OVER, PLUS, resultOf, stepOf, TIMES, wholeQuotient } from './steps.ts';

export const TARGETS = 1024;
/** Subsets of up to this many tiles get a table. */
const TABLED_TILES = 4;
const LOW_BITS = (1 << 15) - 1;

export class Sweep {
  readonly parts: Parts = new Parts();
  /** By target, the part that makes it in the fewest tiles, or 0. */
  readonly makers: Int32Array = new Int32Array(TARGETS);
  /** By its low bits, whether a value may be a missing target. It is exact below `TARGETS`. */
  private readonly missing = new Uint8Array(LOW_BITS + 1);
  /** Likewise, whether one step with the last tile may turn it into one. */
  private readonly preimages = new Uint8Array(LOW_BITS + 1);
  /** The part of the sixth tile while the values of the other five are tried, and otherwise 0. */
  private lastTile = 0;

  /** Returns the targets that are reached, ascending. */
  run({ tiles, maxTiles }: Rules, subsets: Subsets, { min, max }: TargetRange): number[] {
    const { parts, makers } = this;
    parts.clear();
    makers.fill(0);
    this.missing.fill(0, 0, TARGETS).fill(1, min, max + 1);
    for (let size = 1; size <= maxTiles; size++) {
      for (const mask of subsets.bySize[size]) {
        const splits = subsets.splitsOf(mask);
        if (size <= TABLED_TILES) this.takeAll(parts.tabulate(mask, splits, tiles));
        else if (size < QUICK_TILES) this.trySplits(splits, 0);
        else this.trySplits(splits, this.tryLastTiles(splits, subsets));
      }
    }
    const targets: number[] = [];
    for (let target = min | 0; target <= max; target++) if (makers[target]) targets.push(target);
    return targets;
  }

  private isMissing(value: number): boolean {
    return this.missing[value & LOW_BITS] !== 0 && value < TARGETS;
  }

  private take(part: number): void {
    const value = this.parts.values[part];
    this.missing[value] = 0;
    this.makers[value] = part;
  }

  private takeAll({ start, end }: Table): void {
    const { values } = this.parts;
    for (let part = start; part < end; part++) if (this.isMissing(values[part])) this.take(part);
  }

  /** Meets each lone tile in the middle, since five tiles have no table. Returns the next split. */
  private tryLastTiles(splits: readonly number[], subsets: Subsets): number {
    const { parts, missing, preimages } = this;
    const open: number[] = [];
    for (let target = 1; target < TARGETS; target++) if (missing[target]) open.push(target);
    let split = 0;
    for (; split < splits.length && isOneTile(splits[split]); split += 2) {
      this.lastTile = parts.tables[splits[split]].start;
      const tile = parts.values[this.lastTile];
      preimages.fill(0);
      for (const target of open) {
        if (missing[target] === 0) continue;
        preimages[(target + tile) & LOW_BITS] = preimages[Math.imul(target, tile) & LOW_BITS] = 1;
        // Where a step is illegal, the sum is marked again.
        preimages[(Math.abs(target - tile) || target + tile) & LOW_BITS] = 1;
        preimages[(wholeQuotient(target, tile) || target + tile) & LOW_BITS] = 1;
      }
      this.trySplits(subsets.splitsOf(splits[split + 1]), 0);
    }
    this.lastTile = 0;
    return split;
  }

  private trySplits(splits: readonly number[], from: number): void {
    const { tables } = this.parts;
    for (let split = from; split < splits.length; split += 2) {
      const few = tables[splits[split]];
      const many = tables[splits[split + 1]];
      // The splits with a lone tile come first. A later step is left out if, regrouped, it could
      // end with one: a sum where either side has a lone term, or a product where both have a lone
      // factor.
      const terms = isOneTile(splits[split]) ? many.start : many.sumsEnd;
      for (let i = few.sumsEnd; i < few.end; i++) this.trySteps(i, PLUS, terms, many.end);
      for (let i = few.start; i < few.end; i++) {
        this.trySteps(i, TIMES, many.start, i < few.productsStart ? many.end : many.productsStart);
      }
    }
  }

  /** Tries an operator and its inverse between one part and a run of others. */
  private trySteps(part: number, operator: number, from: number, to: number): void {
    const { values } = this.parts;
    const filter = this.lastTile === 0 ? this.missing : this.preimages;
    const a = values[part];
    // Multiplying or dividing by 1 only wastes tiles.
    if (a === 1 && operator === TIMES) return;
    for (let other = from; ; other++) {
      other = nextMarked(filter, a, operator, values, other, to);
      if (other === to) return;
      const step = stepOf(part, other, operator);
      const result = resultOf(a, operator, values[other]);
      if (filter[result & LOW_BITS]) this.offer(result, step);
      const inverse = resultOf(a, operator + 1, values[other]);
      if (filter[inverse & LOW_BITS] && inverse > 0) this.offer(inverse, step + 1);
    }
  }

  private offer(value: number, step: number): void {
    const { parts, lastTile } = this;
    if (lastTile === 0) {
      if (value < TARGETS) this.take(parts.add(value, step));
      return;
    }
    for (let operator = PLUS, part = 0; operator <= OVER; operator++) {
      const result = resultOf(value, operator, parts.values[lastTile]);
      if (!this.isMissing(result)) continue;
      part ||= parts.add(value, step);
      this.take(parts.add(result, stepOf(part, lastTile, operator)));
    }
  }
}
