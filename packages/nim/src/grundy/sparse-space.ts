import { popcount } from '@games/core/internal';

/**
 * A split of the heaps into common and rare. Give each heap the key `2 × value + parity`, where
 * `parity` is that of the heap plus a take. A heap is common if its key has an odd number of the
 * mask's bits. Splits into two common heaps then never give a common heap's value.
 */
export interface Mask {
  readonly bits: number;
  /** How many of the counted heaps it makes rare. */
  readonly rare: number;
}

export function isCommon(key: number, bits: number): boolean {
  return (popcount(key & bits) & 1) === 1;
}

/**
 * The mask with the fewest rare heaps, from the number of heaps with each key. The Walsh-Hadamard
 * transform gives rare minus common for every mask at once.
 */
export function bestMask(counts: Int32Array, mayUseParity: boolean): Mask {
  const excess = counts.slice();
  for (let half = 1; half < excess.length; half *= 2) {
    for (let block = 0; block < excess.length; block += 2 * half) {
      for (let i = block; i < block + half; i++) {
        const other = excess[i + half];
        excess[i + half] = excess[i] - other;
        excess[i] += other;
      }
    }
  }
  let bits = 0;
  for (let mask = 2; mask < excess.length; mask += mayUseParity ? 1 : 2) {
    if (excess[mask] < excess[bits]) bits = mask;
  }
  return { bits, rare: (excess[0] + excess[bits]) / 2 };
}
