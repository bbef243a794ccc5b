import { test } from 'vitest';
import { fuzzParser } from '../../../test/support/fuzz.ts';
import {
  formatHeaps,
  formatMove,
  formatRule,
  formatSave,
  nim,
  parseHeaps,
  parseMove,
  parseRule,
  parseSave,
} from '../src/index.ts';
import stored from './fixtures/version-1.json' with { type: 'json' };

test('heaps', () => {
  const samples = ['1 3 5', '[10, 0, 200]', '7;8\r\n9', '123456789012345678901234567890 1', '[]'];
  fuzzParser({ samples, parse: parseHeaps, format: formatHeaps });
});

test('moves', () => {
  const samples = ['take 3 from heap 2', '12 from 0', '2 3', '1:99999999999999999999'];
  fuzzParser({ samples, parse: parseMove, format: formatMove });
});

test('rules', () => {
  const samples = [
    '0.77',
    '.137',
    '4.3',
    '1,3,4',
    '{2, 5, 7}',
    '[100]',
    "Dawson's chess",
    'grundy',
  ];
  fuzzParser({ samples, parse: parseRule, format: formatRule });
});

test('saves', () => {
  fuzzParser({
    samples: stored.saves.map(({ text }) => text),
    parse: (text) => parseSave(nim, text),
    format: formatSave,
  });
});
