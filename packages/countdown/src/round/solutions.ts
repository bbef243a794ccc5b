// Writes out the parts of a usual round as `joinOperands` would, in half the time: every value is a
// small integer, and an operator is an index.
import { stepCost, weight } from '../expression/cost.ts';
import type { Solution } from '../expression/expression.ts';
import { loneTile, PRODUCT, SUM, TILE } from '../expression/solution.ts';
import { OPERATORS } from '../rules/arithmetic.ts';
import { MAX_PARTS, type Parts } from './parts.ts';
import { PlainSolution, PlainStep } from './records.ts';
import { firstOf, operatorOf, secondOf, TIMES } from './steps.ts';

/** A frozen array is slower to read. */
const SIGNS = /* @__PURE__ */ OPERATORS.slice();
/** By operator: the shapes that need brackets after it. */
const BRACKETED = [TILE, SUM, SUM, SUM | PRODUCT];
/** By operator: the shapes that go first. Between equals, the larger value does. */
const LEADING = [SUM | PRODUCT, 0, PRODUCT, 0];
/** By operator, then by a bracket on the left (2) and on the right (1): what stands between the sides. */
const MIDDLES = /* @__PURE__ */ OPERATORS.flatMap((sign) => [
  ` ${sign} `,
  ` ${sign} (`,
  `) ${sign} `,
  `) ${sign} (`,
]);

/** By part: its place among those written, or 0. */
let shared: Int16Array | undefined;

export class SolutionWriter {
  private readonly places: Int16Array;
  /** By place: each part's solution, and its weight shifted left by 2 with its shape. */
  private readonly parts: Solution[] = [loneTile(0) as Solution];
  private readonly traits: number[] = [0];

  constructor(private readonly source: Parts) {
    shared ??= new Int16Array(MAX_PARTS);
    this.places = shared.fill(0, 0, source.count);
  }

  solutionOf(part: number): Solution {
    const value = this.source.values[part];
    const step = this.source.steps[part];
    if (step === 0) return loneTile(value) as Solution;
    return this.join(
      this.placeOf(firstOf(step)),
      operatorOf(step),
      this.placeOf(secondOf(step)),
      value,
    );
  }

  private placeOf(part: number): number {
    if (this.places[part] === 0) {
      const step = this.source.steps[part];
      const shape = step === 0 ? TILE : operatorOf(step) < TIMES ? SUM : PRODUCT;
      this.parts.push(this.solutionOf(part));
      this.places[part] = this.traits.push((weight(this.source.values[part]) << 2) | shape) - 1;
    }
    return this.places[part];
  }

  /** Whether a person would write the second part first. */
  private swaps(first: number, operator: number, second: number): boolean {
    const { parts, traits } = this;
    const leading = LEADING[operator];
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
