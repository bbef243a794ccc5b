/**
 * Nim and other impartial games: winning moves, computer players, Grundy values and proven periods.
 *
 * @packageDocumentation
 */
export type {
  AsyncOptions,
  Checked,
  Game,
  GameError,
  Match,
  MatchOptions,
  MatchProgress,
  Outcome,
  Place,
  Player,
  Problem,
  Progress,
  Random,
  Replay,
  Save,
  SavedRandom,
  Seat,
  Seed,
} from '@games/core';
export {
  createRandom,
  formatSave,
  isGameError,
  parseSave,
  playMatch,
  replay,
  undo,
} from '@games/core';
export type { BinaryTable } from './binary-table.ts';
export { binaryTable, drawBinaryTable } from './binary-table.ts';
export type { Budget, TableOptions, TimeOptions } from './budget.ts';
export { drawHeaps, drawMatch } from './draw.ts';
export type { State } from './game.ts';
export { nim, startPosition } from './game.ts';
export type { GeneratedHeaps, GenerateOptions } from './generate.ts';
export { generateHeaps } from './generate.ts';
export { findPeriod, findPeriodAsync } from './grundy/period.ts';
export type { Period } from './grundy/proof.ts';
export { grundyValue, grundyValueAsync, grundyValues, grundyValuesAsync } from './grundy/values.ts';
export type { Heap, SizeOf } from './heaps.ts';
export { nimSum } from './nim-sum.ts';
export { formatHeaps, formatMove, parseHeaps, parseMove } from './notation.ts';
export type { Level } from './players.ts';
export { createPlayer, LEVELS } from './players.ts';
export type { HeapOptions, HeapRule } from './rules.ts';
export { customRule, formatRule, octal, parseRule, RULE_NAMES, subtraction } from './rules.ts';
export type { GameOptions, GameSolution } from './search/solve-game.ts';
export { solveGame, solveGameAsync } from './search/solve-game.ts';
export type { Move, PlayOptions } from './strategy.ts';
export { bestMove, isWinning, winningMoves } from './strategy.ts';
export { solveSum, solveSumAsync } from './sums/solve-sum.ts';
export type { RuledHeap, SumMove, SumOptions, SumSolution } from './sums/types.ts';
export type { FibonacciOptions } from './variants/fibonacci.ts';
export { solveFibonacci } from './variants/fibonacci.ts';
export type { MooreOptions, MooreSolution } from './variants/moore.ts';
export { solveMoore } from './variants/moore.ts';
export type { Solution } from './variants/solution.ts';
export { solveWythoff, wythoffPair } from './variants/wythoff.ts';
