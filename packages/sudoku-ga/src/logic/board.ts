import { candidateMasks } from '../grid/candidates.ts';
import { type Geometry, geometryOf } from '../grid/geometry.ts';
import type { Grid } from '../grid/grid.ts';

/** One digit in one cell. */
export interface Candidate {
  /** An index into {@link Grid.cells}. */
  readonly cell: number;
  /** From 1 to the grid's size. */
  readonly digit: number;
}

/** A grid with its pencil marks, which the techniques read and the steps change. */
export interface Board {
  readonly geometry: Geometry;
  readonly cells: number[];
  /** Bit `digit - 1` is a candidate. A filled cell has 0. */
  readonly marks: Int32Array;
}

/** A pattern that makes progress. A single removes nothing: it places its digit in its cell. */
export interface Step {
  readonly cells: readonly number[];
  /** The mask of the digits that the pattern is about. */
  readonly digits: number;
  /** The units that hold the pattern, followed by those that it clears, if they differ. */
  readonly units: readonly number[];
  readonly removes: readonly Candidate[];
}

export function createBoard(grid: Grid): Board {
  return { geometry: geometryOf(grid.size), cells: [...grid.cells], marks: candidateMasks(grid) };
}

export function place({ geometry, cells, marks }: Board, cell: number, bit: number): void {
  const { peers, peerCount } = geometry;
  cells[cell] = 32 - Math.clz32(bit);
  marks[cell] = 0;
  for (let i = cell * peerCount; i < (cell + 1) * peerCount; i++) marks[peers[i]] &= ~bit;
}

export function remove({ marks }: Board, candidates: readonly Candidate[]): void {
  for (const { cell, digit } of candidates) marks[cell] &= ~(1 << (digit - 1));
}

export function applyStep(board: Board, step: Step): void {
  if (step.removes.length === 0) place(board, step.cells[0], step.digits);
  else remove(board, step.removes);
}

export function cellsOf({ units, size }: Geometry, unit: number): number[] {
  const cells: number[] = [];
  for (let i = unit * size; i < (unit + 1) * size; i++) cells.push(units[i]);
  return cells;
}

/** Whether two different cells share a unit. */
export function sees({ unitsOf }: Geometry, a: number, b: number): boolean {
  return (
    a !== b &&
    (unitsOf[a * 3] === unitsOf[b * 3] ||
      unitsOf[a * 3 + 1] === unitsOf[b * 3 + 1] ||
      unitsOf[a * 3 + 2] === unitsOf[b * 3 + 2])
  );
}

/** The marks that these cells have among these digits. */
export function marksIn({ marks }: Board, cells: readonly number[], digits: number): Candidate[] {
  const found: Candidate[] = [];
  for (const cell of cells) {
    for (let rest = marks[cell] & digits; rest !== 0; rest &= rest - 1) {
      found.push({ cell, digit: 32 - Math.clz32(rest & -rest) });
    }
  }
  return found;
}
