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
export { drawHeaps, drawMatch } from './draw.ts';
export type { State } from './game.ts';
export { nim, startPosition } from './game.ts';
export type { GeneratedHeaps, GenerateOptions } from './generate.ts';
export { generateHeaps } from './generate.ts';
export type { Heap, SizeOf } from './heaps.ts';
export { nimSum } from './nim-sum.ts';
export { formatHeaps, formatMove, parseHeaps, parseMove } from './notation.ts';
export type { Level } from './players.ts';
export { createPlayer, LEVELS } from './players.ts';
export type { Move, PlayOptions } from './strategy.ts';
export { bestMove, isWinning, winningMoves } from './strategy.ts';
