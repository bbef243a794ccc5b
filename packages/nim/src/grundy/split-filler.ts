import { markListed, markRange } from './marks.ts';
import type { Shape } from './shape.ts';
import { type Filler, grown, SLICE } from './slice.ts';
import { SparseSpace } from './sparse-space.ts';

/** How many list entries, or splits, are marked between two looks at what is still missing. */
const PROBE_BLOCK = 32;
const SCAN_BLOCK = 256;

/**
 * Fills the table of a rule that can split a heap. `seen[value]` is the last heap known to have an
 * option of that value, so it never needs clearing.
 */
export class SplitFiller implements Filler {
  private readonly clears: Int32Array;
  private readonly shrinks: Int32Array;
  private readonly splits: Int32Array;
  private readonly unequal: boolean;
  /**
   * How many heaps in a row one marking serves. When the takes that split are consecutive, as in
   * Kayles, the total left by the first take is left by the second take from the next heap.
   */
  private readonly shared: number;
  private readonly space: SparseSpace;
  private seen = new Int32Array(2);
  /** The same for {@link scanFrom}, whose marks hold for one heap and must not replace later ones. */
  private scanned = new Int32Array(2);
  private nextReview = 32;
  private work = 0;

  constructor(shape: Shape) {
    const { clears, shrinks, splits } = shape;
    this.clears = new Int32Array(clears);
    this.shrinks = new Int32Array(shrinks);
    this.splits = new Int32Array(splits);
    this.unequal = shape.unequal;
    this.shared = splits[splits.length - 1] - splits[0] < splits.length ? splits.length : 1;
    this.space = new SparseSpace(shape);
  }

  fill(values: Int32Array, from: number, to: number): number {
    const { space } = this;
    let heap = Math.max(from, 1);
    if (heap >= this.nextReview) this.review(values, heap);
    const end = Math.min(to, this.nextReview);
    for (this.work = 0; heap < end && this.work < SLICE; heap++) {
      const value = this.leastMissing(values, heap);
      values[heap] = value;
      space.add(heap, value);
      if (space.span >= this.seen.length) {
        this.seen = grown(this.seen, space.span + 1);
        this.scanned = new Int32Array(space.span + 1);
      }
      this.work += 32 + value + this.shrinks.length;
    }
    return heap;
  }

  private review(values: Int32Array, heap: number): void {
    this.space.review(values, heap);
    this.nextReview = heap + 32 + (heap >> 2);
    // What earlier heaps marked for this one went by the old mask.
    for (let i = this.shared - 1; i > 0; i--) {
      this.markCommon(values, heap - this.splits[i], heap + this.shared - 1 - i);
    }
  }

  /** The first part of a split of `total` is below this. */
  private halfway(total: number): number {
    return (total + (this.unequal ? 1 : 2)) >> 1;
  }

  /** Marks every common value that a split of `total` has, and some rare ones. */
  private markCommon(values: Int32Array, total: number, stamp: number): void {
    const { mask, rare } = this.space;
    if (mask === 0) {
      markRange(values, this.seen, total, 1, this.halfway(total), stamp);
      this.work += Math.max(total, 0) >> 1;
      return;
    }
    let length = this.space.rareLength;
    while (length > 0 && rare[length - 2] >= total) length -= 2;
    markListed(values, this.seen, total, rare, 0, length, stamp);
    this.work += length >> 1;
  }

  private hasSplit(values: Int32Array, total: number, wanted: number): boolean {
    const end = this.halfway(total);
    let part = 1;
    while (part < end && (values[part] ^ values[total - part]) !== wanted) part++;
    this.work += part;
    return part < end;
  }

  private leastMissing(values: Int32Array, heap: number): number {
    const { clears, shrinks, splits, shared, seen, space } = this;
    const stamp = heap + shared - 1;
    for (let i = 0; i < splits.length; i += shared)
      this.markCommon(values, heap - splits[i], stamp);
    for (let i = 0; i < shrinks.length && shrinks[i] < heap; i++) {
      const value = values[heap - shrinks[i]];
      seen[value] = Math.max(seen[value], heap);
    }
    for (let i = 0; i < clears.length; i++)
      if (clears[i] === heap) seen[0] = Math.max(seen[0], heap);
    // The lists may pair a heap with itself, so where that is no move their 0 means nothing.
    if (this.unequal && !this.hasSplit(values, heap, 0)) return 0;

    const { common, probes } = space;
    const parity = space.keyOf(heap, 0);
    let probed = 0;
    for (let value = this.unequal ? 1 : 0; ; value++) {
      if (seen[value] >= heap) continue;
      if (common[2 * value + parity] === 1) {
        this.work += probed >> 1;
        return value;
      }
      while (seen[value] < heap && probed < probes.length) {
        const next = Math.min(probed + PROBE_BLOCK, probes.length);
        markListed(values, seen, heap - splits[0], probes, probed, next, stamp);
        probed = next;
      }
      if (seen[value] < heap) return this.scanFrom(values, heap, value);
    }
  }

  /** The slow way, for when the probes miss a rare value: all splits, until the least missing is common. */
  private scanFrom(values: Int32Array, heap: number, missed: number): number {
    const { splits, seen, scanned, space } = this;
    const end = this.halfway(heap - splits[0]);
    let value = missed;
    for (
      let from = 1;
      from < end && space.common[space.keyOf(heap, value)] === 0;
      from += SCAN_BLOCK
    ) {
      for (let i = 0; i < splits.length; i++) {
        const total = heap - splits[i];
        const to = Math.min(from + SCAN_BLOCK, this.halfway(total));
        markRange(values, scanned, total, from, to, heap);
      }
      this.work += SCAN_BLOCK * splits.length;
      while (seen[value] >= heap || scanned[value] === heap) value++;
    }
    return value;
  }
}
