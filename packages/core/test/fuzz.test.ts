import { test } from 'vitest';
import { fuzzParser } from '../../../test/support/fuzz.ts';
import { formatSave, parseSave } from '../src/index.ts';
import { anything, race } from './race.ts';

test('saves of a game', () => {
  fuzzParser({
    samples: [
      formatSave({ version: 1, game: 'race', start: { left: 19, turn: 0 }, moves: [2, 1] }),
    ],
    parse: (text) => parseSave(race, text),
    format: formatSave,
  });
});

test('saves of any data', () => {
  const moves = [{ heap: 0, take: 12345678901234567890n }, 'a1N', [null, true, -1.5, 1e21]];
  fuzzParser({
    samples: [formatSave({ version: 1, game: null, start: { deep: [[{}]] }, moves })],
    parse: (text) => parseSave(anything, text),
    format: formatSave,
  });
});
