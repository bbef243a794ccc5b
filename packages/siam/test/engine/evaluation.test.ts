import { createRandom, TRANSFORMS } from '@games/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluatorFor, parseWeights } from '../../src/engine/evaluation/evaluators.ts';
import { DETAILS, FEATURES } from '../../src/engine/evaluation/features.ts';
import { CONCEDES, LinearEvaluator, THREATENS } from '../../src/engine/evaluation/linear.ts';
import { BASIC } from '../../src/engine/evaluation/weights/basic.ts';
import { TRAINED } from '../../src/engine/evaluation/weights/trained.ts';
import { planOf } from '../../src/engine/options.ts';
import { chanceOf, withinBoardRange } from '../../src/engine/score.ts';
import { positionOf } from '../../src/rules/bitboard/convert.ts';
import { listMoves } from '../../src/rules/bitboard/move-generation.ts';
import { featuresOf, fit } from '../../training/fit.ts';
import { SelfPlay } from '../../training/self-play.ts';
import { anySeed, anyState, randomState, transformState } from '../helpers.ts';
import { plainMoves } from '../reference.ts';

const linearOf = (state) => evaluatorFor(state.rules, true);
const ratingOf = (state) => linearOf(state).ratingOf(positionOf(state));
const evaluate = (state) => 0 - (ratingOf(state) >> 2);

test('symmetric positions are worth the same', () => {
  fc.assert(
    fc.property(anyState, (state) => {
      const values = TRANSFORMS.map((transform) => evaluate(transformState(state, transform)));
      expect(new Set(values).size).toBe(1);
    }),
  );
});

test('the evaluation knows exactly who can score, which the search relies on', () => {
  fc.assert(
    fc.property(anyState, (state) => {
      const canScore = (turn) => {
        const afters = plainMoves({ ...state, turn }, { ...state.rules, restrictedOpening: false });
        return [...afters.values()].some(({ score }) => score[turn] > state.score[turn]);
      };
      const seen = [CONCEDES, THREATENS].map((flag) => (ratingOf(state) & flag) !== 0);
      expect(seen).toEqual([state.turn, 1 - state.turn].map(canScore));
    }),
    { numRuns: 1000 },
  );
});

test('moves that are rated together get the ratings of making each', () => {
  fc.assert(
    fc.property(anyState, (state) => {
      const [position, allRocks] = [positionOf(state), state.rules.goal === 'all'];
      const moves = listMoves(position, state.rules.push === 'line');
      const ratings = new Int32Array(moves.length);
      linearOf(state).rateMoves(position, allRocks, moves, moves.length, ratings);
      expect(ratings).toEqual(
        moves.map((move) => linearOf(state).rateMove(position, move, allRocks)),
      );
    }),
  );
});

test('the trainer fits the sum that the evaluation computes', () => {
  const weights = parseWeights(TRAINED);
  expect(weights).toHaveLength(FEATURES);
  fc.assert(
    fc.property(anySeed, (seed) => {
      const state = randomState(seed, {});
      const sum = featuresOf(positionOf(state)).reduce((total, at) => total + weights[at], 0);
      expect(evaluate(state)).toBe(withinBoardRange(sum));
    }),
  );
});

test('only a selective search has the trained weights, and the basic ones have no details', () => {
  const { rules } = randomState(1, {});
  expect(planOf(rules, { timeLimitMs: 5 }).evaluator).toBe(evaluatorFor(rules, true));
  expect(planOf(rules, { maxDepth: 2 }).evaluator).toBe(evaluatorFor(rules, false));
  expect(evaluatorFor(rules, true)).not.toBe(evaluatorFor(rules, false));
  expect(parseWeights(BASIC)).toHaveLength(DETAILS);
});

test('the trained weights foresee games that they never saw better than the basic ones', () => {
  const selfPlay = new SelfPlay(
    new LinearEvaluator(parseWeights(BASIC), false),
    3,
    createRandom(1),
  );
  const samples = Array.from({ length: 120 }, () => selfPlay.play()).flat();
  const errorOf = (weights) => {
    const evaluator = new LinearEvaluator(weights, false);
    const missOf = (one) => one.target - chanceOf(0 - (evaluator.ratingOf(one) >> 2));
    return samples.reduce((sum, one) => sum + missOf(one) ** 2, 0);
  };
  expect(errorOf(parseWeights(TRAINED))).toBeLessThan(errorOf(parseWeights(BASIC)));
  expect(errorOf(fit([], samples, createRandom(2)).weights)).toBeLessThan(errorOf([]) / 2);
});
