import type { Checked } from '@games/core';
import { fail, ok } from '@games/core/internal';
import { checkData, type GridRows } from './check-data.ts';
import { type Grid, SIZES, SYMBOLS } from './grid.ts';

/** Reads one grid. */
export function parseGrid(input: string | GridRows | Grid): Checked<Grid> {
  if (typeof input !== 'string') return checkData(input);
  const cells = Array.from(input.replace(/\s/g, ''), (c) => SYMBOLS.indexOf(c === '0' ? '.' : c));
  const size = Math.sqrt(cells.length);
  if (!SIZES.includes(size)) return fail('wrong-cell-count', `found ${cells.length} cells`);
  const checked = checkData({ size, cells });
  return checked.ok ? ok(checked.value) : checked;
}
