/**
 * The board game Siam: all of its rules and variants, two notations, and an alpha-beta engine.
 *
 * Begin with {@link startPosition}, play through {@link siam}, and ask {@link bestMove} or
 * {@link createPlayer} for the computer's move.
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
export type { Analysis, BestMove } from './analysis.ts';
export type { BestMoveOptions } from './best-move.ts';
export { bestMove, bestMoveAsync } from './best-move.ts';
export type { Command } from './commands.ts';
export { formatCommand, parseCommand } from './commands.ts';
export { drawBoard } from './draw-board.ts';
export type { SiamGame } from './game.ts';
export { siam } from './game.ts';
export { formatMove, parseMove } from './move-text.ts';
export type { PerftOptions, PerftProgress } from './perft.ts';
export { perft, perftAsync } from './perft.ts';
export { piecesOf, reservesOf } from './pieces.ts';
export type { Level, PlayerOptions } from './players.ts';
export { createPlayer, LEVELS } from './players.ts';
export { formatPosition, parsePosition } from './position-text.ts';
export type { MovePreview, Slide } from './preview.ts';
export { previewMove } from './preview.ts';
export { startPosition } from './state.ts';
export { formatTextBoard, parseTextBoard } from './text-board.ts';
export type { Facing, History, Move, Piece, Rules, Square, State } from './types.ts';
export { FACINGS, SQUARES } from './types.ts';
