import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatTournament, generateTournament, shufflePairs } from '../src/index.ts';
import { entrants } from './reference.ts';

// Users keep seeds, so nothing in this fixture may ever change.
const stored = JSON.parse(readFileSync(new URL('fixtures/seeded.json', import.meta.url), 'utf8'));

test('a seed gives the same tournament', () => {
  expect(formatTournament(generateTournament({ players: 5, seed: 'cup' }))).toEqual(stored.five);
  const { pairs, signs } = formatTournament(generateTournament({ players: 1000, seed: 42 }));
  expect(
    createHash('sha256')
      .update(pairs + signs)
      .digest('hex'),
  ).toBe(stored.thousand);
});

test('a seed gives the same pairs', () => {
  expect(shufflePairs(entrants(11), { seed: '2027-01-01' }).pairs).toEqual(stored.shuffled);
});
