// The rule of 45. A region of whole units has a known sum. Take away the cages within it, and the
// cells that are left over, inside it (innies) or sticking out (outies), have a known sum too.
import { lowestBit, popcount } from '@games/core/bits';
import type { Geometry } from '../../grid/geometry.ts';
import { unitSum } from './digits.ts';
import { type EquationRule, equation, type Rule } from './rule.ts';

/** Some rows, some columns or some boxes. */
export interface Region {
  /** 0 for rows, 1 for columns, 2 for boxes. */
  readonly family: number;
  /** A bit for each unit of that family. */
  readonly members: number;
}

/** Cells with a known sum. */
export interface Piece {
  readonly cells: readonly number[];
  readonly sum: number;
}

export interface Leftover {
  readonly region: Region;
  readonly rule: EquationRule;
}

export function pieceOf(rule: Rule): Piece | null {
  if (rule.type === 'distinct') return rule.sum === null ? null : (rule as Piece);
  const isSum = rule.type === 'equation' && rule.added === rule.cells.length;
  return isSum ? { cells: rule.cells, sum: rule.total } : null;
}

/** The cages and sums, less those that overlap an earlier one or list a cell twice. */
export function disjointPieces(rules: readonly Rule[]): Piece[] {
  const covered: boolean[] = [];
  const pieces: Piece[] = [];
  for (const rule of rules) {
    const piece = pieceOf(rule);
    if (piece === null) continue;
    if (piece.cells.some((cell, at) => covered[cell] || piece.cells.indexOf(cell) < at)) continue;
    for (const cell of piece.cells) covered[cell] = true;
    pieces.push(piece);
  }
  return pieces;
}

/** Runs of neighbouring rows, columns and boxes, then the other sets of up to `mostBoxes` boxes. */
export function regionsOf({ size, boxCount }: Geometry, mostBoxes: number): Region[] {
  const regions: Region[] = [];
  for (let length = 1; length < size; length++) {
    for (let start = 0; start + length <= size; start++) {
      const members = ((1 << length) - 1) << start;
      regions.push({ family: 0, members }, { family: 1, members });
    }
  }
  for (let members = 1; members < 1 << boxCount; members++) {
    if (popcount(members) <= mostBoxes) regions.push({ family: 2, members });
  }
  return regions;
}

/** Which cells of the cages that cross a region's edge are counted. */
type Side = 'innies' | 'outies' | 'fewer';

/**
 * The leftovers of each region that have at most `most` blank cells, or `mostMixed` if some are
 * inside and some outside. Filled cells count as numbers.
 */
export function leftoversOf(
  { size, unitStarts, unitsOf }: Geometry,
  digits: readonly number[],
  pieces: readonly Piece[],
  regions: readonly Region[],
  most: number,
  mostMixed: number,
): Leftover[] {
  const isBlank = (cell: number): boolean => digits[cell] === 0;
  const covered = digits.map((digit) => digit !== 0);
  const open = pieces.map(({ cells, sum }) => {
    for (const cell of cells) covered[cell] = true;
    return {
      cells: cells.filter(isBlank),
      sum: cells.reduce((rest, cell) => rest - digits[cell], sum),
    };
  });
  const loose = digits.map((_, cell) => cell).filter((cell) => !covered[cell]);
  const filled = digits.map((_, cell) => cell).filter((cell) => !isBlank(cell));
  const bits = [0, 1, 2].map((family) =>
    digits.map((_, cell) => 1 << (unitsOf[unitStarts[cell] + family] % size)),
  );

  // By family: the units that each piece has cells in, and how many loose cells each unit has.
  const touched = bits.map((bitOf) =>
    open.map(({ cells }) => cells.reduce((units, cell) => units | bitOf[cell], 0)),
  );
  const looseIn = bits.map((bitOf) => {
    const counts: number[] = new Array(size).fill(0);
    for (const cell of loose) counts[lowestBit(bitOf[cell])]++;
    return counts;
  });

  const found: Leftover[] = [];
  const inside = open.map(() => 0);
  const add = (region: Region, side: Side): void => {
    const bitOf = bits[region.family];
    const isIn = (cell: number): boolean => (bitOf[cell] & region.members) !== 0;
    const innies = loose.filter(isIn);
    const outies: number[] = [];
    let total = popcount(region.members) * unitSum(size);
    for (const cell of filled) if (isIn(cell)) total -= digits[cell];
    for (let at = 0; at < open.length; at++) {
      if (inside[at] === 0) continue;
      const { cells, sum } = open[at];
      const outside = cells.length - inside[at];
      const whole =
        outside === 0 || side === 'outies' || (side === 'fewer' && outside < inside[at]);
      if (whole) total -= sum;
      if (outside === 0) continue;
      for (const cell of cells) if (isIn(cell) !== whole) (whole ? outies : innies).push(cell);
    }
    const rule =
      innies.length > 0 ? equation(innies, outies, total) : equation(outies, [], 0 - total);
    if (rule.cells.length > 0) found.push({ region, rule });
  };

  for (const region of regions) {
    const { members } = region;
    const bitOf = bits[region.family];
    const unitsOfPiece = touched[region.family];
    let uncaged = 0;
    for (let rest = loose.length > 0 ? members : 0; rest !== 0; rest &= rest - 1) {
      uncaged += looseIn[region.family][lowestBit(rest)];
    }
    let innies = uncaged;
    let outies = uncaged;
    let fewer = uncaged;
    for (let at = 0; at < open.length && fewer <= most; at++) {
      const { cells } = open[at];
      const shared = unitsOfPiece[at] & members;
      inside[at] = shared === 0 ? 0 : cells.length;
      if (shared === 0 || shared === unitsOfPiece[at]) continue;
      let count = 0;
      for (let i = 0; i < cells.length; i++) count += -(bitOf[cells[i]] & members) >>> 31;
      inside[at] = count;
      innies += count;
      outies += cells.length - count;
      fewer += Math.min(count, cells.length - count);
    }
    if (fewer > most) continue;
    if (innies <= most) add(region, 'innies');
    if (outies <= (uncaged > 0 ? mostMixed : most)) add(region, 'outies');
    if (fewer <= mostMixed && fewer < Math.min(innies, outies)) add(region, 'fewer');
  }
  return found;
}
