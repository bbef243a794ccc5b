import { type Link, readFlag, readInteger, readList, writeFlag } from '../shell/link.ts';

export interface CountdownState {
  readonly tiles: readonly number[];
  readonly target: number;
  /** The last answer that was handed in. */
  readonly answer: string;
  /** Whether the solutions are shown. */
  readonly revealed: boolean;
}

const MAX_TILES = 8;
// Larger numbers would not fit on a drawn tile.
const MAX_TILE = 9999;
const MAX_TARGET = 999_999;

export function readPuzzle(tiles: string, target: string): { tiles: number[]; target: number } {
  const words = readList('tiles', tiles, MAX_TILES);
  if (words.length === 0) throw new Error('there are no tiles: write them as 25 50 3 6');
  return {
    tiles: words.map((word, at) => readInteger(`tile ${at + 1}`, word, 1, MAX_TILE)),
    target: readInteger('the target', target, 1, MAX_TARGET),
  };
}

export const link: Link<CountdownState> = {
  read: (fields) => ({
    ...(fields.size === 0
      ? { tiles: [25, 50, 75, 100, 3, 6], target: 952 }
      : readPuzzle(fields.get('tiles') ?? '', fields.get('target') ?? '')),
    answer: fields.get('answer') ?? '',
    revealed: readFlag(fields, 'solutions'),
  }),
  write: ({ tiles, target, answer, revealed }) => ({
    tiles: tiles.join(','),
    target,
    answer,
    solutions: writeFlag(revealed),
  }),
};
