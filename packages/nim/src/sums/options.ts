import { type Shape, shapeOf, visitCustomOptions } from '../grundy/shape.ts';
import { type Heap, minus } from '../heaps.ts';
import type { HeapOptions, HeapRule } from '../rules.ts';

/** What the moves that do not split can leave of a heap. */
export function* takeOptions<H extends Heap>({ clears, shrinks }: Shape, size: H): Generator<H[]> {
  if (clears.includes(Number(size))) yield [];
  for (const take of shrinks) {
    if (take >= size) return;
    yield [minus(size, take) as H];
  }
}

/** A user's options, each once, as ascending non-empty heaps. `keep` sees them as they were given. */
export function customOptions(
  options: HeapOptions,
  size: number,
  keep: (left: readonly number[]) => boolean = () => true,
): Iterable<number[]> {
  const distinct = new Map<string, number[]>();
  visitCustomOptions(options, size, (option) => {
    const left = typeof option === 'number' ? [option] : option;
    if (!keep(left)) return;
    const leaves = left.filter((part) => part > 0).sort((a, b) => a - b);
    distinct.set(leaves.join(), leaves);
  });
  return distinct.values();
}

/** Lists all that one move can leave of a heap, as ascending non-empty heaps. */
export function createLister(rule: HeapRule): (size: number) => Iterable<number[]> {
  if (rule.kind === 'custom') return (size) => customOptions(rule.options, size);
  const shape = shapeOf(rule);
  return function* (size) {
    if (shape === null) {
      for (let left = 0; left < size; left++) yield left === 0 ? [] : [left];
      return;
    }
    yield* takeOptions(shape, size);
    for (const take of shape.splits) {
      const total = size - take;
      for (let small = 1; 2 * small + Number(shape.unequal) <= total; small++) {
        yield [small, total - small];
      }
    }
  };
}
