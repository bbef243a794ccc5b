// Reads the pattern of each rank and file, as features.ts describes it, off a position's masks.
import type { Position } from '../../rules/bitboard/position.ts';

const FILE = 0x108421;
/** Multiplying by this brings the five bits of a file together, at bits 16 to 20. */
const GATHER = 0x11111;

// The pattern of one of the opponent's animals in the first cell of a rank, and of a file. The long
// constant is a table with a byte for each facing, north lowest.

export function rankCell(facing: number): number {
  return 0x400 | ((0x20210121 >> (8 * facing)) & 0x21);
}

export function fileCell(facing: number): number {
  return 0x400 | ((0x21012120 >> (8 * facing)) & 0x21);
}

function rankPattern(a: number, b: number, c: number, rank: number): number {
  const shift = 5 * rank;
  return ((a >> shift) & 31) | (((b >> shift) & 31) << 5) | (((c >> shift) & 31) << 10);
}

function filePattern(a: number, b: number, c: number, file: number): number {
  return (
    ((Math.imul((a >> file) & FILE, GATHER) >> 16) & 0x1f) |
    ((Math.imul((b >> file) & FILE, GATHER) >> 11) & 0x3e0) |
    ((Math.imul((c >> file) & FILE, GATHER) >> 6) & 0x7c00)
  );
}

/** Writes the lane (2 bits) and the pattern (15) of the five ranks, then of the five files. */
export function findPatterns(position: Position, patterns: Int32Array): void {
  const { mine, theirs, rocks, low, high } = position;
  const animals = mine | theirs;
  const notWest = animals & ~(low & high);
  const notEast = animals & ~(low & ~high);
  const notNorth = low | high;
  const notSouth = animals & ~(high & ~low);
  const others = theirs | rocks;
  for (let at = 0; at < 5; at++) {
    const lane = (at < 3 ? at : 4 - at) << 15;
    patterns[at] = lane | rankPattern(notWest, notEast, others, at);
    patterns[5 + at] = lane | filePattern(notNorth, notSouth, others, at);
  }
}
