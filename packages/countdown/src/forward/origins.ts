import { OPERATORS } from '../rules/arithmetic.ts';
import type { Origin } from '../tables/traceback.ts';
import type { Recorder, Split } from './target-sieve.ts';

/** By value, the last step that first made it. A lone tile has none. */
export class Origins extends Map<number, Origin> implements Recorder {
  record(value: number, a: number, operator: number, b: number, split: Split): void {
    this.set(value, {
      leftMask: a > b ? split.smallMask : split.largeMask,
      left: Math.max(a, b),
      operator: OPERATORS[operator],
      rightMask: a > b ? split.largeMask : split.smallMask,
      right: Math.min(a, b),
    });
  }
}
