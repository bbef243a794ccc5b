import { ADD, DIVIDE, MULTIPLY, SUBTRACT } from './arithmetic.ts';

/** Values below this are looked up directly, and the rest by hash. */
const DIRECT = 8192;
const FIRST_SLOT_BITS = 4;

/** Distinct values: the first `size` items of `values`. */
export interface Values {
  readonly values: Float64Array;
  readonly size: number;
}

/** A set of positive safe integers, in order of insertion, that is cheap to empty and use again. */
export class ValueSet implements Values {
  values: Float64Array = new Float64Array(8);
  size = 0;
  /** A small value is present if its mark equals the stamp. */
  private readonly marks = new Uint8Array(DIRECT);
  private stamp = 1;
  /** Open addressing, at most half full; 0 is a free slot. */
  private slots = new Float64Array(1 << FIRST_SLOT_BITS);
  private shift = 32 - FIRST_SLOT_BITS;
  private hashed = 0;

  clear(): void {
    this.size = 0;
    if (++this.stamp > 255) {
      this.marks.fill(0);
      this.stamp = 1;
    }
    if (this.hashed > 0) this.slots.fill(0);
    this.hashed = 0;
  }

  has(value: number): boolean {
    if (value < DIRECT) return this.marks[value | 0] === this.stamp;
    return this.slots[this.slotOf(value)] !== 0;
  }

  /** The values from `min` to `max`, ascending. It takes time by the width of the range. */
  between(min: number, max: number): number[] {
    const list: number[] = [];
    for (let value = min; value <= max; value++) if (this.has(value)) list.push(value);
    return list;
  }

  /** Adds those of the values that lie from `min` to `max`. */
  addAll({ values, size }: Values, min: number, max: number): void {
    this.reserve(size);
    for (let i = 0; i < size; i++) if (values[i] >= min && values[i] <= max) this.put(values[i]);
  }

  add(value: number): void {
    this.reserve(1);
    this.put(value);
  }

  /** Adds all that one step makes of a value from each side, from `min` (1 or more) to `max`. */
  addSteps(few: Values, many: Values, operators: number, min: number, max: number): void {
    const { values, size } = many;
    for (let i = 0; i < few.size; i++) {
      const a = few.values[i];
      this.reserve(4 * size);
      // A loop for each operator keeps every branch within it easy to predict.
      if (operators & ADD && a < max) this.putSums(a, values, size, min, max);
      if (operators & SUBTRACT) this.putDifferences(a, values, size, min, max);
      if (operators & MULTIPLY && a <= max) this.putProducts(a, values, size, min, max);
      if (operators & DIVIDE) this.putQuotients(a, values, size, min, max);
    }
  }

  private putSums(a: number, values: Float64Array, size: number, min: number, max: number): void {
    for (let i = 0; i < size; i++) {
      const value = a + values[i];
      if (value <= max && value >= min) this.put(value);
    }
  }

  private putDifferences(
    a: number,
    values: Float64Array,
    size: number,
    min: number,
    max: number,
  ): void {
    for (let i = 0; i < size; i++) {
      const value = Math.abs(a - values[i]);
      if (value <= max && value >= min) this.put(value);
    }
  }

  private putProducts(
    a: number,
    values: Float64Array,
    size: number,
    min: number,
    max: number,
  ): void {
    for (let i = 0; i < size; i++) {
      const value = a * values[i];
      if (value <= max && value >= min) this.put(value);
    }
  }

  private putQuotients(
    a: number,
    values: Float64Array,
    size: number,
    min: number,
    max: number,
  ): void {
    for (let i = 0; i < size; i++) {
      const b = values[i];
      const value = a > b ? a / b : b / a;
      if (value === Math.floor(value) && value <= max && value >= min) this.put(value);
    }
  }

  /** Needs room in `values`. */
  private put(value: number): void {
    if (value < DIRECT) {
      // Whether a value is new cannot be predicted, so this does without the branch.
      const at = value | 0;
      this.values[this.size] = value;
      this.size += ((this.marks[at] ^ this.stamp) + 255) >> 8;
      this.marks[at] = this.stamp;
      return;
    }
    const slot = this.slotOf(value);
    if (this.slots[slot] !== 0) return;
    this.slots[slot] = value;
    this.values[this.size++] = value;
    if (++this.hashed * 2 > this.slots.length) this.rehash();
  }

  /** The slot that holds the value, or else the free one where it belongs. */
  private slotOf(value: number): number {
    const { slots } = this;
    let slot = Math.imul(value ^ (value * 2 ** -29), 0x9e3779b1) >>> this.shift;
    while (slots[slot] !== 0 && slots[slot] !== value) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }

  private rehash(): void {
    const old = this.slots;
    this.slots = new Float64Array(old.length * 2);
    this.shift--;
    for (let i = 0; i < old.length; i++) if (old[i] !== 0) this.slots[this.slotOf(old[i])] = old[i];
  }

  private reserve(extra: number): void {
    if (this.size + extra <= this.values.length) return;
    const values = new Float64Array(Math.max(this.size + extra, this.values.length * 2));
    values.set(this.values.subarray(0, this.size));
    this.values = values;
  }
}
