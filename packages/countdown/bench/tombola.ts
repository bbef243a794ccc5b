import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Round } from './games.ts';

interface Results {
  getSolutions(): { getValue(): number }[];
  getImperfectSolutions(): Record<string, unknown>;
}

type Entry = (...args: unknown[]) => void;

export interface Tombola {
  closest(round: Round): number;
  /** The value of each solution. */
  solutions(round: Round): number[];
  targets(tiles: number[]): number[];
}

/** Loads Quantum Tombola, a browser script, with its log silenced and its timers run at once. */
export function loadTombola(checkout: string): Tombola {
  const source = readFileSync(join(checkout, 'resources/js/solver_engine.js'), 'utf8');
  const timers: (() => void)[] = [];
  const [first, all, every]: Entry[] = new Function(
    'console',
    'setTimeout',
    `${source}\nreturn [solverRun, solverRunAllSolutions, solverRunAllTargets];`,
  )({ log() {} }, (resume: () => void) => timers.push(resume));

  const run = (
    entry: Entry,
    tiles: number[],
    target: number | null,
    ...rest: number[]
  ): Results => {
    const finished: Results[] = [];
    entry(tiles, target, null, (results: Results) => finished.push(results), ...rest);
    while (finished.length === 0) (timers.shift() as () => void)();
    return finished[0];
  };
  const values = (entry: Entry, { tiles, target }: Round): number[] =>
    run(entry, tiles, target)
      .getSolutions()
      .map((solution) => solution.getValue());
  return {
    closest: (round) => values(first, round)[0],
    solutions: (round) => values(all, round),
    targets: (tiles) =>
      Object.keys(run(every, tiles, null, 100, 999).getImperfectSolutions()).map(Number),
  };
}
