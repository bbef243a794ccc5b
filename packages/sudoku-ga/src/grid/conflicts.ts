import { geometryOf, UNIT_KINDS, type UnitKind, unitName } from './geometry.ts';
import { cellName, type Grid, type Puzzle, SYMBOLS } from './grid.ts';
import { toGrid } from './to-grid.ts';

/** Two cells of one row, column or box that hold the same digit. */
export interface Conflict {
  /** The two cells, as indexes into {@link Grid.cells}, the lower one first. */
  readonly cells: readonly [number, number];
  /** The digit that both hold. */
  readonly digit: number;
  /** What they share. Cells that share a line and a box are listed once, with the line. */
  readonly unit: UnitKind;
  /** A sentence that names both cells. Its wording may change. */
  readonly message: string;
}

/** {@link conflicts}, unchecked. */
export function findConflicts({ size, cells }: Grid): Conflict[] {
  const { peers, peerCount, unitsOf } = geometryOf(size);
  const found: Conflict[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    const digit = cells[cell];
    if (digit === 0) continue;
    for (let i = cell * peerCount; i < (cell + 1) * peerCount; i++) {
      const peer = peers[i];
      if (peer < cell || cells[peer] !== digit) continue;
      let kind = 0;
      while (unitsOf[cell * 3 + kind] !== unitsOf[peer * 3 + kind]) kind++;
      const pair = `${cellName(size, cell)} and ${cellName(size, peer)}`;
      const place = unitName(size, unitsOf[cell * 3 + kind]);
      const message = `${pair} both hold ${SYMBOLS[digit]} in ${place}`;
      found.push({ cells: [cell, peer], digit, unit: UNIT_KINDS[kind], message });
    }
  }
  return found;
}

/**
 * Lists every pair of cells that clash, in reading order.
 *
 * @example
 * ```ts
 * import { conflicts } from '@games/sudoku-ga';
 *
 * conflicts('1..1 .... .... ....');
 * // => [{ cells: [0, 3], digit: 1, unit: 'row', message: 'r1c1 and r1c4 both hold 1 in row 1' }]
 * ```
 */
export function conflicts(grid: Puzzle): Conflict[] {
  return findConflicts(toGrid(grid));
}
