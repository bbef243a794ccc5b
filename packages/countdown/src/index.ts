/**
 * The numbers round of Countdown: solve it, list every solution or target, judge a player's answer
 * and draw puzzles.
 *
 * @packageDocumentation
 */
export type { AsyncOptions, Checked, GameError, Place, Problem, Progress, Seed } from '@games/core';
export { isGameError } from '@games/core';
export { BAG } from './bag.ts';
export type { Census, CensusOptions } from './census.ts';
export { census, censusAsync } from './census.ts';
export type { Answer } from './check-answer.ts';
export { checkAnswer } from './check-answer.ts';
export type { GenerateOptions, Puzzle } from './draw.ts';
export { drawPuzzle } from './draw.ts';
export type { FormatOptions } from './format.ts';
export { formatSolution } from './format.ts';
export type { Difficulty, Rating } from './rate.ts';
export { DIFFICULTIES, rate } from './rate.ts';
export type { SolveOptions, SolveResult } from './solve.ts';
export { solve, solveAsync } from './solve.ts';
export { solveAll, solveAllAsync } from './solve-all.ts';
export type { TargetsOptions } from './targets.ts';
export { reachable, reachableAsync, solveTargets, solveTargetsAsync } from './targets.ts';
export type {
  Constraints,
  Expression,
  Operation,
  Operator,
  SearchOptions,
  Solution,
  Step,
} from './types.ts';
export { OPERATORS } from './types.ts';
