import { expect, test } from 'vitest';
import { errorOf } from '../../../test/support/errors.ts';
import * as rpsls from '../src/index.ts';

test.for([
  ['pairs', () => rpsls.playTournament({ pairs: Array(524_289), signs: [] })],
  ['signs', () => rpsls.playTournament({ pairs: [['a', 'b']], signs: Array(4_194_305) })],
  ['entrants', () => rpsls.seedPairs(Array(1_048_577))],
  ['pairs', () => rpsls.createBracket({ pairs: Array(131_073) })],
  ['players', () => rpsls.generateTournament({ players: 131_073 })],
  ['signs', () => rpsls.defineRules({ signs: Array(257) })],
  [
    'characters',
    () =>
      rpsls.drawBracket(
        rpsls.createBracket({
          pairs: rpsls.seedPairs(
            Array.from({ length: 300 }, (_, at) => String(at).padEnd(at ? 0 : 500_000, 'x')),
          ),
        }),
      ),
  ],
])('too many %s are refused', ([what, call]) => {
  const { code, message } = errorOf(call);
  expect([code, message]).toEqual(['limit-exceeded', expect.stringContaining(what)]);
});
