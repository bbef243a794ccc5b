import type { Grid } from '../grid/grid.ts';
import { applyStep, type Board, createBoard, type Step } from './board.ts';
import { findColouring } from './colouring.ts';
import { findLockedCandidates } from './locked.ts';
import { findHiddenSingle, findNakedSingle, placeHiddenSingles } from './singles.ts';
import { findFish, findHiddenSubset, findNakedSubset } from './subsets.ts';
import { DIFFICULTIES, type Difficulty, REACH, TECHNIQUES, type Technique } from './techniques.ts';
import { findWing } from './wings.ts';

export const FINDERS: Readonly<Record<Technique, (board: Board) => Step | null>> = {
  'hidden-single': findHiddenSingle,
  'naked-single': findNakedSingle,
  'locked-candidates': findLockedCandidates,
  'naked-pair': (board) => findNakedSubset(board, 2),
  'hidden-pair': (board) => findHiddenSubset(board, 2),
  'naked-triple': (board) => findNakedSubset(board, 3),
  'hidden-triple': (board) => findHiddenSubset(board, 3),
  'naked-quad': (board) => findNakedSubset(board, 4),
  'hidden-quad': (board) => findHiddenSubset(board, 4),
  'x-wing': (board) => findFish(board, 2),
  swordfish: (board) => findFish(board, 3),
  'xy-wing': (board) => findWing(board, 2),
  'xyz-wing': (board) => findWing(board, 3),
  'simple-colouring': findColouring,
};

/**
 * Always takes the easiest step among the first `reach` techniques, until there is none. Returns
 * the techniques used, as bits in the order of {@link TECHNIQUES}.
 */
export function deduce(board: Board, reach: number = TECHNIQUES.length): number {
  let used = 0;
  for (;;) {
    if (placeHiddenSingles(board)) used |= 1;
    if (!board.cells.includes(0)) return used;
    let step: Step | null = null;
    let tried = 0;
    while (step === null && ++tried < reach) step = FINDERS[TECHNIQUES[tried]](board);
    if (step === null) return used;
    applyStep(board, step);
    used |= 1 << tried;
  }
}

/** The rating of a board on which {@link deduce} has used these techniques. */
export function difficultyAfter(board: Board, used: number): Difficulty {
  if (board.cells.includes(0)) return 'extreme';
  return DIFFICULTIES[REACH.findIndex((reach) => used >> reach === 0)];
}

/**
 * Rates a grid without clashes, unchecked. Anything but `'extreme'` also proves that it has exactly
 * one solution. A puzzle that is harder than `ceiling` is `'extreme'`, which is found sooner.
 */
export function difficultyOf(grid: Grid, ceiling: Difficulty = 'extreme'): Difficulty {
  const board = createBoard(grid);
  return difficultyAfter(board, deduce(board, REACH[DIFFICULTIES.indexOf(ceiling)]));
}
