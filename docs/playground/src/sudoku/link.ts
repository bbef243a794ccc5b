import { formatGrid, type Grid, METHODS, type Method, parseGrid } from '@games/sudoku-ga';
import { accept, type Link, readChoice } from '../shell/link.ts';

export interface SudokuState {
  /** The givens. */
  readonly puzzle: Grid;
  /** The givens, and the digits that the visitor has entered. */
  readonly grid: Grid;
  readonly method: Method;
  readonly seed: string;
}

const FIRST_PUZZLE =
  '...4....8..32...67..8.6.49......69.1.1.....7.6.27......26.9.5..45...26..9....5...';

export const link: Link<SudokuState> = {
  read(fields): SudokuState {
    const givens = fields.get('puzzle') ?? FIRST_PUZZLE;
    const puzzle = accept(parseGrid(givens));
    const grid = accept(parseGrid(fields.get('grid') ?? givens));
    const differs = puzzle.cells.some((given, cell) => given !== 0 && given !== grid.cells[cell]);
    if (differs || grid.size !== puzzle.size) throw new Error('the grid does not keep the givens');
    return {
      puzzle,
      grid,
      method: readChoice(fields, 'method', METHODS, 'classic'),
      seed: fields.get('seed') ?? '',
    };
  },
  write({ puzzle, grid, method, seed }) {
    const [givens, all] = [formatGrid(puzzle), formatGrid(grid)];
    // The method is last, since a chat program would cut the final dots off a link.
    return { puzzle: givens, grid: all === givens ? '' : all, seed, method };
  },
};
