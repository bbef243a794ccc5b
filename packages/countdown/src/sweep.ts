import { gameError } from '@games/core/internal';
import type { Tables, Work } from './tables.ts';
import type { ValueSet } from './value-set.ts';

/** The values wanted, both bounds included, and how many of them the caller can hold. */
export interface Range {
  readonly min: number;
  readonly max: number;
  readonly limit: number;
}

/**
 * Hears that the values of `found` from index `from` on are new, and which tiles made them. `split`
 * is the index of their last step's split, or -1 if it is not known.
 */
export type OnFound = (found: ValueSet, from: number, mask: number, split: number) => Work | null;

/** Collects the values in a range, each from the fewest tiles. It stops once all are there. */
export function* sweep(tables: Tables, range: Range, onFound?: OnFound): Work<ValueSet> {
  const { minTiles, maxTiles } = tables.rules;
  const { min, max, limit } = range;
  const found = tables.scratch();
  for (let size = minTiles; size <= maxTiles; size++) {
    // The largest subsets are part of no other, so they need no table.
    const tabled = size < maxTiles || size === 1;
    yield* tables.tabulate(tabled ? size : size - 1);
    for (const mask of tables.allowed(size)) {
      const end = tabled ? 0 : tables.layout.splits[mask].length;
      for (let split = tabled ? -1 : 0; split < end; split += 2) {
        const from = found.size;
        if (tabled) found.addAll(tables.table(mask), min, max);
        else tables.addSplit(found, mask, split, min, max);
        if (found.size > limit) {
          const message = `the tiles reach more than the limit of ${limit} targets from ${min} to ${max}; narrow the range`;
          throw gameError('limit-exceeded', message);
        }
        const work = onFound?.(found, from, mask, split);
        if (work) yield* work;
        if (found.size > max - min) return found;
        if (!tables.quick) yield;
      }
    }
  }
  return found;
}

const SORTED_AT_ONCE = 16_384;

/** Sorts distinct values in place. A long array is partitioned first, to allow for pauses. */
function* sort(values: Float64Array): Work {
  if (values.length <= SORTED_AT_ONCE) {
    values.sort();
    return;
  }
  const pivot = Float64Array.from(
    { length: 9 },
    (_, i) => values[(i * values.length) >> 4],
  ).sort()[4];
  let lower = 0;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (value >= pivot) continue;
    values[i] = values[lower];
    values[lower++] = value;
  }
  for (const part of [values.subarray(0, lower), values.subarray(lower)]) {
    yield;
    yield* sort(part);
  }
}

/** The values that a sweep found, ascending. */
export function* ascending(found: ValueSet, { min, max }: Range): Work<number[]> {
  if (max - min < SORTED_AT_ONCE) return found.between(min, max);
  const values = found.values.slice(0, found.size);
  yield* sort(values);
  const list: number[] = [];
  for (let i = 0; i < values.length; i++) {
    if (list.push(values[i]) % SORTED_AT_ONCE === 0) yield;
  }
  return list;
}
