/**
 * The heaps below `end`, grouped by value, for finding a split of one given value. A split of value
 * v has parts of values x and x ^ v, and going through the heaps of the scarcer one is enough.
 */
export class ValueIndex {
  /** The heaps from 1 to `end` − 1 are indexed. */
  end = 1;
  /** Probes made, for the caller's accounts. */
  work = 0;
  private heaps = new Int32Array(0);
  private starts = new Int32Array(0);
  /** The values, most frequent first, and the place of each in that order. */
  private order = new Int32Array(0);
  private ranks = new Int32Array(0);
  private used = 0;

  /** `span` is a power of two above every value. */
  rebuild(values: Int32Array, end: number, span: number): void {
    const starts = new Int32Array(span + 1);
    for (let heap = 1; heap < end; heap++) starts[values[heap]]++;
    if (this.order.length !== span) {
      this.order = Int32Array.from({ length: span }, (_, value) => value);
      this.ranks = new Int32Array(span);
    }
    const { order, ranks } = this;
    order.sort((a, b) => starts[b] - starts[a]);
    this.used = 0;
    for (let rank = 0; rank < span; rank++) {
      ranks[order[rank]] = rank;
      if (starts[order[rank]] > 0) this.used++;
    }
    for (let value = 1; value <= span; value++) starts[value] += starts[value - 1];
    if (this.heaps.length < end) this.heaps = new Int32Array(2 * end);
    const { heaps } = this;
    for (let heap = end - 1; heap >= 1; heap--) heaps[--starts[values[heap]]] = heap;
    this.starts = starts;
    this.end = end;
    this.work += 4 * end + 40 * span;
  }

  /**
   * Looks for two heaps that add up to `total` and whose values xor to `wanted`, neither of size
   * `barred`. It finds every such pair of indexed heaps, and some others.
   */
  hasSplit(values: Int32Array, total: number, wanted: number, barred: number): boolean {
    const { heaps, starts, order, ranks, used } = this;
    if (wanted >= order.length) return false;
    let work = 0;
    for (let rank = 0; rank < used; rank++) {
      const frequent = order[rank];
      const scarce = frequent ^ wanted;
      if (ranks[scarce] < rank) continue;
      const first = starts[scarce];
      const last = starts[scarce + 1];
      for (let i = first; i < last; i++) {
        const heap = heaps[i];
        if (heap >= total) break;
        if (values[total - heap] === frequent && heap !== barred) {
          this.work += work + 2 * (rank + i - first) + 16;
          return true;
        }
      }
      work += 2 * (last - first);
    }
    this.work += work + 4 * used;
    return false;
  }
}
