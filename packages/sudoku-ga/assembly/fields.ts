// Arithmetic on nine 10-bit fields of a vector at once (SIMD within a register). Three 32-bit lanes
// are the bands of the grid, and the three fields of a lane are its stacks, so a field is a box.
// A field holds nine digits as bits, and above them a guard bit that catches a carry or a borrow.

export const FIELD_BITS = 10;
export const DIGITS = 0x1ff;
export const ONES = 1 | (1 << FIELD_BITS) | (1 << (2 * FIELD_BITS));
const ALL = DIGITS * ONES;
const GUARDS = ONES << 9;

// Loading a constant is as quick as a literal vector, and takes a third of the code.
const CONSTANTS = memory.data<i32>(
  [ONES, ONES, ONES, 0, ALL, ALL, ALL, 0, GUARDS, GUARDS, GUARDS, 0],
  16,
);

/** 1 in each field. */
export function ones(): v128 {
  return v128.load(CONSTANTS);
}

/** All nine digits in each field. */
export function allDigits(): v128 {
  return v128.load(CONSTANTS, 16);
}

/** The guard bit of each field. */
export function guards(): v128 {
  return v128.load(CONSTANTS, 32);
}

export function and(a: v128, b: v128): v128 {
  return v128.and(a, b);
}

export function or(a: v128, b: v128): v128 {
  return v128.or(a, b);
}

export function or3(a: v128, b: v128, c: v128): v128 {
  return or(or(a, b), c);
}

export function add3(a: v128, b: v128, c: v128): v128 {
  return i32x4.add(i32x4.add(a, b), c);
}

/** What `a` has, and neither `b` nor `c`. */
export function without(a: v128, b: v128, c: v128): v128 {
  return v128.andnot(a, or(b, c));
}

/** All digits in each field whose guard bit is set, and none in the others. */
export function whereGuarded(x: v128, guard: v128): v128 {
  const flag = and(x, guard);
  return i32x4.sub(flag, i32x4.shr_u(flag, 9));
}

/** Gives each box the field of the next one in its band. It leaves junk above the fields. */
export function nextInBand(x: v128): v128 {
  return or(i32x4.shr_u(x, FIELD_BITS), i32x4.shl(x, 2 * FIELD_BITS));
}

export function previousInBand(x: v128): v128 {
  return or(i32x4.shr_u(x, 2 * FIELD_BITS), i32x4.shl(x, FIELD_BITS));
}

/** Gives each box the field of the next one in its stack. */
export function nextInStack(x: v128): v128 {
  return i32x4.shuffle(x, x, 1, 2, 0, 3);
}

export function previousInStack(x: v128): v128 {
  return i32x4.shuffle(x, x, 2, 0, 1, 3);
}
