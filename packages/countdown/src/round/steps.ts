// Steps on positive 32-bit integers. The larger operand always goes first, and 0 means illegal.

/** The operators by their places in `OPERATORS`. Each is followed by its inverse. */
export const PLUS = 0;
export const TIMES = 2;
export const OVER = 3;

/** A step as one integer: its two parts, in either order, and the operator. A tile's is 0. */
export function stepOf(first: number, second: number, operator: number): number {
  return (first << 17) | (second << 2) | operator;
}

export const firstOf = (step: number): number => step >>> 17;
export const secondOf = (step: number): number => (step >> 2) & 0x7fff;
export const operatorOf = (step: number): number => step & 3;

/** It does not branch, since whether a quotient is whole cannot be predicted. */
export function wholeQuotient(a: number, b: number): number {
  const shortfall = (a - b) & ((a - b) >> 31);
  const larger = (a - shortfall) | 0;
  const smaller = (b + shortfall) | 0;
  const quotient = (larger / smaller) | 0;
  return quotient & (0 - +(Math.imul(quotient, smaller) === larger));
}

export function resultOf(a: number, operator: number, b: number): number {
  if (operator < TIMES) return operator === PLUS ? (a + b) | 0 : Math.abs(a - b);
  return operator === TIMES ? Math.imul(a, b) : wholeQuotient(a, b);
}

/**
 * The index of the first value of which `operator` or its inverse makes, with `a`, a result whose
 * low bits the filter marks, or else `to`.
 */
export function nextMarked(
  filter: Uint8Array,
  a: number,
  operator: number,
  values: Int32Array,
  from: number,
  to: number,
): number {
  const low = (filter.length - 1) | 0;
  if (operator === PLUS) {
    for (let j = from | 0; j < (to | 0); j++) {
      const b = values[j];
      if ((filter[(a + b) & low] | filter[Math.abs(a - b) & low]) !== 0) return j;
    }
  } else {
    for (let j = from | 0; j < (to | 0); j++) {
      const b = values[j];
      if ((filter[Math.imul(a, b) & low] | filter[wholeQuotient(a, b) & low]) !== 0) return j;
    }
  }
  return to;
}
