// The worst cases: unlucky games, more tiles, and a long life.
import assert from 'node:assert/strict';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { type Bench, type Benchmarks, median, timed } from '../../../bench/harness.ts';
import { checkAnswer, reachable, solve, solveAll } from '../dist/index.js';
import { cpuMs } from './clock.ts';
import { allDraws, games, type Round } from './games.ts';

/** The least of several runs, which a collection or another process cannot have touched. */
function leastMs(job: () => unknown, runs: number): number {
  return Math.min(...Array.from({ length: runs }, () => timed(job).ms));
}

function cliffOf({ tiles, target }: Round, runs: number): number {
  return leastMs(() => solve(tiles, target), runs) / leastMs(() => reachable(tiles), runs);
}

/** Of each draw, the first and last target that it misses, and the one it misses by most. */
function hardTargets(tiles: number[]): Round[] {
  const made = reachable(tiles, { min: 1, max: 2000 });
  const missed = new Map<number, number>();
  let next = 0;
  for (let target = 100; target <= 999; target++) {
    while (made[next] < target) next++;
    const distance = Math.min(target - made[next - 1], (made[next] ?? Infinity) - target);
    if (distance > 0) missed.set(target, distance);
  }
  const targets = [...missed.keys()];
  const widest = Math.max(...missed.values());
  const chosen = [targets[0], targets.at(-1), targets.find((t) => missed.get(t) === widest)];
  return [...new Set(chosen)].map((target = 999) => {
    assert.equal(solve(tiles, target).distance, missed.get(target) ?? 0);
    return { tiles, target };
  });
}

function manyTiles(bench: Bench, size: number, count: number, atMost: number): void {
  const report = (name: string, rounds: Round[], job: (round: Round) => unknown): void => {
    const times = rounds.map((round) => cpuMs(() => job(round)));
    const detail = `slowest of ${rounds.length}: ${Math.max(...times).toFixed(0)} ms`;
    const value = median(times);
    bench.report({ name: `${size} tiles, ${name}, median`, value, unit: 'ms', atMost, detail });
  };
  const solveOne = ({ tiles, target }: Round): void => {
    const { text, value, proven } = solve(tiles, target);
    const checked = checkAnswer(tiles, target, text);
    assert(proven && checked.ok && checked.value.value === value);
  };
  const length = bench.quick ? 1 : count;
  report('solve', games(length, size), solveOne);
  // Most of these targets are far out of reach, which takes the whole search to prove.
  report('solve, targets to 10^8', games(length, size, 1e8), solveOne);
  report('reachable, 1 to 100,000', games(length, size), ({ tiles }) =>
    assert(reachable(tiles, { min: 1, max: 100_000 }).includes(tiles[0] * tiles[1])),
  );
  report('solveAll', games(length, size), ({ tiles, target }) =>
    assert.equal(solveAll(tiles, target)[0].value, solve(tiles, target).value),
  );
  const value = process.resourceUsage().maxRSS / 1024;
  bench.report({ name: `${size} tiles, peak of the process`, value, unit: 'MB', atMost: 500 });
}

export const atScale: Benchmarks = {
  cliffs(bench) {
    const draws = allDraws().filter((_, index) => !bench.quick || index % 500 === 0);
    const rounds = draws.flatMap(hardTargets);
    const suspects = rounds
      .map((round) => ({ round, ratio: cliffOf(round, 1) }))
      .filter(({ round, ratio }) => ratio > 1.5 && cliffOf(round, 3) > 1.5)
      .map(({ round }) => round);
    const named = { tiles: [2, 6, 4, 3, 1, 2], target: 819 };
    const [worst] = [named, ...suspects]
      .map((round) => ({ ...round, ratio: cliffOf(round, 15) }))
      .sort((a, b) => b.ratio - a.ratio);
    const limit = { unit: '×', atMost: 3 };
    const name = 'solve over reachable';
    bench.report({ name: `${name}, 2 6 4 3 1 2 for 819`, value: cliffOf(named, 50), ...limit });
    const detail = `${worst.tiles.join(' ')} for ${worst.target}, of ${rounds.length} games`;
    bench.report({ name: `${name}, worst of every draw`, value: worst.ratio, detail, ...limit });
  },

  'seven-tiles': (bench) => manyTiles(bench, 7, 41, 100),
  'eight-tiles': (bench) => manyTiles(bench, 8, 11, 2000),

  memory(bench) {
    setFlagsFromString('--expose-gc');
    const collect: () => void = runInNewContext('gc');
    const rounds = games(bench.quick ? 1000 : 50_000);
    const heldAfter = (passes: number): number => {
      for (let pass = 0; pass < passes; pass++) {
        for (const { tiles, target } of rounds) assert(solve(tiles, target).proven);
      }
      collect();
      collect();
      const { heapUsed, arrayBuffers } = process.memoryUsage();
      return (heapUsed + arrayBuffers) / 2 ** 20;
    };
    const [before, after] = [heldAfter(1), heldAfter(bench.quick ? 1 : 20)];
    const detail = `${before.toFixed(1)} MB, then ${after.toFixed(1)} MB`;
    const value = after - before;
    bench.report({ name: 'growth over a million calls', value, unit: 'MB', atMost: 1, detail });
  },
};
