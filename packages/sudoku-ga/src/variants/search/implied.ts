// Sums that follow from the puzzle's own. They change no solution, and cut the search severalfold.
import type { Model } from '../puzzle/model.ts';
import { disjointPieces, leftoversOf, type Region, regionsOf } from '../rules/leftovers.ts';
import type { EquationRule } from '../rules/rule.ts';

const MOST_TERMS = 7;
const MOST_MIXED_TERMS = 6;
const MOST_LOPSIDED_TERMS = 14;
const MOST_SUMS = 64;

/** A hash that ignores order and sign. A collision loses one implied sum, and no solution. */
function keyOf({ cells, added }: EquationRule): number {
  let key = 0;
  for (let at = 0; at < cells.length; at++) {
    const mixed = Math.imul(cells[at] + 1, 0x2c1b3c6d);
    key += (at < added ? 1 : -1) * (Math.imul(mixed ^ (mixed >>> 15), 0x297a2d39) >>> 5);
  }
  return Math.abs(key);
}

/** Whether the cells must be mostly high or mostly low. Such a sum says much, however long it is. */
function isLopsided({ cells, total }: EquationRule, size: number): boolean {
  return Math.abs(total / cells.length - (size + 1) / 2) >= size / 4;
}

export function impliedSums({ puzzle, geometry, rules }: Model): EquationRule[] {
  const pieces = disjointPieces(rules);
  if (pieces.length === 0) return [];
  const { size, cellCount } = geometry;
  const sumsOf = (regions: readonly Region[], most: number, mostMixed: number): EquationRule[] =>
    leftoversOf(geometry, puzzle.cells, pieces, regions, most, mostMixed).map(({ rule }) => rule);
  const hasGaps = pieces.reduce((count, { cells }) => count + cells.length, 0) < cellCount;
  // Without gaps, a region says the same as the rest of the grid, so one of the two is enough.
  const regions = regionsOf(geometry, size <= 9 ? 9 : 2).filter(
    ({ family, members }) => hasGaps || (family === 2 && size > 9) || members >> (size - 1) === 0,
  );
  const short = sumsOf(regions, MOST_TERMS, MOST_MIXED_TERMS);
  const lopsided = hasGaps
    ? sumsOf(regionsOf(geometry, 1), MOST_LOPSIDED_TERMS, 0).filter((rule) =>
        isLopsided(rule, size),
      )
    : [];
  const found = new Map([...short, ...lopsided].map((rule) => [keyOf(rule), rule]));
  return [...found.values()].sort((a, b) => a.cells.length - b.cells.length).slice(0, MOST_SUMS);
}
