// Makes the plain objects of a solution without object literals.
//
// V8 watches each literal, and if its first objects outlive a collection, it puts all later ones in
// the old generation, where they cost far more. A list of solutions does just that. V8 does not
// watch constructors.

import type { Expression, Solution, Step } from '../expression/expression.ts';
import type { Operator } from '../rules/arithmetic.ts';

type Fields = Record<string, unknown>;

/** A constructor whose objects cannot be told from literals. */
function plain<Constructor>(fill: (this: Fields, ...given: unknown[]) => void): Constructor {
  fill.prototype = Object.prototype;
  return fill as Constructor;
}

/** Makes a step, or with trees for its sides an operation. */
type NewStep = new <Side>(
  left: Side,
  operator: Operator,
  right: Side,
  result: number,
) => Omit<Step, 'left' | 'right'> & Record<'left' | 'right', Side>;

type NewSolution = new (
  value: number,
  text: string,
  steps: readonly Step[],
  tree: Expression,
  cost: number,
) => Solution;

export const PlainStep: NewStep = /* @__PURE__ */ plain(function (left, operator, right, result) {
  this.left = left;
  this.operator = operator;
  this.right = right;
  this.result = result;
});

export const PlainSolution: NewSolution = /* @__PURE__ */ plain(
  function (value, text, steps, tree, cost) {
    this.value = value;
    this.distance = 0;
    this.text = text;
    this.steps = steps;
    this.tree = tree;
    this.cost = cost;
  },
);
