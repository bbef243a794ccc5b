import {
  type Answer,
  type AsyncOptions,
  type FormatOptions,
  formatSolution,
  type Progress,
  type Solution,
} from '@games/countdown';
import { withProgress } from '../progress.ts';
import type { Terminal } from '../terminal.ts';

/** Runs an async twin under a progress bar, and stops it on Ctrl-C. */
export function watched<T>(
  terminal: Terminal,
  label: string,
  work: (watch: AsyncOptions<Progress>) => Promise<T>,
): Promise<T> {
  return withProgress(terminal, label, (report) =>
    work({ signal: terminal.signal, onProgress: ({ done, total }) => report(done, total) }),
  );
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

export async function printSolutions(
  terminal: Terminal,
  solutions: readonly Solution[],
  { notation, symbols }: FormatOptions,
): Promise<void> {
  for (const [index, solution] of solutions.entries()) {
    if (notation === 'steps' && index > 0) terminal.print('');
    terminal.print(formatSolution(solution, { notation, symbols }));
    await terminal.drained();
    terminal.signal.throwIfAborted();
  }
}

export function verdictOf({ value, distance, points }: Answer): string {
  return `${value} is ${distance === 0 ? 'exact' : `${distance} away`}: ${counted(points, 'point')}`;
}
