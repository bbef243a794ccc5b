import { expect, test } from 'vitest';
import { errorOf } from '../../../test/support/errors.ts';
import { drawGrid } from '../src/index.ts';

test('cells, rules and labels line up', () => {
  const rows = ['1 2 3 4', '5 16 7 8', '. . . .', '4 3 2 1'].map((row) => row.split(' '));
  const options = { boxSize: 2, rowLabels: ['10', '9', '8', '7'], columnLabels: [...'abcd'] };
  expect(drawGrid(rows, options).split('\n')).toEqual([
    '10   1  2 |  3  4',
    ' 9   5 16 |  7  8',
    '    ------+------',
    ' 8   .  . |  .  .',
    ' 7   4  3 |  2  1',
    '     a  b    c  d',
  ]);
});

test('an empty grid is no text', () => {
  expect(drawGrid([])).toBe('');
});

test('ragged rows, missing labels and misspelt options are refused', () => {
  expect(errorOf(() => drawGrid([['a'], ['b', 'c']])).message).toContain('rows[1]');
  expect(errorOf(() => drawGrid([['a', 1]])).message).toContain('rows[0][1]');
  expect(errorOf(() => drawGrid([['a']], { rowLabels: [] })).message).toContain('rowLabels');
  expect(errorOf(() => drawGrid([['a']], { box: 3 })).code).toBe('unknown-option');
});
