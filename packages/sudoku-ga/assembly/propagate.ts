// Constraint propagation without a branch on any cell or digit. A box has the rows a to c and the
// columns 1 to 3. A triad is the three cells that a line and a box share. The nine places are spelt
// out, because only locals stay in registers.
import { placeOf, setPlace } from './board';
import {
  add3,
  allDigits,
  and,
  guards,
  nextInBand,
  nextInStack,
  ones,
  or,
  or3,
  previousInBand,
  previousInStack,
  whereGuarded,
  without,
} from './fields';

export enum State {
  Dead,
  Open,
  Full,
}

/** Sets a guard bit if any of these cells has no candidate. */
function borrows(x: v128, y: v128, z: v128, one: v128): v128 {
  return or3(i32x4.sub(x, one), i32x4.sub(y, one), i32x4.sub(z, one));
}

function nakedSingle(cell: v128, one: v128, guard: v128): v128 {
  return and(cell, whereGuarded(i32x4.sub(guard, and(cell, i32x4.sub(cell, one))), guard));
}

/** Locked candidates: the digits that these two rows can still place in the other two boxes. */
function fitBand(x: v128, y: v128): v128 {
  return or(and(nextInBand(x), previousInBand(y)), and(previousInBand(x), nextInBand(y)));
}

function fitStack(x: v128, y: v128): v128 {
  return or(and(nextInStack(x), previousInStack(y)), and(previousInStack(x), nextInStack(y)));
}

/**
 * Leaves a cell its hidden single if it has one. Of two it keeps the lower, so that the other has no
 * place left, which the next round finds.
 */
function keepHidden(cell: v128, hidden: v128, guard: v128): v128 {
  const negated = i32x4.sub(guard, hidden);
  return and(cell, or(and(hidden, negated), whereGuarded(negated, guard)));
}

/** Every term only ever loses bits, or for `placed` gains them, so an equal sum means no change. */
function checksum(rows: v128, columns: v128, placed: v128): v128 {
  return i32x4.sub(i32x4.add(rows, columns), placed);
}

function differ(x: v128, y: v128): bool {
  return v128.any_true(v128.xor(x, y));
}

/**
 * Applies singles and locked candidates until nothing changes, or a cell or a digit has no place. A
 * dead board is left as it was, unless the caller wants to see how it died.
 */
export function propagate(board: usize, showsDead: bool = false): State {
  let a1 = placeOf(board, 0);
  let a2 = placeOf(board, 1);
  let a3 = placeOf(board, 2);
  let b1 = placeOf(board, 3);
  let b2 = placeOf(board, 4);
  let b3 = placeOf(board, 5);
  let c1 = placeOf(board, 6);
  let c2 = placeOf(board, 7);
  let c3 = placeOf(board, 8);
  let state = State.Dead;
  let before = i32x4.splat(-1);
  while (true) {
    // V8 shares work between two uses of a constant only if it is loaded once.
    const one = ones();
    let guard = guards();
    const empty = or3(borrows(a1, a2, a3, one), borrows(b1, b2, b3, one), borrows(c1, c2, c3, one));
    if (v128.any_true(and(empty, guard))) break;

    const singleA1 = nakedSingle(a1, one, guard);
    const singleA2 = nakedSingle(a2, one, guard);
    const singleA3 = nakedSingle(a3, one, guard);
    const singleB1 = nakedSingle(b1, one, guard);
    const singleB2 = nakedSingle(b2, one, guard);
    const singleB3 = nakedSingle(b3, one, guard);
    const singleC1 = nakedSingle(c1, one, guard);
    const singleC2 = nakedSingle(c2, one, guard);
    const singleC3 = nakedSingle(c3, one, guard);

    // A triad loses the naked singles of the other two in its box.
    const singlesA = or3(singleA1, singleA2, singleA3);
    const singlesB = or3(singleB1, singleB2, singleB3);
    const singlesC = or3(singleC1, singleC2, singleC3);
    const singles1 = or3(singleA1, singleB1, singleC1);
    const singles2 = or3(singleA2, singleB2, singleC2);
    const singles3 = or3(singleA3, singleB3, singleC3);
    const rowA = without(or3(a1, a2, a3), singlesB, singlesC);
    const rowB = without(or3(b1, b2, b3), singlesA, singlesC);
    const rowC = without(or3(c1, c2, c3), singlesA, singlesB);
    const column1 = without(or3(a1, b1, c1), singles2, singles3);
    const column2 = without(or3(a2, b2, c2), singles1, singles3);
    const column3 = without(or3(a3, b3, c3), singles1, singles2);
    const placed = or3(singlesA, singlesB, singlesC);
    const now = checksum(add3(rowA, rowB, rowC), add3(column1, column2, column3), placed);
    if (!differ(now, before)) {
      state = differ(placed, allDigits()) ? State.Open : State.Full;
      break;
    }

    const keptA = and(rowA, fitBand(rowB, rowC));
    const keptB = and(rowB, fitBand(rowA, rowC));
    const keptC = and(rowC, fitBand(rowA, rowB));
    const kept1 = and(column1, fitStack(column2, column3));
    const kept2 = and(column2, fitStack(column1, column3));
    const kept3 = and(column3, fitStack(column1, column2));
    if (differ(and(or3(keptA, keptB, keptC), or3(kept1, kept2, kept3)), allDigits())) break;
    before = checksum(add3(keptA, keptB, keptC), add3(kept1, kept2, kept3), placed);

    // A digit with one row and one column left in its box is a hidden single where they cross.
    const onlyA = without(keptA, keptB, keptC);
    const onlyB = without(keptB, keptA, keptC);
    const onlyC = without(keptC, keptA, keptB);
    const only1 = without(kept1, kept2, kept3);
    const only2 = without(kept2, kept1, kept3);
    const only3 = without(kept3, kept1, kept2);
    guard = guards();
    a1 = keepHidden(and(a1, and(keptA, kept1)), and(onlyA, only1), guard);
    a2 = keepHidden(and(a2, and(keptA, kept2)), and(onlyA, only2), guard);
    a3 = keepHidden(and(a3, and(keptA, kept3)), and(onlyA, only3), guard);
    b1 = keepHidden(and(b1, and(keptB, kept1)), and(onlyB, only1), guard);
    b2 = keepHidden(and(b2, and(keptB, kept2)), and(onlyB, only2), guard);
    b3 = keepHidden(and(b3, and(keptB, kept3)), and(onlyB, only3), guard);
    c1 = keepHidden(and(c1, and(keptC, kept1)), and(onlyC, only1), guard);
    c2 = keepHidden(and(c2, and(keptC, kept2)), and(onlyC, only2), guard);
    c3 = keepHidden(and(c3, and(keptC, kept3)), and(onlyC, only3), guard);
  }
  if (state === State.Dead && !showsDead) return state;
  setPlace(board, 0, a1);
  setPlace(board, 1, a2);
  setPlace(board, 2, a3);
  setPlace(board, 3, b1);
  setPlace(board, 4, b2);
  setPlace(board, 5, b3);
  setPlace(board, 6, c1);
  setPlace(board, 7, c2);
  setPlace(board, 8, c3);
  return state;
}
