import { ADD, asInteger, DIVIDE, MULTIPLY, type Operator, SUBTRACT } from '../rules/arithmetic.ts';
import type { Origin } from '../tables/traceback.ts';
import type { ValueSet, Values } from '../tables/value-set.ts';

const LISTED = 1024;

/** By value, the last step that first made it. A lone tile has none. */
export class Origins {
  /** Standard targets are spared the cost of a map. */
  private readonly small: (Origin | undefined)[] = new Array(LISTED);
  private readonly large = new Map<number, Origin>();

  get(value: number): Origin | undefined {
    return value < LISTED ? this.small[value | 0] : this.large.get(value);
  }

  set(value: number, origin: Origin): void {
    if (value < LISTED) this.small[value | 0] = origin;
    else this.large.set(value, origin);
  }
}

const SMALLEST_FILTER = 8192;
const LARGEST_FILTER = 1 << 21;

function filterSize(width: number): number {
  if (width > LARGEST_FILTER / 2) return SMALLEST_FILTER;
  return Math.min(LARGEST_FILTER, Math.max(SMALLEST_FILTER, 4 << (32 - Math.clz32(width))));
}

/** The index of the first value with which a step from `a` passes the filter, or else `to`. */
function nextToPass(
  filter: Uint8Array,
  a: number,
  values: Float64Array,
  from: number,
  to: number,
): number {
  const low = (filter.length - 1) | 0;
  // The low bits of a sum or a product need only the low bits of its operands.
  const lowA = a | 0;
  for (let j = from | 0; j < (to | 0); j++) {
    const b = values[j];
    const lowB = b | 0;
    const passes =
      filter[(lowA + lowB) & low] |
      filter[Math.imul(lowA, lowB) & low] |
      (a > b
        ? filter[(lowA - lowB) & low] | filter[(a / b) & low]
        : filter[(lowB - lowA) & low] | filter[(b / a) & low]);
    if (passes !== 0) return j;
  }
  return to;
}

/**
 * Collects the targets of a range from last steps. Nearly every step is out of range or gives a
 * value already found, and a filter on the low bits tells both without a hard-to-predict branch.
 */
export class TargetSieve {
  readonly found: ValueSet;
  /** The tiles behind the two sides of the steps being tried. */
  smallMask = 0;
  largeMask = 0;
  min = 0;
  max = 0;
  /** How many values of the range are yet to be found. */
  missing = 0;
  private readonly operators: number;
  private readonly origins: Origins | undefined;
  /** By its low bits, whether a value may be one of the missing. */
  private readonly filter: Uint8Array;
  /** Whether no two values of the range share their low bits. If they do, the filter passes all. */
  private exact = false;

  constructor(found: ValueSet, operators: number, min: number, max: number, origins?: Origins) {
    this.found = found;
    this.operators = operators;
    this.origins = origins;
    this.filter = new Uint8Array(filterSize(max - min));
    this.narrow(min, max);
  }

  /** From now on, collects only from `min` to `max`. */
  narrow(min: number, max: number): void {
    const { filter, found } = this;
    const width = max - min + 1;
    const start = min & (filter.length - 1);
    this.min = min;
    this.max = max;
    this.missing = width;
    this.exact = width <= filter.length;
    if (!this.exact) filter.fill(1);
    else
      filter
        .fill(0)
        .fill(1, start, start + width)
        .fill(1, 0, Math.max(0, start + width - filter.length));
    for (let i = 0; i < found.size; i++) {
      if (found.values[i] >= min && found.values[i] <= max) this.crossOff(found.values[i]);
    }
  }

  /** Tells whether the value is wanted and new. */
  add(value: number): boolean {
    if (value < this.min || value > this.max || this.found.has(value)) return false;
    this.found.add(value);
    this.crossOff(value);
    return true;
  }

  /** Tries every step between one of the few and a value from index `from` up to `to`. */
  addSteps(few: Values, values: Float64Array, from: number, to: number): void {
    for (let i = 0; i < few.size; i++) {
      const a = few.values[i];
      for (let j = from; j < to; j++) {
        j = nextToPass(this.filter, a, values, j, to);
        if (j < to) this.addPair(a, values[j]);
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
    const { smallMask, largeMask } = this;
    this.origins?.set(value, {
      leftMask: a > b ? smallMask : largeMask,
      left: asInteger(Math.max(a, b)),
      operator,
      rightMask: a > b ? largeMask : smallMask,
      right: asInteger(Math.min(a, b)),
    });
  }

  private crossOff(value: number): void {
    this.missing--;
    if (this.exact) this.filter[value & (this.filter.length - 1)] = 0;
  }
}
