import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Bench as Tinybench } from 'tinybench';

/** One measured figure. */
export interface Figure {
  /** What was measured, on what, and against whom: "solve, top1465, against dancing-links". */
  readonly name: string;
  readonly value: number;
  /** Such as "ms", "puzzles/s", or "×" for how many times faster than a peer. */
  readonly unit: string;
  readonly atLeast?: number;
  readonly atMost?: number;
  /** The raw numbers behind a ratio, and the peer's version. */
  readonly detail?: string;
}

export interface Settings {
  /** Smaller inputs and fewer rounds: it shows that all runs, not how fast. */
  readonly quick: boolean;
  readonly data?: string;
  readonly peers: Readonly<Record<string, string>>;
}

/** What a benchmark is handed. */
export interface Bench {
  readonly quick: boolean;
  /** A path below `--data`, or `undefined` if it is not there. */
  data(...parts: string[]): string | undefined;
  /** The path given as `--peer name=path`. If there is none, the table says what was skipped. */
  peer(name: string): string | undefined;
  /** The median milliseconds of each job. Rounds alternate between the jobs, so load hits all alike. */
  time<Name extends string>(
    jobs: Record<Name, () => unknown>,
    options?: { rounds?: number; warmup?: boolean },
  ): Promise<Record<Name, number>>;
  report(figure: Figure): void;
  /** Says in the table that something was not measured, and why. */
  skip(what: string): void;
}

/** The default export of `packages/<name>/bench/index.ts`. A wrong answer must throw. */
export type Benchmarks = Readonly<Record<string, (bench: Bench) => void | Promise<void>>>;

export type Entry = Figure | { readonly skipped: string };

/** The value below which this share (0 to 1) of the values lie. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (sorted.length - 1) * share;
  return (sorted[Math.floor(at)] + sorted[Math.ceil(at)]) / 2;
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Runs a job once, for figures that need the time of each input. */
export function timed<T>(job: () => T): { result: T; ms: number } {
  const start = performance.now();
  const result = job();
  return { result, ms: performance.now() - start };
}

const ROUND_MS = 100;

export function createBench(settings: Settings, emit: (entry: Entry) => void): Bench {
  const { quick, data, peers } = settings;
  return {
    quick,
    data(...parts) {
      const path = data === undefined ? undefined : join(data, ...parts);
      return path !== undefined && existsSync(path) ? path : undefined;
    },
    peer(name) {
      if (peers[name] === undefined) emit({ skipped: `${name}: give --peer ${name}=<path>` });
      return peers[name];
    },
    async time<Name extends string>(
      jobs: Record<Name, () => unknown>,
      { rounds = 5, warmup = true } = {},
    ) {
      const names = Object.keys(jobs) as Name[];
      const samples = names.map((): number[] => []);
      for (let round = 0; round < (quick ? 1 : rounds); round++) {
        const tiny = new Tinybench({
          time: ROUND_MS,
          iterations: 1,
          warmup: warmup && round === 0,
          warmupTime: ROUND_MS,
          warmupIterations: 1,
          throws: true,
        });
        // Left to itself, tinybench would call each job once more to see whether it is async.
        for (const name of names) tiny.add(name, async () => await jobs[name](), { async: true });
        for (const [index, { result }] of (await tiny.run()).entries()) {
          if (result.state !== 'completed') throw new Error(`${names[index]}: ${result.state}`);
          samples[index].push(result.latency.p50);
        }
      }
      const medians = names.map((name, index) => [name, median(samples[index])]);
      return Object.fromEntries(medians) as Record<Name, number>;
    },
    report: emit,
    skip: (what) => emit({ skipped: what }),
  };
}
