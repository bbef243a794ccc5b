import { type Answer, type FormatOptions, formatSolution, type Solution } from '@games/countdown';
import type { Terminal } from '../terminal.ts';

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
