import type { Operator } from './types.ts';

/** A last step, and the tiles behind each operand. */
export interface Origin {
  readonly leftMask: number;
  readonly left: number;
  readonly operator: Operator;
  readonly rightMask: number;
  readonly right: number;
}

const LISTED = 1024;

/** By value, the last step that first made it. A lone tile has none. */
export class Origins {
  /** Standard targets are spared the cost of a map. */
  private readonly small: (Origin | undefined)[] = new Array(LISTED);
  private readonly large = new Map<number, Origin>();

  get(value: number): Origin | undefined {
    return value < LISTED ? this.small[value | 0] : this.large.get(value);
  }

  set(value: number, origin: Origin): void {
    if (value < LISTED) this.small[value | 0] = origin;
    else this.large.set(value, origin);
  }
}
