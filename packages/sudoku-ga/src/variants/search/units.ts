// What follows from a unit holding every digit: hidden singles, and locked candidates.
import type { CagePropagator } from './cage.ts';
import type { Propagator, Store } from './store.ts';

export class HiddenSingles implements Propagator {
  constructor(readonly cells: readonly number[]) {}

  run(store: Store): boolean {
    const { cells } = this;
    const { state } = store;
    let once = 0;
    let twice = 0;
    let fixed = 0;
    for (let at = 0; at < cells.length; at++) {
      const digits = state[cells[at]];
      twice |= once & digits;
      once |= digits;
      fixed |= digits & (((digits & (digits - 1)) - 1) >> 31);
    }
    if (once !== (1 << cells.length) - 1) return false;
    const lone = once & ~twice & ~fixed;
    if (lone === 0) return true;
    for (let at = 0; at < cells.length; at++) {
      const digits = state[cells[at]] & lone;
      if (digits & (digits - 1)) return false;
      if (digits !== 0) store.keep(cells[at], digits);
    }
    return true;
  }
}

// No propagator pauses, so all can share this.
const SEGMENTS = /* @__PURE__ */ new Int32Array(16);

/** Where a unit meets another unit or a cage. */
export interface Crossing {
  readonly shared: readonly number[];
  /** The other's cells outside the unit. */
  readonly beyond: readonly number[];
  readonly cage: CagePropagator | null;
}

/**
 * Locked candidates in any shape. A digit that the unit can hold only where it meets another
 * leaves the rest of that other, and is in every combination of a cage.
 */
export class Crossings implements Propagator {
  /** The unit's cells that are in none of the crossings. */
  private readonly others: readonly number[];

  /**
   * @param crossings - No two share a cell.
   * @param slot - Holds the digits that were dealt with.
   */
  constructor(
    readonly cells: readonly number[],
    private readonly crossings: readonly Crossing[],
    private readonly slot: number,
  ) {
    this.others = cells.filter((cell) => !crossings.some(({ shared }) => shared.includes(cell)));
  }

  run(store: Store): boolean {
    const segments = SEGMENTS;
    const { crossings, others, slot } = this;
    const { state } = store;
    let once = 0;
    let twice = state[slot];
    for (let at = 0; at < others.length; at++) twice |= state[others[at]];
    for (let index = 0; index < crossings.length; index++) {
      const { shared } = crossings[index];
      let digits = 0;
      for (let at = 0; at < shared.length; at++) digits |= state[shared[at]];
      segments[index] = digits;
      twice |= once & digits;
      once |= digits;
    }
    const locked = once & ~twice;
    if (locked === 0) return true;
    state[slot] |= locked;
    for (let index = 0; index < crossings.length; index++) {
      const digits = segments[index] & locked;
      if (digits === 0) continue;
      const { beyond, cage } = crossings[index];
      cage?.demand(store, digits);
      for (let at = 0; at < beyond.length; at++) if (!store.keep(beyond[at], ~digits)) return false;
    }
    return true;
  }
}
