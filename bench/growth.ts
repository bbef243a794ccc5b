// Jobs that should be linear, at a usual size and at ten times that.
import * as nim from '../packages/nim/dist/index.js';
import * as rpsls from '../packages/rpsls/dist/index.js';
import * as siam from '../packages/siam/dist/index.js';
import * as sudoku from '../packages/sudoku-ga/dist/index.js';
import type { Bench } from './harness.ts';

/** Makes input of a size, and gives the job, which must count that many results. */
type Job = (size: number) => (() => number) | Promise<() => number>;

const JOBS: Record<string, readonly [usual: number, job: Job]> = {
  'nim parseHeaps, heaps': [
    20_000,
    (size) => {
      const text = '12345 '.repeat(size);
      return () => {
        const heaps = nim.parseHeaps(text);
        return heaps.ok ? heaps.value.length : 0;
      };
    },
  ],
  'rpsls playCsv, players': [
    4000,
    (players) => {
      const csv = rpsls.formatTournament(rpsls.generateTournament({ players, seed: 1 }));
      return () => rpsls.playCsv(csv).matches.length + 1;
    },
  ],
  'siam parseSave, moves': [
    100,
    async (maxPlies) => {
      const player = siam.createPlayer('random');
      const start = siam.startPosition({ goal: 'all' });
      for (let seed = 0; ; seed++) {
        const players = [player, player] as const;
        const match = await siam.playMatch(siam.siam, { start, players, seed, maxPlies });
        if (match.moves.length < maxPlies) continue;
        const text = siam.formatSave(match);
        return () => {
          const save = siam.parseSave(siam.siam, text);
          return save.ok ? save.value.moves.length : 0;
        };
      }
    },
  ],
  'sudoku parseGrids, puzzles': [
    // Fewer would fit the collector's young generation, and the ratio would measure only that.
    10_000,
    (size) => {
      const text = `${sudoku.formatGrid(sudoku.generatePuzzle({ seed: 1 }).puzzle)}\n`.repeat(size);
      return () => sudoku.parseGrids(text).filter(({ ok }) => ok).length;
    },
  ],
};

export async function growth(bench: Bench): Promise<void> {
  for (const [name, [usual, prepare]] of Object.entries(JOBS)) {
    const [small, large] = [await prepare(usual), await prepare(10 * usual)];
    if (small() !== usual || large() !== 10 * usual) throw new Error(`${name}: a wrong count`);
    const ms = await bench.time({ small, large });
    bench.report({
      name: `${name}: time of ${10 * usual} against ${usual}`,
      value: ms.large / ms.small,
      unit: '×',
      // Ten, and room for caches and garbage collection. A quadratic job would show a hundred.
      atMost: 25,
    });
  }
}
