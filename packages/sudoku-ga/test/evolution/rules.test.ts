import { describe, expect, test } from 'vitest';
import { errorOf } from '../../../../test/support/errors.ts';
import {
  createRandom,
  keepBest,
  replaceParent,
  replaceWorst,
  selectBest,
  selectRoulette,
  selectTournament,
} from '../../src/index.ts';

const people = (...scores) =>
  scores.map((fitness, at) => ({ genome: `p${at}`, fitness, generation: 0 }));
const child = (genome, fitness, parent, generation = 1) => ({
  genome,
  fitness,
  parent,
  generation,
});
const names = (individuals) => individuals.map(({ genome }) => genome).sort();

function expectShares(rule, population, shares) {
  const drawn = rule(population, 40_000, createRandom(1));
  const found = population.map((_, at) => drawn.filter((one) => one === at).length / drawn.length);
  expect(found).toEqual(shares.map((share) => expect.closeTo(share, 1.7)));
}

describe('selection', () => {
  test('a tournament favours by rank', () => {
    expectShares(selectTournament(2), people(9, 2, 1, 0), [7 / 16, 5 / 16, 3 / 16, 1 / 16]);
    expectShares(selectTournament(1), people(9, 2), [0.5, 0.5]);
  });

  test.for([
    { scores: [6, 3, 1, 0], shares: [0.6, 0.3, 0.1, 0] },
    { scores: [-1, -3, -4], shares: [0.75, 0.25, 0] },
    { scores: [0, 0], shares: [0.5, 0.5] },
    { scores: [-2, -2], shares: [0.5, 0.5] },
    { scores: [1.7e308, 1.7e308, -1.7e308], shares: [0.5, 0.5, 0] },
  ])('roulette favours in proportion: $scores', ({ scores, shares }) => {
    expectShares(selectRoulette(), people(...scores), shares);
  });

  test('the best take turns', () => {
    expect(selectBest(2)(people(3, 2, 1), 5, createRandom(1))).toEqual([0, 1, 0, 1, 0]);
    expect(selectBest()(people(3, 2, 1), 4, createRandom(1))).toEqual([0, 1, 2, 0]);
  });
});

describe('replacement', () => {
  const population = Object.freeze(people(9, 5, 3));
  const children = Object.freeze([child('a', 1, 2), child('b', 5, 0)]);

  test('keepBest lets a child win a tie', () => {
    expect(names(keepBest()(population, children, 2))).toEqual(['b', 'p0']);
  });

  test('replaceWorst lets every child in', () => {
    expect(names(replaceWorst()(population, children, 3))).toEqual(['a', 'b', 'p0']);
    expect(names(replaceWorst()(population, children, 1))).toEqual(['b']);
  });

  test('replaceParent compares within a family, and parents age', () => {
    expect(names(replaceParent()(population, children, 3))).toEqual(['p0', 'p1', 'p2']);
    expect(names(replaceParent()(population, [child('c', 5, 1)], 3))).toEqual(['c', 'p0', 'p2']);
    expect(names(replaceParent(2)(population, children, 3))).toEqual(['a', 'p0', 'p1']);
    expect(names(replaceParent(2)(population, [child('c', 5, 0, 2)], 2))).toEqual(['c', 'p1']);
  });
});

test.for([
  () => selectTournament(0),
  () => selectTournament(2.5),
  () => selectBest(0),
  () => selectBest('3'),
  () => replaceParent(-1),
  () => replaceParent(Number.NaN),
])('bad settings are refused: %#', (call) => {
  expect(errorOf(call).code).toBe('bad-argument');
});
