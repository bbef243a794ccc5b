import { LANES } from './marks.ts';

/**
 * For each value, the last heap known to have an option of that value, so it never needs clearing.
 * With several lanes, consecutive heaps use different ones and can be marked in advance.
 */
export class Seen {
  /** The lanes, end to end. */
  all = new Int32Array(0);
  private lanes: Int32Array[];

  constructor(ahead: boolean) {
    this.lanes = Array.from({ length: ahead ? LANES : 1 }, () => this.all);
    this.widen(1);
  }

  laneOf(heap: number): Int32Array {
    return this.lanes[heap & (this.lanes.length - 1)];
  }

  /** Makes room for the values up to `span`, a power of two, and keeps the marks. */
  widen(span: number): void {
    const stride = 2 * span;
    this.all = new Int32Array(stride * this.lanes.length);
    this.lanes = this.lanes.map((old, lane) => {
      this.all.set(old, lane * stride);
      return this.all.subarray(lane * stride, (lane + 1) * stride);
    });
  }
}
