import { ADD, asInteger, DIVIDE, MULTIPLY, SUBTRACT } from './arithmetic.ts';
import type { Origins } from './origins.ts';
import type { Operator } from './types.ts';
import type { Values } from './value-list.ts';
import type { ValueSet } from './value-set.ts';

const SMALLEST_SIEVE = 8192;
const LARGEST_SIEVE = 1 << 21;

function sieveSize(width: number): number {
  if (width > LARGEST_SIEVE / 2) return SMALLEST_SIEVE;
  return Math.min(LARGEST_SIEVE, Math.max(SMALLEST_SIEVE, 4 << (32 - Math.clz32(width))));
}

/**
 * Gathers the values in a range from last steps. Nearly every step is out of range or gives a value
 * already found, and a sieve tells both at once without a branch that is hard to predict.
 */
export class Harvest {
  readonly found: ValueSet;
  /** The tiles behind the two sides of the steps being tried. */
  fewMask = 0;
  manyMask = 0;
  min = 0;
  max = 0;
  /** How many values of the range are yet to be found. */
  missing = 0;
  private readonly operators: number;
  private readonly origins: Origins | undefined;
  /** By its low bits, whether a value may be one of the missing. */
  private readonly sieve: Uint8Array;
  /** Whether no two values of the range share their low bits. If they do, the sieve passes all. */
  private exact = false;

  constructor(found: ValueSet, operators: number, min: number, max: number, origins?: Origins) {
    this.found = found;
    this.operators = operators;
    this.origins = origins;
    this.sieve = new Uint8Array(sieveSize(max - min));
    this.narrow(min, max);
  }

  /** From now on, gathers only from `min` to `max`. */
  narrow(min: number, max: number): void {
    const { sieve, found } = this;
    const width = max - min + 1;
    const start = min & (sieve.length - 1);
    this.min = min;
    this.max = max;
    this.missing = width;
    this.exact = width <= sieve.length;
    if (!this.exact) sieve.fill(1);
    else
      sieve
        .fill(0)
        .fill(1, start, start + width)
        .fill(1, 0, Math.max(0, start + width - sieve.length));
    for (let i = 0; i < found.size; i++) {
      if (found.values[i] >= min && found.values[i] <= max) this.strike(found.values[i]);
    }
  }

  /** Tells whether the value is wanted and new. */
  add(value: number): boolean {
    if (value < this.min || value > this.max || this.found.has(value)) return false;
    this.found.add(value);
    this.strike(value);
    return true;
  }

  /** Tries every step between one of the few and a value from index `from` up to `to`. */
  addSteps(few: Values, values: Float64Array, from: number, to: number): void {
    const { sieve } = this;
    const low = sieve.length - 1;
    for (let i = 0; i < few.size; i++) {
      const a = few.values[i];
      for (let j = from; j < to; j++) {
        const b = values[j];
        const passes =
          sieve[(a + b) & low] |
          sieve[Math.abs(a - b) & low] |
          sieve[(a * b) & low] |
          sieve[(a > b ? a / b : b / a) & low];
        if (passes !== 0) this.addPair(a, b);
      }
    }
  }

  /** Tries every step between a value of the few and one of the many. */
  addPair(a: number, b: number): void {
    const { operators } = this;
    if (operators & ADD && this.add(a + b)) this.record(a + b, a, '+', b);
    const gap = Math.abs(a - b);
    if (operators & SUBTRACT && this.add(gap)) this.record(gap, a, '-', b);
    if (operators & MULTIPLY && this.add(a * b)) this.record(a * b, a, '*', b);
    const quotient = a > b ? a / b : b / a;
    if (operators & DIVIDE && quotient === Math.floor(quotient) && this.add(quotient)) {
      this.record(quotient, a, '/', b);
    }
  }

  private record(value: number, a: number, operator: Operator, b: number): void {
    const { fewMask, manyMask } = this;
    this.origins?.set(value, {
      leftMask: a > b ? fewMask : manyMask,
      left: asInteger(Math.max(a, b)),
      operator,
      rightMask: a > b ? manyMask : fewMask,
      right: asInteger(Math.min(a, b)),
    });
  }

  private strike(value: number): void {
    this.missing--;
    if (this.exact) this.sieve[value & (this.sieve.length - 1)] = 0;
  }
}
