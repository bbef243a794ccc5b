import { gameError } from '@games/core/checks';
import {
  asInteger,
  calculate,
  denominatorOf,
  isAdditive,
  isCommutative,
  LARGEST,
  numeratorOf,
  type Operator,
  type Rational,
} from '../rules/arithmetic.ts';
import { stepCost, weight } from './cost.ts';
import {
  type Calculation,
  continuesRun,
  resultOf,
  type Solution,
  type Tree,
} from './expression.ts';

// Solutions are built from the tiles up, so that many can share the work on their parts.

export const TILE = 0;
export const SUM = 1;
export const PRODUCT = 2;

const NO_STEPS: readonly never[] = /* @__PURE__ */ Object.freeze([]);

export function loneTile(value: number): Solution<Rational> {
  const tile = asInteger(value);
  return { value: tile, distance: 0, text: `${tile}`, steps: NO_STEPS, tree: tile, cost: 0 };
}

/** The value of `start operator tree` read without the brackets of the run, if within the limit. */
function readOn(start: Rational | null, operator: Operator, tree: Tree): Rational | null {
  if (start === null) return null;
  if (!continuesRun(tree, operator)) return calculate(start, operator, resultOf(tree));
  const before = readOn(start, operator, tree.left);
  if (isCommutative(tree.operator)) return readOn(before, operator, tree.right);
  return before === null ? null : calculate(before, tree.operator, resultOf(tree.right));
}

function spaced(operator: Operator): string {
  if (isAdditive(operator)) return operator === '+' ? ' + ' : ' - ';
  return operator === '*' ? ' * ' : ' / ';
}

function isSum(tree: Tree): boolean {
  return typeof tree !== 'number' && isAdditive(tree.operator);
}

function startsWithMinus(tree: Tree): boolean {
  if (typeof tree === 'number') return tree < 0;
  if (tree.negates) return true;
  return (isAdditive(tree.operator) || !isSum(tree.left)) && startsWithMinus(tree.left);
}

/** A calculation with all that a step needs to know of it, for one that goes into many steps. */
export interface Operand {
  readonly value: Rational;
  readonly weight: number;
  readonly calculation: Calculation;
  readonly shape: typeof TILE | typeof SUM | typeof PRODUCT;
  readonly signed: boolean;
}

export function operandOf(calculation: Calculation): Operand {
  const { value, tree } = calculation;
  const shape = typeof tree === 'number' ? TILE : isAdditive(tree.operator) ? SUM : PRODUCT;
  return { value, weight: weight(value), calculation, shape, signed: startsWithMinus(tree) };
}

function needsBracketsAfter(left: Rational, operator: Operator, right: Operand): boolean {
  if (right.signed || right.shape === TILE) return right.signed;
  if (right.shape !== (isAdditive(operator) ? SUM : PRODUCT)) return right.shape === SUM;
  // a * (b / c) is a * b / c, unless a * b is too large to be exact.
  return !isCommutative(operator) || readOn(left, operator, right.calculation.tree) === null;
}

function takeStep(a: Operand, operator: Operator, b: Operand, result: Rational): Calculation {
  const left = a.calculation;
  const right = b.calculation;
  const before = a.shape === SUM && !isAdditive(operator) ? `(${left.text})` : left.text;
  const after = needsBracketsAfter(a.value, operator, b) ? `(${right.text})` : right.text;
  const steps = new Array(left.steps.length + right.steps.length + 1);
  let count = 0;
  if (a.shape !== TILE) for (let i = 0; i < left.steps.length; i++) steps[count++] = left.steps[i];
  if (b.shape !== TILE)
    for (let i = 0; i < right.steps.length; i++) steps[count++] = right.steps[i];
  steps[count] = { left: a.value, operator, right: b.value, result };
  return {
    value: result,
    distance: 0,
    text: before + spaced(operator) + after,
    steps,
    tree: { left: left.tree, operator, right: right.tree, result },
    cost: left.cost + right.cost + stepCost(a.value, operator, b.value, result, a.weight, b.weight),
  };
}

/** Takes one legal step, with the operands in the order given. The distance is left at 0. */
export function join(left: Calculation, operator: Operator, right: Calculation): Calculation {
  const result = calculate(left.value, operator, right.value) as Rational;
  return takeStep(operandOf(left), operator, operandOf(right), result);
}

/** Puts a minus sign before a term, as a player may. */
export function negate(term: Calculation): Calculation {
  const { value, steps, cost } = join(loneTile(0), '-', term);
  const bare = typeof term.tree === 'number' && term.tree >= 0;
  const tree = { left: 0, operator: '-', right: term.tree, result: value, negates: true } as const;
  return {
    value,
    distance: 0,
    text: bare ? `-${term.text}` : `-(${term.text})`,
    steps,
    tree,
    cost,
  };
}

function sizeOf({ value }: Operand): number {
  return typeof value === 'number' ? value : numeratorOf(value) / denominatorOf(value);
}

/** A person starts a sum with what is not a tile, a product with a product, or else with the larger. */
function goesSecond(left: Operand, operator: Operator, right: Operand): boolean {
  if (!isCommutative(operator)) return false;
  const leading = operator === '+' ? SUM | PRODUCT : PRODUCT;
  const leads = (right.shape & leading) !== 0;
  return leads === ((left.shape & leading) !== 0) ? sizeOf(left) < sizeOf(right) : leads;
}

/** {@link joinOrdered}, where the result is known. */
export function joinOperands(
  left: Operand,
  operator: Operator,
  right: Operand,
  result: Rational,
): Calculation {
  const swaps = goesSecond(left, operator, right);
  return takeStep(swaps ? right : left, operator, swaps ? left : right, result);
}

/** {@link join}, with the operands of + and * in the order in which a person would write them. */
export function joinOrdered(
  left: Calculation,
  operator: Operator,
  right: Calculation,
): Calculation {
  const result = calculate(left.value, operator, right.value) as Rational;
  return joinOperands(operandOf(left), operator, operandOf(right), result);
}

/** Makes a solution of a calculation whose value is an integer. */
export function withDistance(target: number, calculation: Calculation): Solution<Rational> {
  const { text, steps, tree, cost } = calculation;
  const value = calculation.value as number;
  if (value === target) return calculation as Solution<Rational>;
  const distance = Math.abs(value - target);
  if (distance > LARGEST) {
    throw gameError('limit-exceeded', `${value} is more than 2^53 - 1 away from ${target}`);
  }
  return { value, distance: asInteger(distance), text, steps, tree, cost };
}
