// The solutions that `Traceback` and `joinOperands` give, for the usual round and in half the time:
// every value is a small integer, an operator is an index, and each is built as its target is found.
import { stepCost, weight } from '../expression/cost.ts';
import type { Solution } from '../expression/expression.ts';
import { PlainSolution, PlainStep } from '../expression/records.ts';
import { loneTile, PRODUCT, SUM, TILE } from '../expression/solution.ts';
import { ADD, DIVIDE, MULTIPLY, OPERATORS, SUBTRACT } from '../rules/arithmetic.ts';
import { isOneTile } from '../tables/subsets.ts';
import type { WholeTables } from '../tables/whole-tables.ts';
import { MINUS, OVER, PLUS, type Recorder, type Split, TIMES } from './target-sieve.ts';

const TARGETS = 1024;
/** Room for three parts of each target, and for all those of one or two tiles. */
const SLOT_BITS = 12;
/** A frozen array is slower to read. */
const SIGNS = /* @__PURE__ */ OPERATORS.slice();
/** By operator: the shapes that need brackets after it. */
const BRACKETED = [TILE, SUM, SUM, SUM | PRODUCT];
/** By operator, then by a bracket on the left (2) and on the right (1): what stands between the sides. */
const MIDDLES = /* @__PURE__ */ OPERATORS.flatMap((sign) => [
  ` ${sign} `,
  ` ${sign} (`,
  `) ${sign} `,
  `) ${sign} (`,
]);

/**
 * Open addressing, from a part's value and tiles to its number. A slot is the value, and then the
 * number shifted left by 6 with the mask. A quick search never pauses, so all share it.
 */
let shared: Int32Array | undefined;

/** Whether the round is small enough. No value can pass the product of the tiles, each raised by 1. */
export function canBuild({ quick, rules }: WholeTables, max: number): boolean {
  const bound = rules.tiles.reduce((product, tile) => product * (tile + 1), 1);
  return quick && max < TARGETS && bound < 2 ** 31;
}

export class SolutionBuilder implements Recorder {
  /** By target. A lone tile has none. */
  readonly solutions: (Solution | undefined)[] = new Array(TARGETS);
  private readonly slots: Int32Array;
  /** By number: each part, and its weight shifted left by 2 with its shape. */
  private readonly parts: Solution[] = [];
  private readonly traits: number[] = [];

  constructor(private readonly tables: WholeTables) {
    shared ??= new Int32Array(2 << SLOT_BITS);
    this.slots = shared.fill(0);
  }

  record(value: number, a: number, operator: number, b: number, split: Split): void {
    const x = this.part(split.smallMask, a);
    const y = this.part(split.largeMask, b);
    this.solutions[value] = this.join(a > b ? x : y, operator, a > b ? y : x, value);
  }

  private part(mask: number, value: number): number {
    const { slots } = this;
    let at = 2 * (Math.imul((value << 6) | mask, 0x9e3779b1) >>> (32 - SLOT_BITS));
    for (; slots[at] !== 0; at = (at + 2) & (slots.length - 1)) {
      if (slots[at] === value && (slots[at + 1] & 63) === mask) return slots[at + 1] >> 6;
    }
    // The slot is taken before its own parts look for theirs.
    slots[at] = value;
    const part = isOneTile(mask)
      ? this.keep(loneTile(value) as Solution, TILE)
      : this.trace(mask, value);
    slots[at + 1] = (part << 6) | mask;
    return part;
  }

  private keep(part: Solution, shape: number): number {
    this.parts.push(part);
    return this.traits.push((weight(part.value) << 2) | shape) - 1;
  }

  /** Finds the first last step, in the order of `WholeTables.lastStepsOf`. There must be one. */
  private trace(mask: number, value: number): number {
    const { tables } = this;
    const { operators } = tables.rules;
    const splits = tables.subsets.splitsOf(mask);
    for (let split = 0; ; split += 2) {
      const small = splits[split];
      const large = splits[split + 1];
      const { values, size } = tables.table(small);
      const set = tables.table(large);
      for (let i = 0; i < size; i++) {
        const a = values[i] | 0;
        const gap = Math.abs(value - a);
        if (gap > 0 && operators & (a < value ? ADD : SUBTRACT) && set.has(gap)) {
          return this.step(small, a, a < value ? PLUS : MINUS, large, gap, value);
        }
        if (operators & SUBTRACT && set.has(value + a)) {
          return this.step(large, value + a, MINUS, small, a, value);
        }
        const ratio = a > value ? a / value : value / a;
        if (ratio === Math.floor(ratio) && set.has(ratio)) {
          if (operators & MULTIPLY && a <= value)
            return this.step(small, a, TIMES, large, ratio | 0, value);
          if (operators & DIVIDE && a >= value)
            return this.step(small, a, OVER, large, ratio | 0, value);
        }
        if (operators & DIVIDE && set.has(value * a)) {
          return this.step(large, (value * a) | 0, OVER, small, a, value);
        }
      }
    }
  }

  private step(
    leftMask: number,
    left: number,
    operator: number,
    rightMask: number,
    right: number,
    result: number,
  ): number {
    const made = this.join(
      this.part(leftMask, left),
      operator,
      this.part(rightMask, right),
      result,
    );
    return this.keep(made, operator < TIMES ? SUM : PRODUCT);
  }

  /** Whether a person would write the second part first. */
  private swaps(first: number, operator: number, second: number): boolean {
    const { parts, traits } = this;
    if (operator === MINUS || operator === OVER) return false;
    const leading = operator === PLUS ? SUM | PRODUCT : PRODUCT;
    const leads = (traits[second] & leading) !== 0;
    return leads === ((traits[first] & leading) !== 0)
      ? parts[first].value < parts[second].value
      : leads;
  }

  private join(first: number, index: number, second: number, result: number): Solution {
    const swaps = this.swaps(first, index, second);
    const left = this.parts[swaps ? second : first];
    const right = this.parts[swaps ? first : second];
    const leftTraits = this.traits[swaps ? second : first];
    const rightTraits = this.traits[swaps ? first : second];
    const operator = SIGNS[index];

    const steps = new Array(left.steps.length + right.steps.length + 1);
    let count = 0;
    if (leftTraits & 3) for (let i = 0; i < left.steps.length; i++) steps[count++] = left.steps[i];
    if (rightTraits & 3)
      for (let i = 0; i < right.steps.length; i++) steps[count++] = right.steps[i];
    steps[count] = new PlainStep(left.value, operator, right.value, result);

    const before = index >= TIMES && leftTraits & SUM ? 2 : 0;
    const after = rightTraits & BRACKETED[index] ? 1 : 0;
    let text = left.text + MIDDLES[4 * index + before + after] + right.text;
    if (before) text = `(${text}`;
    if (after) text += ')';

    const cost = stepCost(
      left.value,
      operator,
      right.value,
      result,
      leftTraits >> 2,
      rightTraits >> 2,
    );
    const tree = new PlainStep(left.tree, operator, right.tree, result);
    return new PlainSolution(result, text, steps, tree, left.cost + right.cost + cost);
  }
}
