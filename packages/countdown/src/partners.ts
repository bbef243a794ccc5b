import { ADD, DIVIDE, MULTIPLY, SUBTRACT } from './arithmetic.ts';
import type { Harvest } from './harvest.ts';
import type { Tables } from './tables.ts';
import type { Values } from './value-list.ts';

// A partner of a tile is a value that one step with the tile turns into a missing target. Marking
// the partners first spares the four steps with the tile for every other value.

/** Marking a wider range takes longer than it saves. */
const WIDEST = 2048;
const MOST_MARKS = 1 << 17;

// Filled and read within one call.
let marks: Uint8Array | undefined;

/** Whether the partners of this tile can all be marked. */
export function hasFewPartners({ min, max }: Harvest, tile: number): boolean {
  return max - min < WIDEST && (max + 1) * tile < MOST_MARKS;
}

/** Returns the mask of the low bits, which hold any partner whole. */
function markPartners(wanted: Uint8Array, harvest: Harvest, tile: number): number {
  const { min, max, found } = harvest;
  const low = -1 >>> Math.clz32(((max + 1) * tile) | 4096);
  wanted.fill(0, 0, low + 1);
  for (let target = min | 0; target <= max; target++) {
    if (found.has(target)) continue;
    wanted[target + tile] = wanted[Math.abs(target - tile)] = wanted[target * tile] = 1;
    if (target % tile === 0) wanted[(target / tile) | 0] = 1;
    if (target < tile && tile % target === 0) wanted[(tile / target) | 0] = 1;
  }
  wanted[0] = 0;
  return low;
}

function offer(wanted: Uint8Array, low: number, harvest: Harvest, tile: number, b: number): void {
  if (b > low || wanted[b | 0] === 0) return;
  wanted[b | 0] = 0;
  harvest.addPair(tile, b);
}

function sift(
  wanted: Uint8Array,
  low: number,
  harvest: Harvest,
  tile: number,
  few: Values,
  { values, size }: Values,
  operators: number,
): void {
  for (let i = 0; i < few.size; i++) {
    const a = few.values[i];
    for (let j = 0; j < size; j++) {
      const b = values[j];
      const gap = Math.abs(a - b);
      const quotient = a > b ? a / b : b / a;
      const passes =
        wanted[(a + b) & low] | wanted[gap & low] | wanted[(a * b) & low] | wanted[quotient & low];
      if (passes === 0) continue;
      if (operators & ADD) offer(wanted, low, harvest, tile, a + b);
      if (operators & SUBTRACT) offer(wanted, low, harvest, tile, gap);
      if (operators & MULTIPLY) offer(wanted, low, harvest, tile, a * b);
      if (operators & DIVIDE && quotient === Math.floor(quotient)) {
        offer(wanted, low, harvest, tile, quotient);
      }
    }
  }
}

/** Joins one tile to its partners among the values of the harvest's `manyMask`, without a pause. */
export function joinPartners(tables: Tables, harvest: Harvest, tile: number): void {
  marks ??= new Uint8Array(MOST_MARKS);
  const low = markPartners(marks, harvest, tile | 0);
  const splits = tables.layout.splits[harvest.manyMask];
  for (let split = 0; split < splits.length && harvest.missing > 0; split += 2) {
    const [few, many] = [tables.table(splits[split]), tables.table(splits[split + 1])];
    sift(marks, low, harvest, tile, few, many, tables.rules.operators);
  }
}
