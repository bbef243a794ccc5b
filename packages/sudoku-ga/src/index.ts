/**
 * Sudoku from 4×4 to 25×25: genetic and exact solvers, a generator, ratings and hints.
 *
 * @packageDocumentation
 */
export type {
  AsyncOptions,
  Checked,
  GameError,
  Place,
  Problem,
  Random,
  SavedRandom,
  Seed,
} from '@games/core';
export { createRandom, isGameError, pick, randomInt, sample, shuffle } from '@games/core';
export type { ClassicOptions } from './evolution/classic.ts';
export {
  mutateIndividual,
  nextGeneration,
  randomIndividual,
  sortByFitness,
} from './evolution/classic-steps.ts';
export type { EvolveOptions, EvolveProgress, EvolveResult, Method } from './evolution/evolve.ts';
export { evolve, evolveAsync, METHODS } from './evolution/evolve.ts';
export type {
  GenerationStatistics,
  GeneticOptions,
  GeneticProgress,
  GeneticResult,
} from './evolution/genetic.ts';
export { runGenetic, runGeneticAsync } from './evolution/genetic.ts';
export { keepBest, replaceParent, replaceWorst } from './evolution/replacement.ts';
export { selectBest, selectRoulette, selectTournament } from './evolution/selection.ts';
export type {
  Child,
  Individual,
  ReplacementRule,
  SelectionRule,
  Species,
} from './evolution/species.ts';
export type { CountOptions } from './exact/count.ts';
export { countSolutions, countSolutionsAsync } from './exact/count.ts';
export type { SearchProgress } from './exact/search.ts';
export type { SolveOptions, SolveResult } from './exact/solve.ts';
export { solve, solveAsync } from './exact/solve.ts';
export type { GeneratedPuzzle, GenerateProgress } from './generate/generate.ts';
export { generatePuzzle, generatePuzzleAsync } from './generate/generate.ts';
export type { GenerateOptions } from './generate/recipe.ts';
export type { Symmetry } from './generate/symmetry.ts';
export { SYMMETRIES } from './generate/symmetry.ts';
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
export type { Candidate } from './logic/board.ts';
export type { Hint, HintOptions, HintResult } from './logic/hint.ts';
export { hint } from './logic/hint.ts';
export type { RateOptions, RateProgress, Rating } from './logic/rate.ts';
export { rate, rateAsync } from './logic/rate.ts';
export type { Difficulty, Technique } from './logic/techniques.ts';
export { DIFFICULTIES, TECHNIQUES } from './logic/techniques.ts';
