import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { errorOf } from '../../../../test/support/errors.ts';
import { candidates, generatePuzzle, hint, parseGrid, solve, TECHNIQUES } from '../../src/index.ts';
import { EXTREME, NEEDING, UNSOLVABLE } from './puzzles.ts';
import { techniquesOf } from './reference.ts';

/** Every hint in turn, each with the state that it was given. */
function walk(puzzle) {
  const steps = [];
  for (let before = { grid: parseGrid(puzzle).value, ruledOut: [] }; ; ) {
    const step = hint(before.grid, { ruledOut: before.ruledOut });
    if (step.status !== 'found') return { steps, status: step.status, last: before };
    steps.push({ before, step });
    before = step;
  }
}

function expectSound(puzzle, solution) {
  const { steps, status, last } = walk(puzzle);
  const isTrue = ({ cell, digit }) => solution.cells[cell] === digit;
  expect(steps.flatMap(({ step }) => step.removes).filter(isTrue)).toEqual([]);
  expect(steps.flatMap(({ step }) => step.places).every(isTrue)).toBe(true);
  expect(status).toBe(last.grid.cells.includes(0) ? 'stuck' : 'solved');
}

function expectAsDefined(puzzle) {
  const { steps, status, last } = walk(puzzle);
  // Most steps are hidden singles, and a few of those are enough.
  const checked = steps.filter(
    ({ step }, at) => step.technique !== 'hidden-single' || at % 16 === 0,
  );
  for (const { before, step } of checked) {
    const plain = techniquesOf(before.grid, before.ruledOut);
    expect(step.technique).toBe(TECHNIQUES.find((name) => plain[name]().length > 0));
    const effects = [...step.places, ...step.removes].map(({ cell, digit }) => `${cell}:${digit}`);
    expect(effects).not.toEqual([]);
    expect(plain[step.technique]()).toEqual(expect.arrayContaining(effects));
  }
  if (status !== 'stuck') return;
  const plain = techniquesOf(last.grid, last.ruledOut);
  expect(TECHNIQUES.flatMap((name) => plain[name]())).toEqual([]);
}

describe('no step removes a true digit or places a false one', () => {
  test('9×9', () => {
    const levels = fc.constantFrom('hard', 'expert', 'extreme');
    fc.assert(
      fc.property(fc.nat(), levels, (seed, difficulty) => {
        const { puzzle, solution } = generatePuzzle({ seed, difficulty });
        expectSound(puzzle, solution);
      }),
      { numRuns: 50 },
    );
  });

  test.for(Object.entries(NEEDING))('%s', ([, puzzle]) => {
    expectSound(puzzle, solve(puzzle).grid);
  });

  test.for([
    [4, 'easy'],
    [16, 'medium'],
  ])('size %i', ([size, difficulty]) => {
    const { puzzle, solution } = generatePuzzle({ seed: 1, size, difficulty });
    expectSound(puzzle, solution);
  });

  test('in a puzzle with several solutions', () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(80), (seed, from) => {
        const { puzzle, solution } = generatePuzzle({ seed });
        const given = puzzle.cells.findLastIndex((digit, cell) => digit !== 0 && cell <= from);
        expectSound({ size: 9, cells: puzzle.cells.with(given, 0) }, solution);
      }),
      { numRuns: 20 },
    );
  });
});

describe('each step is the easiest that the definitions allow', () => {
  test.for(Object.entries(NEEDING))('%s', ([, puzzle]) => expectAsDefined(puzzle));

  test('in random puzzles', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) =>
        expectAsDefined(generatePuzzle({ seed, difficulty: 'extreme' }).puzzle),
      ),
      { numRuns: 12 },
    );
  });
});

test('each technique has its sentence', () => {
  const sentences = TECHNIQUES.map((name) => {
    const { step } = walk(NEEDING[name]).steps.find(({ step }) => step.technique === name);
    return `${name}: ${step.text}`;
  });
  expect(sentences).toMatchInlineSnapshot(`
    [
      "hidden-single: In box 3, the digit 5 fits only in r2c7.",
      "naked-single: The only digit left for r1c7 is 2.",
      "locked-candidates: In box 2, the digit 1 fits only in r2c5 and r2c6, within row 2, so 1 can be removed from r2c1 and r2c3.",
      "naked-pair: In column 5, r5c5 and r6c5 must hold 2 and 4 between them, so 2 and 4 can be removed from r3c5 and r7c5.",
      "hidden-pair: In row 1, the digits 7 and 9 fit only in r1c3 and r1c4, so 2 and 3 can be removed from r1c3.",
      "naked-triple: In column 2, r4c2, r8c2 and r9c2 must hold 3, 4 and 8 between them, so 3, 4 and 8 can be removed from r1c2, r3c2, r5c2 and r6c2.",
      "hidden-triple: In box 5, the digits 1, 7 and 9 fit only in r5c4, r5c5 and r6c5, so 3, 4 and 8 can be removed from r5c4 and r5c5.",
      "naked-quad: In column 9, r3c9, r4c9, r5c9 and r6c9 must hold 2, 4, 6 and 9 between them, so 2, 4 and 6 can be removed from r1c9, r2c9, r7c9 and r8c9.",
      "hidden-quad: In box 2, the digits 3, 5, 7 and 8 fit only in r1c4, r1c5, r2c4 and r2c5, so 2, 4, 6 and 9 can be removed from r1c4, r1c5, r2c4 and r2c5.",
      "x-wing: In column 3 and column 6, the digit 4 fits only in row 1 and row 4, so 4 can be removed from r1c2, r1c7, r1c8, r1c9, r4c7 and r4c8.",
      "swordfish: In column 3, column 6 and column 7, the digit 8 fits only in row 1, row 2 and row 5, so 8 can be removed from r2c4, r2c5, r2c9, r5c5 and r5c9.",
      "xy-wing: Whichever of 1 and 7 goes in r1c3, one of r1c1 and r9c3 is 5, so 5 can be removed from r7c1.",
      "xyz-wing: Whichever of 2, 7 and 9 goes in r1c1, one of r1c1, r2c2 and r4c1 is 7, so 7 can be removed from r3c1.",
      "simple-colouring: The digit 1 goes either in r4c3, r7c9, r8c1 and r4c8 or else in r7c3, r5c9 and r8c8, and one of these groups would repeat it in a row, column or box, so 1 can be removed from r4c3, r7c9, r8c1 and r4c8.",
    ]
  `);
});

test('a hint names its cells, and carries the state after it', () => {
  for (const { before, step } of walk(NEEDING['xyz-wing']).steps) {
    const cells = [...before.grid.cells];
    for (const { cell, digit } of step.places) cells[cell] = digit;
    expect(step.grid.cells).toEqual(cells);
    expect(step.ruledOut).toEqual([...before.ruledOut, ...step.removes]);
    for (const cell of [...step.cells, ...step.removes.map((one) => one.cell)]) {
      expect(step.text).toContain(`r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`);
    }
  }
});

describe('without a step', () => {
  const solution = solve(EXTREME).grid;

  test('it says why', () => {
    expect(hint(solution)).toEqual({ status: 'solved' });
    expect(hint('.'.repeat(625))).toEqual({ status: 'stuck' });
    expect(hint(UNSOLVABLE)).toEqual({ status: 'unsolvable' });
    expect(hint('11.. .... .... ....')).toMatchObject({
      status: 'invalid',
      conflicts: [{ cells: [0, 1] }],
    });
  });

  test('a wrong digit is noticed before it clashes', () => {
    const wrong = candidates(EXTREME)[1].find((digit) => digit !== solution.cells[1]);
    expect(hint(`4${wrong}${EXTREME.slice(2)}`).status).toBe('unsolvable');
  });

  test('so is crossing out the true digit', () => {
    const ruledOut = [{ cell: 1, digit: solution.cells[1] }];
    expect(hint(EXTREME, { ruledOut }).status).toBe('unsolvable');
  });

  test('unless another solution does without it', () => {
    const empty = '.'.repeat(81);
    const ruledOut = [{ cell: 0, digit: solve(empty).grid.cells[0] }];
    expect(hint(empty, { ruledOut }).status).toBe('stuck');
  });
});

test('frozen input stays as it is', () => {
  const cells = Object.freeze(parseGrid(NEEDING['x-wing']).value.cells);
  const step = hint(Object.freeze({ size: 9, cells }), { ruledOut: Object.freeze([]) });
  expect(step.status).toBe('found');
});

test.for([
  [{ ruledOut: null }, 'bad-argument', 'ruledOut'],
  [{ ruledOut: new Array(1) }, 'bad-argument', 'ruledOut[0]'],
  [{ ruledOut: [{ cell: 81, digit: 1 }] }, 'bad-argument', 'ruledOut[0].cell'],
  [{ ruledOut: [{ cell: 0, digit: '1' }] }, 'bad-argument', 'ruledOut[0].digit'],
  [{ ruledOut: new Array(100_001) }, 'limit-exceeded', '100000'],
  [{ timeLimitMs: Number.NaN }, 'bad-argument', 'timeLimitMs'],
  [{ ruledout: [] }, 'unknown-option', 'ruledout'],
])('bad options are refused: %#', ([options, code, named]) => {
  expect(errorOf(() => hint(EXTREME, options))).toMatchObject({
    code,
    message: expect.stringContaining(named),
  });
});
