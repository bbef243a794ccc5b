import type { Shape } from './shape.ts';
import { type Filler, grown, SLICE } from './slice.ts';
import { bestMask, isCommon } from './sparse-space.ts';
import { ValueIndex } from './value-index.ts';

const MAX_RARE_SHARE = 0.1;
const SPARSE_INDEX_SIZE = 1 << 15;
const BLOCK = 16;
const SC = 1;
const SD = 2;

/** Stamps the values of the splits of `total` whose first part is from `from` to `to` − 1. */
function markRange(
  values: Int32Array,
  seen: Int32Array,
  total: number,
  from: number,
  to: number,
  stamp: number,
): void {
  let a = from | 0;
  let b = (total - from) | 0;
  for (const end = (to - 3) | 0; a < end; a = (a + 4) | 0, b = (b - 4) | 0) {
    seen[values[a] ^ values[b]] = stamp;
    seen[values[(a + 1) | 0] ^ values[(b - 1) | 0]] = stamp;
    seen[values[(a + 2) | 0] ^ values[(b - 2) | 0]] = stamp;
    seen[values[(a + 3) | 0] ^ values[(b - 3) | 0]] = stamp;
  }
  for (; a < to; a++, b--) seen[values[a] ^ values[b]] = stamp;
}

/** The same for the first parts listed in `rare`, as pairs of a size and its value. */
function markRare(
  values: Int32Array,
  seen: Int32Array,
  total: number,
  rare: Int32Array,
  length: number,
  stamp: number,
): void {
  let i = 0;
  for (const end = (length - 7) | 0; i < end; i = (i + 8) | 0) {
    seen[values[(total - rare[i]) | 0] ^ rare[(i + 1) | 0]] = stamp;
    seen[values[(total - rare[(i + 2) | 0]) | 0] ^ rare[(i + 3) | 0]] = stamp;
    seen[values[(total - rare[(i + 4) | 0]) | 0] ^ rare[(i + 5) | 0]] = stamp;
    seen[values[(total - rare[(i + 6) | 0]) | 0] ^ rare[(i + 7) | 0]] = stamp;
  }
  for (; i < length; i += 2) seen[values[total - rare[i]] ^ rare[i + 1]] = stamp;
}

export class SplitFiller implements Filler {
  private readonly clears: Int32Array;
  private readonly shrinks: Int32Array;
  private readonly splits: Int32Array;
  private readonly unequal: boolean;
  private readonly shared: number;
  private readonly index = new ValueIndex();
  private span = 0;
  private seen = new Int32Array(0);
  private counts = new Int32Array(0);
  private common = new Uint8Array(0);
  private mask = 0;
  private rare = new Int32Array(64);
  private rareLength = 0;
  private nextReview = 0;
  private work = 0;

  constructor({ clears, shrinks, splits, unequal }: Shape) {
    this.clears = Int32Array.from(clears);
    this.shrinks = Int32Array.from(shrinks);
    this.splits = Int32Array.from(splits);
    this.unequal = unequal;
    this.shared = splits[splits.length - 1] - splits[0] < splits.length ? splits.length : 1;
    this.widen(4);
  }

  fill(values: Int32Array, from: number, to: number): number {
    this.work = this.index.work = 0;
    let heap = Math.max(from, 1);
    for (; heap < to && this.work + this.index.work < SLICE; heap++) {
      if (heap >= this.nextReview) this.review(values, heap);
      const value = this.valueOf(values, heap);
      values[heap] = value;
      if (value >= this.span) this.widen(2 * this.span);
      const key = 2 * value + ((heap + this.splits[0]) & 1);
      this.counts[key]++;
      if (this.mask !== 0 && this.common[key] === 0) this.addRare(heap, value);
    }
    return heap;
  }

  private widen(span: number): void {
    this.span = span;
    this.seen = grown(this.seen, span + 1);
    this.counts = grown(this.counts, 2 * span);
    this.classify();
  }

  private classify(): void {
    this.common = Uint8Array.from(
      { length: 2 * this.span + 2 },
      (_, key) => +isCommon(key, this.mask),
    );
  }

  private addRare(heap: number, value: number): void {
    if (this.rareLength === this.rare.length) this.rare = grown(this.rare, 2 * this.rareLength);
    this.rare[this.rareLength++] = heap;
    this.rare[this.rareLength++] = value;
  }

  private review(values: Int32Array, heap: number): void {
    const { splits } = this;
    const best = bestMask(
      this.counts,
      !this.unequal && splits.every((take) => (take - splits[0]) % 2 === 0),
    );
    const mask = best.rare < MAX_RARE_SHARE * heap ? best.bits : 0;
    if (mask !== this.mask) {
      this.mask = mask;
      this.classify();
      this.rareLength = 0;
      for (let size = 1; mask !== 0 && size < heap; size++) {
        const key = 2 * values[size] + ((size + splits[0]) & 1);
        if (this.common[key] === 0) this.addRare(size, values[size]);
      }
      for (let i = this.shared - 1; i > 0; i--)
        this.markRare(values, heap - splits[i], heap + this.shared - 1 - i);
    }
    this.index.rebuild(values, mask === 0 ? heap : Math.min(heap, SPARSE_INDEX_SIZE), this.span);
    this.nextReview = heap + 32 + (mask === 0 ? Math.ceil(4 * Math.sqrt(heap)) : heap >> 2);
  }

  private markRare(values: Int32Array, total: number, stamp: number): void {
    const { rare, seen } = this;
    let length = this.rareLength;
    while (length > 0 && rare[length - 2] >= total) length -= 2;
    const zero = seen[0];
    markRare(values, seen, total, rare, length, stamp);
    if (this.unequal) seen[0] = zero;
    this.work += length >> 1;
  }

  private markSplits(values: Int32Array, heap: number, from: number, to: number): void {
    const { splits, shared } = this;
    for (let i = 0; i < splits.length; i += shared) {
      const total = heap - splits[i];
      markRange(
        values,
        this.seen,
        total,
        from,
        Math.min(to, this.halfway(total)),
        heap + shared - 1,
      );
      this.work += to - from;
    }
  }

  private halfway(total: number): number {
    return (total + (this.unequal ? 1 : 2)) >> 1;
  }

  private valueOf(values: Int32Array, heap: number): number {
    const { clears, shrinks, splits, shared, seen, common } = this;
    for (let i = 0; i < splits.length; i += shared)
      this.markRare(values, heap - splits[i], heap + shared - 1);
    for (let i = 0; i < clears.length; i++)
      if (clears[i] === heap && seen[0] < heap) seen[0] = heap;
    for (let i = 0; i < shrinks.length && shrinks[i] < heap; i++) {
      const value = values[heap - shrinks[i]];
      if (seen[value] < heap) seen[value] = heap;
    }
    const parity = (heap + splits[0]) & 1;
    const bulk = this.span * (this.mask === 0 ? SD : SC);
    let scanned = 1;
    for (let value = 0; ; value++) {
      if (seen[value] >= heap) continue;
      this.work += 32;
      if (common[2 * value + parity] === 1) return value;
      while (scanned < bulk && seen[value] < heap) {
        this.markSplits(values, heap, scanned, scanned + BLOCK);
        scanned += BLOCK;
      }
      if (seen[value] < heap && !this.search(values, heap, value)) return value;
    }
  }

  private search(values: Int32Array, heap: number, value: number): boolean {
    const { splits, index, seen } = this;
    for (let i = 0; i < splits.length; i++) {
      const total = heap - splits[i];
      if (index.hasSplit(values, total, value, this.unequal && total % 2 === 0 ? total >> 1 : 0)) {
        seen[value] = heap + Math.max(0, this.shared - 1 - i);
        return true;
      }
    }
    for (let i = 0; i < splits.length; i++) {
      const total = heap - splits[i];
      const end = Math.min(total - index.end + 1, this.halfway(total));
      for (let a = 1; a < end; a++) {
        if ((values[a] ^ values[total - a]) === value) {
          this.work += a;
          return true;
        }
      }
      this.work += Math.max(end, 0);
    }
    return false;
  }
}
