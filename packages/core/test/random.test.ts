import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorOf } from '../../../test/support/errors.ts';
import { createRandom, type Random, restoreRandom } from '../src/index.ts';
import { resolveSeed } from '../src/random.ts';

const take = (random: Random, count: number) =>
  Array.from({ length: count }, () => random.nextUint32());
const seeds = fc.oneof(fc.string(), fc.double({ noNaN: true, noDefaultInfinity: true }));

/** xoshiro128** as its paper states it, in bigints. */
function reference(words: readonly number[], count: number) {
  const word = (value: bigint) => BigInt.asUintN(32, value);
  const rotate = (value: bigint, by: bigint) => word((value << by) | (value >> (32n - by)));
  const s = words.map(BigInt);
  return Array.from({ length: count }, () => {
    const result = word(rotate(word(s[1] * 5n), 7n) * 9n);
    const shifted = word(s[1] << 9n);
    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= shifted;
    s[3] = rotate(s[3], 11n);
    return Number(result);
  });
}

test('the generator is xoshiro128**', () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const random = createRandom(seed);
      const expected = reference(random.save().state, 20);
      expect(take(random, 20)).toEqual(expected);
    }),
  );
});

test('a source goes on from its save, through JSON', () => {
  fc.assert(
    fc.property(seeds, fc.nat(50), (seed, skipped) => {
      const random = createRandom(seed);
      take(random, skipped);
      const restored = restoreRandom(JSON.parse(JSON.stringify(random.save())));
      expect(take(restored, 5)).toEqual(take(random, 5));
    }),
  );
});

test('a number is the same seed as its text', () => {
  expect(take(createRandom(42, 7), 3)).toEqual(take(createRandom('42', '7'), 3));
  expect(take(createRandom(-0), 3)).toEqual(take(createRandom(0), 3));
});

test('each way to split a text into labels is another stream', () => {
  const splits = [['abc'], ['ab', 'c'], ['a', 'bc'], ['abc', ''], ['', 'abc'], ['a', 'b', 'c']];
  const firsts = splits.map(([seed, ...labels]) => createRandom(seed, ...labels).nextUint32());
  expect(new Set(firsts).size).toBe(splits.length);
});

test('neighbouring seeds differ in each bit half of the time', () => {
  const firsts = Array.from({ length: 4001 }, (_, seed) => createRandom(seed).nextUint32());
  for (let bit = 0; bit < 32; bit++) {
    const flips = firsts.slice(1).filter((word, at) => ((word ^ firsts[at]) >>> bit) & 1).length;
    expect(Math.abs(flips - 2000)).toBeLessThan(140);
  }
});

test.for([[NaN], [Infinity], [null], [undefined], [{}], [1n]])('%s is no seed', ([seed]) => {
  expect(errorOf(() => createRandom(seed)).code).toBe('bad-argument');
  expect(errorOf(() => createRandom(1, seed)).code).toBe('bad-argument');
});

test.for([
  [null, 'bad-save'],
  [{ version: 1, state: [0, 0, 0, 0] }, 'bad-save'],
  [{ version: 1, state: [1, 2, 3] }, 'bad-save'],
  [{ version: 1, state: [1, 2, 3, 2 ** 32] }, 'bad-save'],
  [{ version: 1, state: [1, 2, 3, '4'] }, 'bad-save'],
  [{ state: [1, 2, 3, 4] }, 'bad-save'],
  [{ version: 2, state: [1, 2, 3, 4] }, 'unsupported-version'],
])('%j cannot be restored', ([saved, code]) => {
  expect(errorOf(() => restoreRandom(saved)).code).toBe(code);
});

test('a missing seed is replaced by a fresh one, and a given one is kept', () => {
  expect(resolveSeed(undefined)).not.toBe(resolveSeed(undefined));
  expect([resolveSeed(0), resolveSeed('')]).toEqual([0, '']);
});
