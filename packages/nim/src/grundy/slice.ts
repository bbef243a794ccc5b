/** About a millisecond of inner-loop steps. */
export const SLICE = 500_000;

/** Computes Grundy values in order. It keeps state, so each table has its own. */
export interface Filler {
  /** Fills one slice of `values` from heap `from`, stopping before `to`. Returns the next heap. */
  fill(values: Int32Array, from: number, to: number): number;
}

export function grown(array: Int32Array, length: number): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(length);
  larger.set(array);
  return larger;
}
