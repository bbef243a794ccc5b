import { type Bench, mean, median, timed } from '../../../bench/harness.ts';
import {
  type Bot,
  createBot,
  playSeries,
  RPS,
  RPSLS,
  type Rules,
  type Strategy,
} from '../dist/index.js';

/** Any sign but its last, at random. */
function neverRepeat(match: { rules: Rules<string>; seed: string | number }): Bot<string> {
  const random = createBot('random', match);
  let last: string | undefined;
  return {
    next(): string {
      let sign = random.next();
      while (sign === last) sign = random.next();
      last = sign;
      return sign;
    },
    observe(): void {},
  };
}

const OPPONENTS: [name: string, Strategy<string>, atLeast?: number, atMost?: number][] = [
  ['constant', 'constant', 950],
  ['cycle', 'cycle', 950],
  ['beat-last', 'beat-last', 950],
  ['a 20/20/60 bias', 'biased', 340],
  ['never-repeat', neverRepeat, 200],
  ['random', 'random', -50, 50],
  ['frequency', 'frequency'],
  ['markov', 'markov'],
];

function netScore(bench: Bench, opponent: Strategy<string>, rules: Rules<string>): number {
  const scores = Array.from({ length: bench.quick ? 1 : 10 }, (_, seed) => {
    const { score } = playSeries('predictor', opponent, { throws: 1000, seed, rules });
    return score[0] - score[1];
  });
  return mean(scores);
}

export function predictor(bench: Bench): void {
  for (const [name, opponent, atLeast, atMost] of OPPONENTS) {
    bench.report({
      name: `predictor against ${name}, three signs`,
      value: netScore(bench, opponent, RPS),
      unit: 'net in 1,000',
      atLeast,
      atMost,
      detail: `with five signs ${netScore(bench, opponent, RPSLS).toFixed(0)}`,
    });
  }
}

export function throwCost(bench: Bench): void {
  const opponent = createBot('random', { seed: 1 });
  const play = (bot: Bot, throws: number): void => {
    for (let thrown = 0; thrown < throws; thrown++) {
      bot.next();
      bot.observe(opponent.next());
    }
  };
  const age = bench.quick ? 10_000 : 1_000_000;
  const old = createBot('predictor', { seed: 1 });
  play(old, age);
  const rounds = Array.from({ length: bench.quick ? 3 : 101 }, (_, seed) => {
    const young = createBot('predictor', { seed });
    return [timed(() => play(young, 1000)).ms, timed(() => play(old, 1000)).ms];
  });
  const [early, late] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  bench.report({
    name: `predictor, a throw after ${age.toLocaleString('en')} against one of the first 1,000`,
    value: late / early,
    unit: '× the time',
    atMost: 1.5,
    detail: `${late.toFixed(1)} µs and ${early.toFixed(1)} µs`,
  });
}
