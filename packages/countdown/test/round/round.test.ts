import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinOrdered, loneTile } from '../../src/expression/solution.ts';
import { BAG, reachable, solveTargets } from '../../src/index.ts';
import { assertSound } from '../sound.ts';

const tilesUsed = ({ value, steps }) => `${value} in ${steps.length + 1}`;

function rewritten(tree) {
  if (typeof tree === 'number') return loneTile(tree);
  return joinOrdered(rewritten(tree.left), tree.operator, rewritten(tree.right));
}

// A range that reaches 1,024 takes the general way, which targets.test.ts holds to a brute force.
function agrees(tiles, { min = 1, max = 1023, ...constraints } = {}) {
  const general = solveTargets(tiles, { ...constraints, min, max: 1024 });
  const usual = solveTargets(tiles, { ...constraints, min, max });
  expect(usual.map(tilesUsed)).toEqual(general.filter(({ value }) => value <= max).map(tilesUsed));
  expect(reachable(tiles, { ...constraints, min, max })).toEqual(usual.map(({ value }) => value));
  expect(JSON.stringify(usual)).toBe(JSON.stringify(usual.map(({ tree }) => rewritten(tree))));
  for (const one of usual.slice(-20)) assertSound(one, tiles, one.value, constraints);
}

test('standard draws reach each target in as few tiles as by the general way', () => {
  const draws = fc.shuffledSubarray([...BAG], { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(draws, (tiles) => agrees(tiles)),
    { numRuns: 40 },
  );
});

test('so do other tiles, ranges and limits on the tiles', () => {
  const tile = fc.oneof(
    fc.integer({ min: 1, max: 12 }),
    fc.integer({ min: 1, max: 99 }),
    fc.constantFrom(16, 64, 128),
  );
  const end = fc.integer({ min: 1, max: 1023 });
  const tiles = fc.array(tile, { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(tiles, end, end, fc.nat(2), (tiles, a, b, spare) => {
      const maxTiles = Math.max(1, tiles.length - spare);
      agrees(tiles, { min: Math.min(a, b), max: Math.max(a, b), maxTiles });
    }),
    { numRuns: 150 },
  );
});

test.for([
  [[100, 75, 50, 25, 10, 10]],
  [[46_000, 45_999]],
  [[70_000, 70_001, 69_999]],
  // Their product is 1 in 32 bits.
  [[641, 6_700_417]],
  [[2 ** 26 + 1, 3, 6]],
])('and %j, whose parts lie near 31 bits', ([tiles]) => agrees(tiles));

test('a last tile meets a value whose low bits are all 0', () => {
  const tiles = [33_001, 8, 8, 8, 8, 8];
  expect(solveTargets(tiles, { min: 233, max: 233 })).toMatchObject([{ value: 233 }]);
});
