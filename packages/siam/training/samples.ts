import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import type { Position } from '../src/rules/bitboard/position.ts';

/** A position, and the chance that the side to move wins it. */
export interface Sample extends Position {
  readonly target: number;
}

// In a file, a sample is six 32-bit integers, the last its target in millionths.

export function loadSamples(path: string): Sample[] {
  if (!existsSync(path)) return [];
  const words = new Int32Array(new Uint8Array(readFileSync(path)).buffer);
  return Array.from({ length: words.length / 6 }, (_, at) => {
    const [mine, theirs, rocks, low, high, millionths] = words.subarray(6 * at, 6 * at + 6);
    return { mine, theirs, rocks, low, high, counters: 0, target: millionths / 1e6 };
  });
}

export function appendSamples(path: string, samples: readonly Sample[]): void {
  const rows = samples.flatMap(({ mine, theirs, rocks, low, high, target }) => [
    mine,
    theirs,
    rocks,
    low,
    high,
    target * 1e6,
  ]);
  appendFileSync(path, Int32Array.from(rows));
}
