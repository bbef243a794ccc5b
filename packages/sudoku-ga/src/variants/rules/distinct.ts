// Régin's all-different filter, on bit masks: find one matching of cells to digits, then keep the
// candidates that lie on an alternating cycle, or on a path to an unused digit.
import { lowestBit } from '@games/core/bits';
import { isSingle } from './digits.ts';

// The matching at work: each digit's cell, and each cell's digit as a mask. None is ever paused.
const OWNERS = /* @__PURE__ */ new Int32Array(16);
const HELD = /* @__PURE__ */ new Int32Array(16);
let free = 0;
let seen = 0;

/** Finds a cell a digit within `allowed`, moving others on along an augmenting path. */
function seat(marks: readonly number[], allowed: number, cell: number): boolean {
  let digit = marks[cell] & free & -(marks[cell] & free);
  free ^= digit;
  for (let rest = marks[cell] & allowed & ~seen; digit === 0; rest &= ~seen) {
    if (rest === 0) return false;
    seen |= rest & -rest;
    if (seat(marks, allowed, OWNERS[lowestBit(rest)])) digit = rest & -rest;
  }
  OWNERS[lowestBit(digit)] = cell;
  HELD[cell] = digit;
  return true;
}

/** Gives each cell a digit of its own within `allowed`, if that can be done. */
function match(marks: readonly number[], allowed: number): boolean {
  free = allowed;
  for (let cell = 0; cell < marks.length; cell++) {
    seen = 0;
    if (!seat(marks, allowed, cell)) return false;
  }
  return true;
}

/** Adds to `support` each candidate that is part of some matching within `allowed`. */
function addSupport(marks: readonly number[], allowed: number, support: number[]): void {
  const held = HELD;
  if (!match(marks, allowed)) return;
  for (let cell = 0; cell < marks.length; cell++) {
    // The digits that this cell can take over, as their holders move on in a chain.
    let open = free | held[cell];
    for (
      let before = 0;
      before !== open && (marks[cell] & allowed & ~(open | support[cell])) !== 0;
    ) {
      before = open;
      for (let other = 0; other < marks.length; other++) {
        if (marks[other] & open) open |= held[other];
      }
    }
    support[cell] |= marks[cell] & open;
  }
}

/** The candidates of one of two cells that leave the other a digit of the pair `digits`. */
function supportInPair(own: number, other: number, digits: number): number {
  const low = digits & -digits;
  return own & ((other & low ? digits ^ low : 0) | (other & (digits ^ low) ? low : 0));
}

/** The combinations that cells with these candidates can still hold. */
export function liveCombinations(
  marks: readonly number[],
  combinations: readonly number[],
): number[] {
  if (marks.length === 2)
    return combinations.filter((digits) => supportInPair(marks[0], marks[1], digits) !== 0);
  const union = marks.reduce((all, mask) => all | mask, 0);
  return combinations.filter((digits) => (digits & ~union) === 0 && match(marks, digits));
}

/** Dots and dominoes are most of the rules in a puzzle, and need no matching. */
function narrowTwo(marks: number[], combinations: readonly number[]): boolean {
  const [first, second] = marks;
  marks[0] = marks[1] = 0;
  for (const digits of combinations) {
    marks[0] |= supportInPair(first, second, digits);
    marks[1] |= supportInPair(second, first, digits);
  }
  return marks[0] !== 0;
}

export function narrowDistinct(marks: number[], combinations: readonly number[] | null): boolean {
  if (marks.length === 2 && combinations !== null) return narrowTwo(marks, combinations);
  const support = marks.map(() => 0);
  let union = 0;
  let fixed = 0;
  for (let cell = 0; cell < marks.length; cell++) {
    union |= marks[cell];
    if (isSingle(marks[cell])) fixed |= marks[cell];
  }
  for (const digits of combinations ?? [union]) {
    if (((digits & ~union) | (fixed & ~digits)) !== 0) continue;
    let unsupported = 0;
    for (let cell = 0; cell < marks.length; cell++) unsupported |= marks[cell] & ~support[cell];
    if ((unsupported & digits) !== 0) addSupport(marks, digits, support);
  }
  for (let cell = 0; cell < marks.length; cell++) marks[cell] = support[cell];
  return support[0] !== 0;
}
