import { type Geometry, sees } from '../../grid/geometry.ts';
import { combinationsOf } from './digits.ts';
import { type DistinctRule, distinct, type EquationRule } from './rule.ts';

export function seesAll(geometry: Geometry, cell: number, others: readonly number[]): boolean {
  for (let at = 0; at < others.length; at++) if (!sees(geometry, cell, others[at])) return false;
  return true;
}

/** The cells that see all of these. */
export function commonPeers(geometry: Geometry, cells: readonly number[]): number[] {
  const { peers, peerStarts } = geometry;
  const common: number[] = [];
  for (let at = peerStarts[cells[0]]; at < peerStarts[cells[0] + 1]; at++) {
    if (seesAll(geometry, peers[at], cells)) common.push(peers[at]);
  }
  return common;
}

/** A sum whose cells all see each other is a cage. */
export function asCage(
  geometry: Geometry,
  { cells, added, total }: EquationRule,
): DistinctRule | null {
  if (added < cells.length || cells.length > geometry.size) return null;
  const differ = cells.every((cell, at) => seesAll(geometry, cell, cells.slice(0, at)));
  return differ ? distinct(cells, combinationsOf(geometry.size, cells.length, total), total) : null;
}

/** Splits cells into few groups whose members all see each other: a greedy clique cover. */
export function cliquesOf(geometry: Geometry, cells: readonly number[]): number[][] {
  const { unitStarts, unitsOf, unitCount } = geometry;
  const cliques: number[][] = [];
  const counts: number[] = new Array(unitCount);
  for (let rest = cells; rest.length > 0; ) {
    counts.fill(0);
    let fullest = 0;
    for (const cell of rest) {
      for (let at = unitStarts[cell]; at < unitStarts[cell + 1]; at++) {
        if (++counts[unitsOf[at]] > counts[fullest]) fullest = unitsOf[at];
      }
    }
    const clique: number[] = [];
    const joins = (cell: number): boolean =>
      seesAll(geometry, cell, clique) && clique.push(cell) > 0;
    const isInside = (cell: number): boolean => {
      for (let at = unitStarts[cell]; at < unitStarts[cell + 1]; at++)
        if (unitsOf[at] === fullest) return true;
      return false;
    };
    rest = rest.filter((cell) => !(isInside(cell) && joins(cell))).filter((cell) => !joins(cell));
    cliques.push(clique);
  }
  return cliques;
}
