// Users keep seeds and saves, so the fixture is never regenerated.
import { expect, test } from 'vitest';
import { formatHeaps, formatSave, generateHeaps, nim, parseSave } from '../src/index.ts';
import stored from './fixtures/version-1.json' with { type: 'json' };

test.for(stored.starts)('$options gives the heaps that it always gave', ({ options, heaps }) => {
  expect(generateHeaps(options).heaps).toEqual(heaps);
});

test.for(stored.saves)('the save that ends at $heaps opens', ({ text, heaps, winner }) => {
  const { value } = parseSave(nim, text);
  expect([formatHeaps(value.state.heaps), value.outcome?.winner ?? null]).toEqual([heaps, winner]);
  expect(formatSave(value)).toBe(text);
});
