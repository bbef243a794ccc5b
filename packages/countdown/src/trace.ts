import { joinNeatly, loneTile } from './solution.ts';
import type { Tables, Visit } from './tables.ts';
import type { Operator, Solution } from './types.ts';

/** Remembers a result for each set of tiles and value. */
export class Memo<Result> {
  private readonly byMask: (Map<number, Result> | undefined)[] = new Array(256);

  get(mask: number, value: number): Result | undefined {
    return this.byMask[mask]?.get(value);
  }

  set(mask: number, value: number, result: Result): Result {
    this.byMask[mask] ??= new Map();
    this.byMask[mask].set(value, result);
    return result;
  }
}

export function isOneTile(mask: number): boolean {
  return (mask & (mask - 1)) === 0;
}

/** Finds the first expression for values that the tiles are known to make. */
export class Tracer {
  private readonly tables: Tables;
  private readonly parts: Memo<Solution> | null;
  private found!: Solution;
  private readonly visit: Visit = (leftMask, left, operator, rightMask, right) => {
    this.found = this.join(leftMask, left, operator, rightMask, right);
    return true;
  };

  /** Sharing parts pays when many values are traced. */
  constructor(tables: Tables, shareParts: boolean) {
    this.tables = tables;
    this.parts = shareParts ? new Memo() : null;
  }

  trace(mask: number, value: number): Solution {
    if (isOneTile(mask)) return loneTile(value);
    this.tables.lastSteps(mask, value, this.visit);
    return this.found;
  }

  join(
    leftMask: number,
    left: number,
    operator: Operator,
    rightMask: number,
    right: number,
  ): Solution {
    return joinNeatly(this.part(leftMask, left), operator, this.part(rightMask, right));
  }

  private part(mask: number, value: number): Solution {
    const { parts } = this;
    if (parts === null) return this.trace(mask, value);
    return parts.get(mask, value) ?? parts.set(mask, value, this.trace(mask, value));
  }
}
