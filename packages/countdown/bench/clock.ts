import { type Bench, median } from '../../../bench/harness.ts';

/** Does a job once, and gives its CPU milliseconds. */
export type Measure = () => number;

const SHORTEST_MS = 50;

export function cpuMs(job: () => unknown): number {
  const start = process.cpuUsage();
  job();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** A job in this process. A short one is repeated, since CPU clocks can be coarse. */
export function inProcess(job: () => unknown): Measure {
  return () => {
    let [total, runs] = [0, 0];
    for (; total < SHORTEST_MS; runs++) total += cpuMs(job);
    return total / runs;
  };
}

/**
 * The median of each measure, over rounds that alternate. It is CPU time, not the harness's wall
 * clock, because that is all that can be told apart from the start-up of a native peer.
 */
export function compare(bench: Bench, measures: readonly Measure[], rounds: number): number[] {
  const samples = measures.map((): number[] => []);
  for (let round = 0; round < (bench.quick ? 1 : rounds); round++) {
    for (const [index, measure] of measures.entries()) samples[index].push(measure());
  }
  return samples.map(median);
}
