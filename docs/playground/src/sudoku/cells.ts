import { conflicts, type Grid } from '@games/sudoku-ga';
import type { CSSProperties } from 'preact';

/** The character of each digit, from 1. */
export const SYMBOLS = '123456789ABCDEFGHIJKLMNOP';

export function symbolOf(digit: number): string {
  return SYMBOLS.charAt(digit - 1);
}

export function withDigit({ size, cells }: Grid, cell: number, digit: number): Grid {
  return { size, cells: cells.with(cell, digit) };
}

export function clashingCells(grid: Grid): Set<number> {
  return new Set(conflicts(grid).flatMap(({ cells }) => cells));
}

/** What the style sheet needs to lay out a grid. */
export function gridStyle({ size }: Grid): CSSProperties {
  return { '--size': size, '--box': Math.sqrt(size) };
}

/** The conditions for the classes that draw the rules between boxes. */
export function boxEdges({ size }: Grid, cell: number): Record<string, boolean> {
  const begins = (line: number): boolean => line > 0 && line % Math.sqrt(size) === 0;
  return { 'box-left': begins(cell % size), 'box-top': begins(Math.floor(cell / size)) };
}
