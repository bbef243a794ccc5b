import type { Rules } from '../../rules/types.ts';
import { DETAILS } from './features.ts';
import { LinearEvaluator } from './linear.ts';
import { BASIC } from './weights/basic.ts';
import { TRAINED } from './weights/trained.ts';

/** The details are stored in steps of this size, which halves their bytes and costs no strength. */
export const DETAIL_STEP = 4;

/** Weights are kept as text, which costs nothing until a search needs it. */
export function parseWeights(text: string): Int16Array {
  const weights = new Int16Array(JSON.parse(`[${text}]`));
  for (let at = DETAILS; at < weights.length; at++) weights[at] *= DETAIL_STEP;
  return weights;
}

// An evaluator holds only caches, so searches can share it.
const evaluators: Record<string, LinearEvaluator> = {};

/** A selective search gets the trained weights, and any other the basic ones. */
export function evaluatorFor({ push }: Rules, selective = false): LinearEvaluator {
  const key = push + selective;
  evaluators[key] ??= new LinearEvaluator(
    parseWeights(selective ? TRAINED : BASIC),
    push === 'line',
  );
  return evaluators[key];
}
