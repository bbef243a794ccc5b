import { lowestBit } from '@games/core/bits';
import type { Geometry } from '../../grid/geometry.ts';
import { commonPeers } from '../rules/peers.ts';
import type { Propagator, Store } from './store.ts';

// By open cell of the cage at work. No propagator pauses, so all can share these.
// Loops read them through locals, since a bundler turns each into a `var` that V8 must reload.
const PLACES = /* @__PURE__ */ new Int32Array(16);
const MARKS = /* @__PURE__ */ new Int32Array(16);
const TRIAL = /* @__PURE__ */ new Int32Array(16);
const SUPPORT = /* @__PURE__ */ new Int32Array(16);

/**
 * Follows naked and hidden singles among `count` open cells that hold exactly `digits`. Returns 0 if
 * they cannot, `digits` if there is no single, and else -1, having added to the support.
 */
function tryCombination(count: number, digits: number): number {
  const marks = MARKS;
  const trial = TRIAL;
  const support = SUPPORT;
  let once = 0;
  let twice = 0;
  let singles = 0;
  let starved = 0;
  for (let at = 0; at < count; at++) {
    const left = marks[at] & digits;
    // All ones if at most one digit is left. A branch here would be mispredicted half the time.
    const isSingle = ((left & (left - 1)) - 1) >> 31;
    starved |= isSingle & ((left & ~singles) - 1);
    singles |= left & isSingle;
    twice |= once & left;
    once |= left;
    trial[at] = left;
  }
  if (once !== digits || starved < 0) return 0;
  if (singles === 0 && twice === digits) return digits;
  // A single that no other cell lists is settled.
  while ((singles & twice) !== 0 || (digits & ~twice & ~singles) !== 0) {
    const lone = digits & ~twice;
    const taken = singles;
    once = twice = singles = 0;
    for (let at = 0; at < count; at++) {
      let left = trial[at];
      if (left & lone) {
        left &= lone;
        if (left & (left - 1)) return 0;
      } else if (left & (left - 1)) left &= ~taken;
      if ((left & (left - 1)) === 0) {
        if ((left & ~singles) === 0) return 0;
        singles |= left;
      }
      twice |= once & left;
      once |= left;
      trial[at] = left;
    }
    if (once !== digits) return 0;
  }
  for (let at = 0; at < count; at++) support[at] |= trial[at];
  return -1;
}

/**
 * Different digits that form one of a list of combinations. The live combinations are a sparse set:
 * they come first in the list, and only their number is part of the search state.
 */
export class CagePropagator implements Propagator {
  /** Its place in the store's list. */
  index = 0;
  private readonly combinations: number[];
  /** By a set of the cage's cells: the other cells that see them all. Filled on demand. */
  private readonly watchers: (number[] | undefined)[] = [];

  /** @param slot - Holds the number of live combinations; the next, the digits that all must have. */
  constructor(
    private readonly geometry: Geometry,
    readonly cells: readonly number[],
    combinations: readonly number[],
    readonly slot: number,
  ) {
    this.combinations = combinations.slice();
  }

  /** Learns that these digits are somewhere in the cage. */
  demand(store: Store, digits: number): void {
    if ((digits & ~store.state[this.slot + 1]) === 0) return;
    store.state[this.slot + 1] |= digits;
    store.wake(this.index);
  }

  /** The two sides of a guess: the first live combination is the right one, or it is not. */
  decide(store: Store, isFirst: boolean): void {
    const { state } = store;
    state[this.slot] = isFirst ? 1 : this.drop(0, state[this.slot]);
    store.wake(this.index);
  }

  private drop(at: number, live: number): number {
    const { combinations } = this;
    const dropped = combinations[at];
    combinations[at] = combinations[live - 1];
    combinations[live - 1] = dropped;
    return live - 1;
  }

  run(store: Store): boolean {
    const marks = MARKS;
    const support = SUPPORT;
    const positions = PLACES;
    const { cells, combinations, slot } = this;
    const { state } = store;
    let count = 0;
    let fixed = 0;
    let union = 0;
    for (let at = 0; at < cells.length; at++) {
      const digits = state[cells[at]];
      union |= digits;
      if ((digits & (digits - 1)) === 0) fixed |= digits;
      else {
        positions[count] = at;
        support[count] = 0;
        marks[count++] = digits;
      }
    }
    const demanded = fixed | state[slot + 1];
    let live = state[slot];
    let common = union;
    let anywhere = 0;
    for (let at = live - 1; at >= 0; at--) {
      const digits = combinations[at];
      const possible = ((demanded & ~digits) | (digits & ~union)) === 0;
      const open = digits ^ fixed;
      const verdict = !possible ? 0 : count === 0 ? -1 : tryCombination(count, open);
      if (verdict === 0) live = this.drop(at, live);
      else common &= digits;
      if (verdict > 0) anywhere |= verdict;
    }
    if (live === 0) return false;
    state[slot] = live;
    state[slot + 1] = common;
    for (let at = 0; at < count; at++) {
      marks[at] &= support[at] | anywhere;
      store.keep(cells[positions[at]], marks[at]);
    }
    store.rest(this.index);
    return this.point(store, count, common & ~fixed);
  }

  /** A digit that the cage must hold leaves every cell that sees all its places. */
  private point(store: Store, count: number, needed: number): boolean {
    const marks = MARKS;
    const positions = PLACES;
    for (let rest = needed; rest !== 0; rest &= rest - 1) {
      const shift = lowestBit(rest);
      let places = 0;
      for (let at = 0; at < count; at++) places |= ((marks[at] >> shift) & 1) << positions[at];
      if ((places & (places - 1)) === 0) continue;
      const watchers = this.watchers[places] ?? this.findWatchers(places);
      for (let at = 0; at < watchers.length; at++) {
        if (!store.keep(watchers[at], ~(1 << shift))) return false;
      }
    }
    return true;
  }

  private findWatchers(places: number): number[] {
    const seen = this.cells.filter((_, at) => (places >> at) & 1);
    const watchers = commonPeers(this.geometry, seen).filter((cell) => !this.cells.includes(cell));
    this.watchers[places] = watchers;
    return watchers;
  }
}
