import { cellsOf, type Geometry } from '../grid/geometry.ts';
import { type Accept, acceptFirst, type Board, marksIn, type Pattern } from './board.ts';

/** Two units with two or more cells in common, such as a line and a box. */
interface Intersection {
  readonly line: number;
  readonly box: number;
  readonly shared: readonly number[];
  readonly restOfLine: readonly number[];
  readonly restOfBox: readonly number[];
}

let known: WeakMap<Geometry['units'], readonly Intersection[]> | undefined;

function listIntersections(geometry: Geometry): Intersection[] {
  const found: Intersection[] = [];
  const units = Array.from({ length: geometry.unitCount }, (_, unit) => cellsOf(geometry, unit));
  for (const [line, cells] of units.entries()) {
    // Rows and columns meet in one cell at most.
    for (let box = Math.max(line + 1, 2 * geometry.size); box < units.length; box++) {
      const shared = cells.filter((cell) => units[box].includes(cell));
      if (shared.length < 2) continue;
      const outside = (cell: number): boolean => !shared.includes(cell);
      const [restOfLine, restOfBox] = [cells.filter(outside), units[box].filter(outside)];
      found.push({ line, box, shared, restOfLine, restOfBox });
    }
  }
  return found;
}

function intersectionsOf(geometry: Geometry): readonly Intersection[] {
  known ??= new WeakMap();
  const found = known.get(geometry.units) ?? listIntersections(geometry);
  known.set(geometry.units, found);
  return found;
}

function digitsIn(marks: Int32Array, cells: readonly number[]): number {
  let digits = 0;
  for (let at = 0; at < cells.length; at++) digits |= marks[cells[at]];
  return digits;
}

/** The first accepted of these digits, whose places in the unit `home` all lie in `cleared`. */
function pick(
  board: Board,
  accept: Accept,
  digits: number,
  home: number,
  cleared: number,
): Pattern | null {
  const { geometry, marks } = board;
  for (let rest = digits; rest !== 0; rest &= rest - 1) {
    const bit = rest & -rest;
    const cells = cellsOf(geometry, home).filter((cell) => marks[cell] & bit);
    const others = cellsOf(geometry, cleared).filter((cell) => !cells.includes(cell));
    const locked = {
      cells,
      digits: bit,
      units: [home, cleared],
      removes: marksIn(board, others, bit),
    };
    if (accept(locked)) return locked;
  }
  return null;
}

/** Pointing (a box's digit lies in one line) comes before claiming (a line's lies in one box). */
export function findLockedCandidates(board: Board, accept: Accept = acceptFirst): Pattern | null {
  const { geometry, marks } = board;
  const claims: [digits: number, line: number, box: number][] = [];
  for (const { line, box, shared, restOfLine, restOfBox } of intersectionsOf(geometry)) {
    const inBoth = digitsIn(marks, shared);
    if (inBoth === 0) continue;
    const inLine = digitsIn(marks, restOfLine);
    const locked = inBoth & (inLine ^ digitsIn(marks, restOfBox));
    if (locked === 0) continue;
    const pointing = pick(board, accept, locked & inLine, box, line);
    if (pointing) return pointing;
    claims.push([locked & ~inLine, line, box]);
  }
  for (const claim of claims) {
    const claiming = pick(board, accept, ...claim);
    if (claiming) return claiming;
  }
  return null;
}
