// The usual 9×9 grid, whose rows, columns and boxes run in WebAssembly where the host has it.
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { pick } from '../../src/index.ts';
import {
  constraintOf,
  empty,
  KIND_NAMES,
  randoms,
  solvedGrid,
  tiling,
  withBlanks,
} from './random-puzzles.ts';
import { meets, range, solutionsOf } from './reference.ts';

afterEach(() => vi.unstubAllGlobals());

function puzzleOf(random) {
  const grid = { size: 9, cells: solvedGrid(random, 9, 3).cells };
  const clues = range(3).map(() => constraintOf(random, grid, pick(random, KIND_NAMES)));
  const cages = tiling(random, grid).slice(0, pick(random, [0, 4, 40]));
  const constraints = [...clues, ...cages].filter((one) => meets(9, grid.cells, one));
  return { ...withBlanks(random, grid, 46), constraints };
}

function forbidden() {
  throw new WebAssembly.CompileError('code generation is disallowed');
}

describe.for([
  ['has WebAssembly', WebAssembly, true],
  ['has none', undefined, false],
  ['forbids compiling it', { Module: forbidden }, false],
])('where the host %s', ([, host, usesKernel]) => {
  async function load() {
    vi.resetModules();
    const { SimdUnits } = await import('../../src/variants/search/simd-units.ts');
    const api = await import('../../src/variants/search/solve.ts');
    vi.stubGlobal('WebAssembly', host);
    return { ...api, SimdUnits };
  }

  test('the right units run, and count as the reference does', async () => {
    const { countSolutions, solve, SimdUnits } = await load();
    const { run } = SimdUnits.prototype;
    let ran = false;
    SimdUnits.prototype.run = function (store) {
      ran = true;
      return run.call(this, store);
    };
    fc.assert(
      fc.property(randoms, (random) => {
        const puzzle = puzzleOf(random);
        const solutions = solutionsOf(puzzle);
        expect(countSolutions(puzzle)).toBe(solutions.length);
        expect(solutions).toContainEqual(solve(puzzle).grid.cells);
      }),
      { numRuns: usesKernel ? 60 : 10 },
    );
    expect(ran).toBe(usesKernel);
  });

  test('a digit with no place, and givens that clash, need no guess', async () => {
    const { solve } = await load();
    const noNine = { kind: 'digits', cells: range(81), digits: [1, 2, 3, 4, 5, 6, 7, 8] };
    expect(solve(empty(9, noNine), { timeLimitMs: 0 }).status).toBe('unsolvable');
    for (const other of [8, 20, 72]) {
      const cells = range(81).map((cell) => (cell === 0 || cell === other ? 5 : 0));
      expect(solve({ size: 9, cells }).status).toBe('invalid');
    }
  });
});
