import { lowestBit } from '@games/core/bits';
import { unitName } from '../../grid/geometry.ts';
import { cellName, SYMBOLS } from '../../grid/grid.ts';
import { type Board, type Candidate, createBoard, type Pattern } from '../../logic/board.ts';
import { constraintOf, type Model } from '../puzzle/model.ts';

/** Stamps of where a technique last found nothing, so that it need not look there again. */
interface Memo {
  /** By rule. */
  readonly requiredDigits: number[];
  /** By digit. */
  readonly commonPeers: number[];
  /** By leftover. */
  readonly sums: number[];
  /** By leftover: how many cells of the grid must be filled before all of its own can be. */
  readonly sumsFullAt: number[];
}

function emptyMemo(): Memo {
  return { requiredDigits: [], commonPeers: [], sums: [], sumsFullAt: [] };
}

/** A variant's grid with its pencil marks. The techniques of plain Sudoku read it as a board. */
export interface Position extends Board {
  readonly model: Model;
  /** By rule: its stamp when it last had nothing to remove. */
  readonly settled: Int32Array;
  readonly memo: Memo;
  /** A rule that was found unable to hold, or -1. */
  broken: number;
}

/** A step of a variant's own. */
export interface Finding extends Pattern {
  /** The first half of its sentence. It reads the position as it was before the step. */
  reason(): string;
}

export function positionOf(model: Model, cells: readonly number[] = model.puzzle.cells): Position {
  const { geometry, marks, cells: copy } = createBoard(model.geometry, cells);
  return {
    geometry,
    cells: copy,
    marks,
    model,
    settled: new Int32Array(model.rules.length).fill(-1),
    memo: emptyMemo(),
    broken: -1,
  };
}

export function copyOf(position: Position): Position {
  const { cells, marks, settled } = position;
  return {
    ...position,
    cells: cells.slice(),
    marks: marks.slice(),
    settled: settled.slice(),
    memo: emptyMemo(),
  };
}

/** A blank's candidates, or the digit of a filled cell. */
export function maskAt({ cells, marks }: Position, cell: number): number {
  return marks[cell] | ((1 << cells[cell]) >> 1);
}

/** The sum of these cells' masks. Masks only ever shrink, so an equal stamp means no change. */
export function stampOf(position: Position, cells: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < cells.length; at++) sum += maskAt(position, cells[at]);
  return sum;
}

export function masksAt(position: Position, cells: readonly number[]): number[] {
  return cells.map((cell) => maskAt(position, cell));
}

/** The step that leaves each cell only its `kept` digits, if that removes any. A cell that is
 * listed twice may lose a digit twice. */
export function narrowing(
  position: Position,
  cells: readonly number[],
  kept: readonly number[],
  reason: () => string,
): Finding | null {
  const removes: Candidate[] = [];
  let digits = 0;
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at];
    const lost = position.marks[cell] & ~kept[at];
    digits |= lost;
    for (let rest = lost; rest !== 0; rest &= rest - 1)
      removes.push({ cell, digit: lowestBit(rest) + 1 });
  }
  return digits === 0 ? null : { cells, digits, units: [], removes, reason };
}

/** How a sentence names a rule: "the cage at r1c1". */
export function ruleName({ model, geometry }: Position, rule: number): string {
  const { kind } = constraintOf(model, rule);
  return `the ${kind} at ${cellName(geometry.size, model.rules[rule].cells[0])}`;
}

/** Says why a position cannot be finished, if that is plain to see. */
export function deadEndOf(position: Position): string | null {
  const { geometry, broken } = position;
  const { size, units, unitCount, allDigits } = geometry;
  for (let unit = 0; unit < unitCount; unit++) {
    let covered = 0;
    for (let at = unit * size; at < (unit + 1) * size; at++) {
      const digits = maskAt(position, units[at]);
      if (digits === 0) return `${cellName(size, units[at])} has no digit left`;
      covered |= digits;
    }
    if (covered === allDigits) continue;
    return `${unitName(geometry, unit)} has no place for ${SYMBOLS[lowestBit(~covered) + 1]}`;
  }
  return broken < 0 ? null : `${ruleName(position, broken)} cannot be met`;
}
