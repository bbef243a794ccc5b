import assert from 'node:assert/strict';
import type { Solution } from '../src/index.ts';
import { evaluate, holds, obeys } from './reference.ts';

/** Checks a solution by its printed text, then its steps and tree. Gives the text's writing. */
export function assertSound(solution: Solution, tiles: number[], target: number, constraints = {}) {
  const { text, value, distance, steps, tree } = solution;
  const writing = evaluate(text);
  assert(writing, `${text} breaks the rules`);
  assert.equal(Number(writing.value), value, text);
  assert.equal(distance, Math.abs(value - target), text);
  assert(holds(tiles, writing.tiles) && obeys(tiles, writing.tiles, constraints), text);
  const { operators = '+-*/' } = constraints as { operators?: string[] };
  for (const sign of text.match(/[-+*/]/g) ?? []) assert(operators.includes(sign), text);

  const table = [...writing.tiles];
  for (const { left, operator, right, result } of steps) {
    for (const operand of [left, right]) {
      assert(table.includes(operand), `a step of ${text} lacks ${operand}`);
      table.splice(table.indexOf(operand), 1);
    }
    assert.equal(evaluate(`${left} ${operator} ${right}`)?.value, BigInt(result));
    table.push(result);
  }
  assert.deepEqual(table, [value]);
  assert.equal(evaluate(bracketed(tree))?.value, writing.value);
  return writing;
}

export function bracketed(tree: Solution['tree']): string {
  return typeof tree === 'number'
    ? `${tree}`
    : `(${bracketed(tree.left)}${tree.operator}${bracketed(tree.right)})`;
}
