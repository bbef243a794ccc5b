// Branching: the two-candidate cell with the most blank peers, and the last of equals. The
// JavaScript engine chooses alike, so that both find the same solution first.
import { BOARD_BYTES, copyBoard, digitsAt, placeOf, removeDigits, setPlace } from './board';
import {
  add3,
  and,
  DIGITS,
  FIELD_BITS,
  guards,
  nextInBand,
  nextInStack,
  ONES,
  ones,
  or3,
  previousInBand,
  previousInStack,
  whereGuarded,
} from './fields';

const BANDS = memory.data<i32>([0, 1, 2, 3], 16);

/** 1 in each field that has several candidates. */
function isBlank(board: usize, place: i32, one: v128, guard: v128): v128 {
  const cell = placeOf(board, place);
  return i32x4.shr_u(v128.andnot(guard, i32x4.sub(guard, and(cell, i32x4.sub(cell, one)))), 9);
}

// A cell's key is one field: 5 bits of blank peers, then 2 bits each for its row and column in the
// box. It is the sum of a part for its row triad and a part for its column triad.

function rowPart(blanks: v128, inBox: v128, row: i32): v128 {
  const peers = add3(inBox, nextInBand(blanks), previousInBand(blanks));
  return i32x4.add(i32x4.shl(peers, 4), i32x4.splat(4 * row * ONES));
}

function columnPart(blanks: v128, column: i32): v128 {
  const peers = i32x4.add(nextInStack(blanks), previousInStack(blanks));
  return i32x4.add(i32x4.shl(peers, 4), i32x4.splat(column * ONES));
}

/** The key of the cells with two candidates, and 0 for the others. */
function keyOf(cell: v128, row: v128, column: v128, one: v128, guard: v128): v128 {
  const second = and(cell, i32x4.sub(cell, one));
  const negated = i32x4.sub(guard, second);
  // Its guard bit is set if `second` is empty, and that of `beyond` if it has one digit at most.
  const beyond = i32x4.sub(guard, v128.andnot(second, negated));
  return and(i32x4.add(row, column), whereGuarded(v128.xor(negated, beyond), guard));
}

/** Widens the key at the top of each lane to the blank peers, then 2 bits each for band, row, stack and column. */
function rankOf(key: v128, stack: i32): v128 {
  const peers = i32x4.shl(i32x4.shr_u(key, 27), 8);
  const row = i32x4.shl(i32x4.shr_u(i32x4.shl(key, 5), 30), 4);
  const column = i32x4.shr_u(i32x4.shl(key, 7), 30);
  return or3(or3(peers, row, column), i32x4.shl(v128.load(BANDS), 6), i32x4.splat(stack << 2));
}

function max3(a: v128, b: v128, c: v128): v128 {
  return i32x4.max_u(i32x4.max_u(a, b), c);
}

/** For each row of a box, 48 bytes apart like a board's: its part of the keys. */
const ROW_PARTS = memory.data(3 * 48, 16);

/** The highest rank of any cell. */
function bestRank(board: usize): i32 {
  const one = ones();
  const guard = guards();
  const a1 = isBlank(board, 0, one, guard);
  const a2 = isBlank(board, 1, one, guard);
  const a3 = isBlank(board, 2, one, guard);
  const b1 = isBlank(board, 3, one, guard);
  const b2 = isBlank(board, 4, one, guard);
  const b3 = isBlank(board, 5, one, guard);
  const c1 = isBlank(board, 6, one, guard);
  const c2 = isBlank(board, 7, one, guard);
  const c3 = isBlank(board, 8, one, guard);
  const inBox = add3(add3(a1, a2, a3), add3(b1, b2, b3), add3(c1, c2, c3));
  setPlace(ROW_PARTS, 0, rowPart(add3(a1, a2, a3), inBox, 0));
  setPlace(ROW_PARTS, 3, rowPart(add3(b1, b2, b3), inBox, 1));
  setPlace(ROW_PARTS, 6, rowPart(add3(c1, c2, c3), inBox, 2));
  const column1 = columnPart(add3(a1, b1, c1), 0);
  const column2 = columnPart(add3(a2, b2, c2), 1);
  const column3 = columnPart(add3(a3, b3, c3), 2);
  // Each stack's key is shifted to the top of its lane, where the bits below it do no harm.
  let left = i32x4.splat(0);
  let middle = left;
  let right = left;
  for (let at: usize = 0; at < 3 * 48; at += 48) {
    const row = placeOf(ROW_PARTS + at, 0);
    const x = keyOf(placeOf(board + at, 0), row, column1, one, guard);
    const y = keyOf(placeOf(board + at, 1), row, column2, one, guard);
    const z = keyOf(placeOf(board + at, 2), row, column3, one, guard);
    left = i32x4.max_u(left, max3(i32x4.shl(x, 23), i32x4.shl(y, 23), i32x4.shl(z, 23)));
    middle = i32x4.max_u(middle, max3(i32x4.shl(x, 13), i32x4.shl(y, 13), i32x4.shl(z, 13)));
    right = i32x4.max_u(right, max3(x, y, z));
  }
  const inBands = max3(rankOf(left, 0), rankOf(middle, 1), rankOf(i32x4.shl(right, 3), 2));
  return i32x4.extract_lane(max3(inBands, nextInStack(inBands), previousInStack(inBands)), 0);
}

/** Guesses in the first cell with the fewest candidates, for when none has two. */
function guessWide(board: usize): void {
  let best = 0;
  let fewest = 10;
  for (let cell = 0; cell < 81 && fewest > 3; cell++) {
    const count = popcnt(digitsAt(board, cell));
    if (count === 1 || count >= fewest) continue;
    best = cell;
    fewest = count;
  }
  const digits = digitsAt(board, best);
  removeDigits(board, best, digits & -digits);
  removeDigits(board + BOARD_BYTES, best, digits & (digits - 1));
}

/** Splits a board in two: the next one takes a cell's lowest digit, and this one loses it. */
export function guess(board: usize): void {
  const next = board + BOARD_BYTES;
  copyBoard(board, next);
  const rank = bestRank(board);
  if (rank < 256) {
    guessWide(board);
    return;
  }
  // Whole vectors are written, since a load just after a narrower store would stall.
  const band = i32x4.eq(v128.load(BANDS), i32x4.splat((rank >> 6) & 3));
  const box = and(band, i32x4.splat(DIGITS << (FIELD_BITS * ((rank >> 2) & 3))));
  const place = 3 * ((rank >> 4) & 3) + (rank & 3);
  const cells = placeOf(board, place);
  const pair = and(cells, box);
  const lower = and(pair, i32x4.neg(pair));
  setPlace(board, place, v128.xor(cells, lower));
  setPlace(next, place, v128.xor(cells, v128.xor(pair, lower)));
}
