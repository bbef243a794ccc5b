import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BAG, solveTargets } from '../../src/index.ts';
import { constrainedDraws } from '../reference.ts';

// A range that reaches 1,024 takes the general way.
function agrees(tiles, constraints = {}) {
  const general = solveTargets(tiles, { ...constraints, min: 1, max: 1024 });
  const built = solveTargets(tiles, { ...constraints, min: 1, max: 1023 });
  expect(JSON.stringify(built)).toBe(JSON.stringify(general.filter(({ value }) => value < 1024)));
}

test('standard draws get the solutions of the general traceback', () => {
  const draws = fc.shuffledSubarray([...BAG], { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(draws, (tiles) => agrees(tiles)),
    { numRuns: 25 },
  );
});

test('so do any tiles under any constraints', () => {
  fc.assert(
    fc.property(constrainedDraws(1, 6), (draw) => agrees(...draw)),
    { numRuns: 150 },
  );
});

test.for([
  [[100, 75, 50, 25, 10, 10]],
  [[46_000, 45_999]],
  [[70_000, 70_001, 69_999]],
  [[2 ** 26 + 1, 3, 7]],
])('and %j, whose parts lie near 31 bits', ([tiles]) => {
  agrees(tiles);
  agrees(tiles, { useAll: true });
  expect(solveTargets(tiles, { min: 1 })).not.toEqual([]);
});
