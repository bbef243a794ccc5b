// Users keep seeds and saves, so the fixture is never regenerated.
import { expect, test } from 'vitest';
import {
  createRandom,
  parseSave,
  pick,
  randomInt,
  restoreRandom,
  sample,
  shuffle,
} from '../src/index.ts';
import stored from './fixtures/version-1.json' with { type: 'json' };
import { anything } from './race.ts';

test.for(stored.streams)('the seed $seed gives what it always gave', ({ seed, drawn }) => {
  const random = createRandom(...seed);
  const letters = [...'abcdefgh'];
  expect([
    random.nextUint32(),
    randomInt(random, 1, 6),
    randomInt(random, -(2 ** 40), 2 ** 40),
    pick(random, letters),
    sample(random, letters, 3).join(''),
    shuffle(random, letters).join(''),
  ]).toEqual(drawn);
});

test('a saved random source opens', () => {
  expect(restoreRandom(stored.random.saved).nextUint32()).toBe(stored.random.next);
});

test('a save with a bigint opens', () => {
  expect(parseSave(anything, stored.save).value.state).toEqual({ take: 10n ** 30n });
});
