import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorOf } from '../../../test/support/errors.ts';
import { createRandom, pick, type Random, randomInt, sample, shuffle } from '../src/index.ts';

/** Fails if the draws do not cover `kinds` values evenly, to within five standard deviations. */
function expectUniform(kinds: number, draw: (random: Random) => unknown) {
  const random = createRandom('uniform');
  const each = 2000;
  const counts = new Map<string, number>();
  for (let n = 0; n < kinds * each; n++) {
    const key = String(draw(random));
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(kinds);
  for (const count of counts.values()) expect(Math.abs(count - each)).toBeLessThan(5 * each ** 0.5);
}

const replaying = (...words: number[]) => ({ nextUint32: () => words.shift() }) as Random;

test('randomInt stays within its bounds', () => {
  const bound = fc.integer({ min: -(2 ** 52) + 1, max: 2 ** 52 });
  fc.assert(
    fc.property(fc.nat(), bound, bound, (seed, a, b) => {
      const drawn = randomInt(createRandom(seed), Math.min(a, b), Math.max(a, b));
      expect(Number.isInteger(drawn) && drawn >= Math.min(a, b) && drawn <= Math.max(a, b)).toBe(
        true,
      );
    }),
  );
});

test('randomInt agrees with multiply-and-reject in bigints', () => {
  const words = fc.array(fc.nat(2 ** 32 - 1), { maxLength: 4 });
  fc.assert(
    fc.property(words, fc.integer({ min: 1, max: 2 ** 21 }), (some, bound) => {
      const all = [...some, 2 ** 32 - 1];
      const products = all.map((word) => BigInt(word) * BigInt(bound));
      const accepted = products.find((product) => product % 2n ** 32n >= 2 ** 32 % bound);
      expect(randomInt(replaying(...all), 0, bound - 1)).toBe(Number(accepted >> 32n));
    }),
    { numRuns: 1000 },
  );
});

test('randomInt is uniform, also where a remainder would favour the low third', () => {
  expectUniform(7, (random) => randomInt(random, -3, 3));
  expectUniform(3, (random) => Math.floor(randomInt(random, 0, 3 * 2 ** 30 - 1) / 2 ** 30));
  expectUniform(3, (random) => Math.floor(randomInt(random, 0, 3 * 2 ** 51 - 1) / 2 ** 51));
});

test('every order, sample and pick is as likely as any other', () => {
  expectUniform(24, (random) => shuffle(random, [1, 2, 3, 4]));
  expectUniform(20, (random) => sample(random, [1, 2, 3, 4, 5], 2));
  expectUniform(3, (random) => pick(random, [1, 2, 3]));
});

test('a sample is the start of the shuffle, which keeps every item', () => {
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.nat(9)), fc.nat(), (seed, items, wish) => {
      const count = wish % (items.length + 1);
      const shuffled = shuffle(createRandom(seed), Object.freeze(items));
      expect(shuffled.toSorted()).toEqual(items.toSorted());
      expect(sample(createRandom(seed), items, count)).toEqual(shuffled.slice(0, count));
    }),
  );
});

test('impossible draws are refused', () => {
  const random = createRandom(1);
  expect(errorOf(() => randomInt(random, 2, 1)).message).toMatch(/^max must be/);
  expect(errorOf(() => randomInt(random, 0.5, 1)).message).toMatch(/^min must be/);
  expect(errorOf(() => randomInt(random, -1, 2 ** 53 - 1)).code).toBe('limit-exceeded');
  expect(errorOf(() => pick(random, [])).code).toBe('bad-argument');
  expect(errorOf(() => sample(random, [1], 2)).message).toMatch(/^count must be/);
  expect(errorOf(() => shuffle(Math.random, [1])).message).toMatch(/^random must be/);
});
