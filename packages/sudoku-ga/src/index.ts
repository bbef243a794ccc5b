/**
 * Sudoku from 4×4 to 25×25: genetic and exact solvers, a generator, ratings and hints.
 *
 * @packageDocumentation
 */
export type { AsyncOptions, Checked, GameError, Place, Problem, Seed } from '@games/core';
export { isGameError } from '@games/core';
export type { CountOptions } from './exact/count.ts';
export { countSolutions, countSolutionsAsync } from './exact/count.ts';
export type { SearchProgress } from './exact/search.ts';
export type { SolveOptions, SolveResult } from './exact/solve.ts';
export { solve, solveAsync } from './exact/solve.ts';
export { candidates } from './grid/candidates.ts';
export type { GridRows } from './grid/check-data.ts';
export type { Conflict } from './grid/conflicts.ts';
export { conflicts } from './grid/conflicts.ts';
export type { DrawOptions, FormatOptions } from './grid/format.ts';
export { drawGrid, formatGrid } from './grid/format.ts';
export type { UnitKind } from './grid/geometry.ts';
export type { Grid, Puzzle } from './grid/grid.ts';
export type { FoundGrid } from './grid/group.ts';
export { parseGrid, parseGrids } from './grid/parse.ts';
export type { GridReader } from './grid/reader.ts';
export { createGridReader } from './grid/reader.ts';
export {
  isBoxComplete,
  isColumnComplete,
  isLatinSquare,
  isRowComplete,
  isSolved,
  score,
} from './grid/score.ts';
