// The rows, columns and boxes of a 9×9 variant. `src/variants/search/simd-units.ts` drives it.
import { BOARD_BYTES, copyBoard, placeOf, setPlace } from './board';
import { DIGITS, FIELD_BITS, or } from './fields';
import { propagate, State } from './propagate';

/** The candidates of each cell, 32 bits apiece. */
export const MARKS = memory.data(81 * 4, 16);
/** The cells that `narrow` changed, each with its candidates in the bits from 8 up. */
export const CHANGES = memory.data(82 * 4, 16);
const BOARD = memory.data(BOARD_BYTES, 16);
const BEFORE = memory.data(BOARD_BYTES, 16);
/** By lane of a board: its cell of the first stack. */
const FIRST_CELLS = memory.data<u8>([
  0, 27, 54, 0, 1, 28, 55, 0, 2, 29, 56, 0, 9, 36, 63, 0, 10, 37, 64, 0, 11, 38, 65, 0, 18, 45, 72,
  0, 19, 46, 73, 0, 20, 47, 74, 0,
]);

/** The lanes of three places, for one row of the grid. The fourth is junk. */
function packRow(row: usize): v128 {
  const second = i32x4.shl(v128.load(row, 12), FIELD_BITS);
  return or(or(v128.load(row), second), i32x4.shl(v128.load(row, 24), 2 * FIELD_BITS));
}

/** Loads a row of each band, and transposes them into three places. */
function loadRows(row: i32): void {
  const top = packRow(MARKS + 36 * row);
  const middle = packRow(MARKS + 36 * (row + 3));
  const bottom = i32x4.replace_lane(packRow(MARKS + 36 * (row + 6)), 3, 0);
  const left = i32x4.shuffle(top, middle, 0, 4, 1, 5);
  setPlace(BOARD, 3 * row, i32x4.shuffle(left, bottom, 0, 1, 4, 7));
  setPlace(BOARD, 3 * row + 1, i32x4.shuffle(left, bottom, 2, 3, 5, 7));
  const right = i32x4.shuffle(top, middle, 2, 6, 2, 6);
  setPlace(BOARD, 3 * row + 2, i32x4.shuffle(right, bottom, 0, 1, 6, 7));
}

/** Applies singles and locked candidates. Returns how many cells changed, complemented at a contradiction. */
export function narrow(): i32 {
  for (let row = 0; row < 3; row++) loadRows(row);
  copyBoard(BOARD, BEFORE);
  const state = propagate(BOARD, true);
  let lanes: u64 = 0;
  for (let place = 0; place < 9; place++) {
    const changed = i32x4.ne(placeOf(BOARD, place), placeOf(BEFORE, place));
    lanes |= u64(i32x4.bitmask(changed)) << (4 * place);
  }
  let count = 0;
  for (; lanes !== 0; lanes &= lanes - 1) {
    const lane = i32(ctz(lanes));
    const after = load<i32>(BOARD + 4 * lane);
    const lost = after ^ load<i32>(BEFORE + 4 * lane);
    const cell = i32(load<u8>(FIRST_CELLS + lane));
    // An unchanged cell is written too, and then overwritten, which spares a branch.
    count = report(count, cell, after, lost);
    count = report(count, cell + 3, after >> FIELD_BITS, lost >> FIELD_BITS);
    count = report(count, cell + 6, after >> (2 * FIELD_BITS), lost >> (2 * FIELD_BITS));
  }
  return state === State.Dead ? ~count : count;
}

function report(count: i32, cell: i32, after: i32, lost: i32): i32 {
  store<i32>(CHANGES + 4 * count, cell | ((after & DIGITS) << 8));
  return count + i32((lost & DIGITS) !== 0);
}
