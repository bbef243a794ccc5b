// Trains the evaluation further by self-play, and writes src/engine/evaluation/weights/trained.ts.
// It is seeded and searches by depth, so the same start and arguments give the same weights:
//
//   pnpm exec tsx packages/siam/training/train.ts [--rounds 4x30000] [--samples FILE] [--out FILE]
//
// A round is DEPTHxGAMES. It plays with the latest weights, then fits them to all the games so far.
// Games are costly, so --samples keeps their positions in a file from one run to the next.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createRandom } from '@games/core';
import { DETAIL_STEP, parseWeights } from '../src/engine/evaluation/evaluators.ts';
import { DETAILS } from '../src/engine/evaluation/features.ts';
import { LinearEvaluator } from '../src/engine/evaluation/linear.ts';
import { TRAINED } from '../src/engine/evaluation/weights/trained.ts';
import { fit } from './fit.ts';
import { appendSamples, loadSamples } from './samples.ts';
import { SelfPlay } from './self-play.ts';

/** Older positions were judged by a weaker engine, so they make way. */
const MAX_SAMPLES = 2_500_000;

function sourceOf(weights: Int16Array): string {
  const text = Array.from(weights, (weight, at) => {
    const stored = at < DETAILS ? weight : weight / DETAIL_STEP;
    return `${at % 32 === 0 ? '\n' : ''}${stored}`;
  });
  return `// Written by training/train.ts. features.ts says what each weight is for.
export const TRAINED: string = \`${text.join()}\n\`;\n`;
}

const { values } = parseArgs({
  options: {
    rounds: { type: 'string', default: '4x30000' },
    samples: { type: 'string' },
    out: { type: 'string' },
  },
});
if (!/^[1-9]\d*x\d+(,[1-9]\d*x\d+)*$/.test(values.rounds)) {
  throw new Error('--rounds is like 4x30000,4x30000');
}

let weights = parseWeights(TRAINED);
let samples = values.samples === undefined ? [] : loadSamples(values.samples);
for (const round of values.rounds.split(',')) {
  const [depth, games] = round.split('x').map(Number);
  const random = createRandom('train', round, weights.join());
  const selfPlay = new SelfPlay(new LinearEvaluator(weights, false), depth, random);
  const fresh = Array.from({ length: games }, () => selfPlay.play()).flat();
  if (values.samples !== undefined) appendSamples(values.samples, fresh);
  samples = samples.concat(fresh).slice(-MAX_SAMPLES);
  const fitted = fit(weights, samples, random);
  weights = fitted.weights;
  const trained = new URL('../src/engine/evaluation/weights/trained.ts', import.meta.url);
  writeFileSync(values.out ?? trained, sourceOf(weights));
  console.log(`${round}: ${fresh.length} new positions, mean square error ${fitted.error}`);
}
