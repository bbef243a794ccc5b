import { type Random, shuffle } from '@games/core';
import { lowestBit, popcount } from '@games/core/bits';
import { DETAIL_STEP } from '../src/engine/evaluation/evaluators.ts';
import {
  addLineFeatures,
  animalCountFeature,
  bearingFeature,
  DETAILS,
  FEATURES,
  raceFeature,
} from '../src/engine/evaluation/features.ts';
import { raceOf, usableReach } from '../src/engine/evaluation/linear.ts';
import { findPatterns } from '../src/engine/evaluation/patterns.ts';
import { chanceOf } from '../src/engine/score.ts';
import { facingAt, type Position } from '../src/rules/bitboard/position.ts';
import type { Sample } from './samples.ts';

/** The learning rate of each pass, in units of score. */
const RATES = [0.8, 0.3, 0.12];
/** The details are rare, and learn this much faster. */
const DETAIL_BOOST = 3;
/** A last pass, after the details are rounded, in which the other weights make up for that. */
const LAST_RATE = 0.02;
/** Pulls weights that the games say little about towards zero. */
const DECAY = 2e-5;

const patterns = new Int32Array(10);
const lines = new Map<number, { features: number[]; reach: number }>();

function lineOf(pattern: number): { features: number[]; reach: number } {
  let line = lines.get(pattern);
  if (line === undefined) {
    const features: number[] = [];
    line = { features, reach: addLineFeatures(pattern & 0x7fff, pattern >> 15, false, features) };
    lines.set(pattern, line);
  }
  return line;
}

function squaresOf(mask: number): number[] {
  const squares: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) squares.push(lowestBit(rest));
  return squares;
}

/** The features whose weights `LinearEvaluator` adds up, under the standard push rule. */
export function featuresOf(position: Position): number[] {
  const features: number[] = [];
  let reach = 0;
  findPatterns(position, patterns);
  for (const pattern of patterns) {
    const line = lineOf(pattern);
    for (const feature of line.features) features.push(feature);
    reach |= line.reach;
  }
  const { mine, theirs } = position;
  const rocks = squaresOf(position.rocks);
  for (const square of squaresOf(mine | theirs)) {
    const [side, facing] = [(theirs >> square) & 1, facingAt(position, square)];
    for (const rock of rocks) {
      for (const other of rocks) {
        if (rock <= other) features.push(bearingFeature(side, square, facing, rock, other));
      }
    }
  }
  features.push(
    animalCountFeature(0, popcount(mine)),
    animalCountFeature(1, popcount(theirs)),
    raceFeature(raceOf(reach & usableReach(popcount(mine), popcount(theirs)))),
  );
  return features;
}

/** Logistic regression by stochastic gradient descent. It also gives the mean square error. */
export function fit(
  start: ArrayLike<number>,
  samples: readonly Sample[],
  random: Random,
): { weights: Int16Array; error: number } {
  const weights = new Float64Array(FEATURES);
  weights.set(start);
  const pass = (rate: number, detailRate: number): number => {
    let squares = 0;
    for (const sample of shuffle(random, samples)) {
      const features = featuresOf(sample);
      let score = 0;
      for (const feature of features) score += weights[feature];
      const miss = sample.target - chanceOf(score);
      squares += miss * miss;
      for (const at of features) {
        weights[at] += (at < DETAILS ? rate : detailRate) * (miss - DECAY * weights[at]);
      }
    }
    return squares / samples.length;
  };
  for (const rate of RATES) pass(rate, DETAIL_BOOST * rate);
  for (let at = DETAILS; at < FEATURES; at++) {
    weights[at] = DETAIL_STEP * Math.round(weights[at] / DETAIL_STEP);
  }
  const error = pass(LAST_RATE, 0);
  return { weights: Int16Array.from(weights, Math.round), error };
}
