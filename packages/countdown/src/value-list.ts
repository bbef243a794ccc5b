import { ADD, DIVIDE, MULTIPLY, SUBTRACT } from './arithmetic.ts';

/** The first `size` items of `values`. */
export interface Values {
  readonly values: Float64Array;
  readonly size: number;
}

/** A list of values that grows, and may hold one twice. */
export class ValueList implements Values {
  values: Float64Array = new Float64Array(8);
  size = 0;

  /**
   * Appends all that one step makes of `a` and each value from index `from` up to `to`, as far as
   * `max`. Which results are legal cannot be predicted, so each is written and only the end moves.
   */
  appendSteps(
    a: number,
    values: Float64Array,
    from: number,
    to: number,
    operators: number,
    max: number,
  ): void {
    const out = this.reserve(4 * (to - from));
    const adds = Number((operators & ADD) !== 0);
    const subtracts = Number((operators & SUBTRACT) !== 0);
    const multiplies = Number((operators & MULTIPLY) !== 0);
    const divides = Number((operators & DIVIDE) !== 0);
    let end = this.size | 0;
    for (let i = from; i < to; i++) {
      const b = values[i];
      const gap = Math.abs(a - b);
      const quotient = a > b ? a / b : b / a;
      out[end] = a + b;
      end = (end + (adds & +(a + b <= max))) | 0;
      out[end] = gap;
      end = (end + (subtracts & +(gap > 0) & +(gap <= max))) | 0;
      out[end] = a * b;
      end = (end + (multiplies & +(a * b <= max))) | 0;
      out[end] = quotient;
      end = (end + (divides & +(quotient <= Math.floor(quotient)) & +(quotient <= max))) | 0;
    }
    this.size = end;
  }

  protected reserve(extra: number): Float64Array {
    if (this.size + extra > this.values.length) {
      const values = new Float64Array(Math.max(this.size + extra, this.values.length * 2));
      values.set(this.values.subarray(0, this.size));
      this.values = values;
    }
    return this.values;
  }
}
