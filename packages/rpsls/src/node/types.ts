import type { AsyncOptions, Checked, Problem, Progress } from '@games/core';
import type { FormatOptions } from '../csv/format.ts';
import type { TournamentOptions } from '../tournament/types.ts';

/** The options of {@link playFolder}. Progress counts the bytes read. */
export interface FolderOptions
  extends TournamentOptions<string>,
    FormatOptions,
    AsyncOptions<Progress> {
  /**
   * One of {@link MODES}, by its number from 0 to 11.
   *
   * @defaultValue the fastest for the input
   */
  readonly mode?: number;
  /**
   * Among how many worker threads the modes that use them share the work, from 1 to 64.
   *
   * @defaultValue the number of cores, and at most 8
   */
  readonly threads?: number;
}

/** The options of {@link playFolders}. */
export interface FoldersOptions extends FolderOptions {
  /**
   * Called for each folder in turn, as soon as it and all those before it are done.
   *
   * @defaultValue none
   */
  readonly onResult?: (result: Checked<FolderResult>, index: number) => void;
}

/** A folder that was played, and now holds its `matches.csv`. */
export interface FolderResult {
  /** The path, as it was given. */
  readonly folder: string;
  /** The name of the last player left. */
  readonly winner: string;
  /** How many players there were. `matches.csv` has one match fewer. */
  readonly players: number;
  /** An `unknown-player` problem for each name that has signs but is in no pair, up to 100. */
  readonly warnings: Problem[];
  /** The number of the mode that was used. */
  readonly mode: number;
}
