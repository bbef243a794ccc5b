import { lowestBit, popcount } from '@games/core/internal';
import { ALL_OPERATORS, LARGEST } from './arithmetic.ts';
import { BAG, MAX_TARGET, MIN_TARGET } from './bag.ts';
import { type Layout, layoutOf } from './layout.ts';
import { ValueSet, type Values } from './value-set.ts';

/** Counts the targets of standard draws, which share the tables of their subsets. */
export class TargetCounter {
  /** By multiset of tiles, as a number with two bits for the count of each value. */
  private readonly known = new Map<number, Values>();
  private readonly work = new ValueSet();
  private readonly kinds = [...new Set(BAG)];

  /** The tiles must be sorted. */
  count(tiles: readonly number[]): number {
    const layout = layoutOf(tiles);
    const tables = this.tablesOf(tiles, layout);
    const { work } = this;
    work.clear();
    const full = (1 << tiles.length) - 1;
    const splits = layout.splits[full];
    for (let i = 0; i < splits.length; i += 2)
      work.addSteps(tables[splits[i]], tables[splits[i + 1]], 15, MIN_TARGET, MAX_TARGET);
    for (const t of tables) if (t) work.addAll(t, MIN_TARGET, MAX_TARGET);
    return work.size;
  }

  private tablesOf(tiles: readonly number[], layout: Layout): Values[] {
    const units = tiles.map((tile) => 1 << (2 * this.kinds.indexOf(tile)));
    const keys = [0];
    const tables: Values[] = new Array(1 << tiles.length);
    for (let mask = 1; mask < tables.length - 1; mask++) {
      keys.push(keys[mask & (mask - 1)] + units[lowestBit(mask)]);
    }
    for (let size = 1; size < tiles.length; size++) {
      for (const mask of layout.bySize[size]) {
        let table = this.known.get(keys[mask]);
        if (table === undefined) {
          const { work } = this;
          const splits = layout.splits[mask];
          work.clear();
          if (popcount(mask) === 1) work.add(tiles[lowestBit(mask)]);
          for (let i = 0; i < splits.length; i += 2)
            work.addSteps(tables[splits[i]], tables[splits[i + 1]], ALL_OPERATORS, 1, LARGEST);
          table = { values: work.values.slice(0, work.size), size: work.size };
          this.known.set(keys[mask], table);
        }
        tables[mask] = table;
      }
    }
    return tables;
  }
}
