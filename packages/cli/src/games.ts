import type { Command } from 'commander';
import type { Terminal } from './terminal.ts';

interface GameCommands {
  readonly summary: string;
  load(): Promise<{ register(game: Command, terminal: Terminal): void }>;
}

export const GAMES: Readonly<Record<string, GameCommands>> = {
  countdown: {
    summary: 'The numbers round: reach a target from tiles',
    load: () => import('./countdown/index.ts'),
  },
  nim: {
    summary: 'Nim and other impartial games',
    load: () => import('./nim/index.ts'),
  },
  rpsls: {
    summary: 'Rock, paper, scissors, lizard, Spock',
    load: () => import('./rpsls/index.ts'),
  },
  siam: {
    summary: 'The board game of elephants, rhinos and rocks',
    load: () => import('./siam/index.ts'),
  },
  sudoku: {
    summary: 'Sudoku, by evolution or exactly',
    load: () => import('./sudoku/index.ts'),
  },
};

const SUDOKU = '..951.67...2...41.........3.2...57.....8....6..1.9..............361..8.2....675..';

/** The arguments of one example of each game. */
export const EXAMPLES: readonly (readonly string[])[] = [
  ['countdown', 'solve', '25', '50', '75', '100', '3', '6', '--target', '952'],
  ['nim', 'solve', '1', '3', '5'],
  ['sudoku', 'evolve', SUDOKU, '--seed', '1'],
  ['rpsls', 'duel', 'lizard', 'spock'],
  ['siam', 'best', '..O.S/.wNne/.E.O./OwW../...eN E'],
];
