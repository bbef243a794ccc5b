import { lowestBit } from '@games/core/bits';
import type { Calculation } from '../expression/expression.ts';
import { joinOperands, loneTile, type Operand, operandOf } from '../expression/solution.ts';
import { asInteger, type Operator, type Rational } from '../rules/arithmetic.ts';
import { Memo } from './memo.ts';
import { isOneTile } from './subsets.ts';
import type { Tables, Visit, Work } from './tables.ts';

/** A standard draw's targets have about 500 distinct parts. */
const SHARED_PARTS_BITS = 11;

/** A last step, and the tiles behind each operand. */
export interface Origin {
  readonly leftMask: number;
  readonly left: Rational;
  readonly operator: Operator;
  readonly rightMask: number;
  readonly right: Rational;
}

/** Finds the first expression for values that the tiles are known to make. */
export class Traceback {
  private readonly tables: Tables;
  private readonly tiles: Operand[];
  private readonly parts: Memo<Operand> | null;
  /** The value being traced, and then its expression. */
  private wanted: Rational = 0;
  private found!: Calculation;
  // V8 would put an arrow function here in the old generation, and keep every part alive with it.
  private readonly visit: Visit = this.take.bind(this);

  /** Sharing parts pays when many values are traced. */
  constructor(tables: Tables, shareParts: boolean) {
    this.tables = tables;
    this.tiles = new Array(tables.rules.tiles.length);
    this.parts = shareParts ? new Memo(SHARED_PARTS_BITS) : null;
  }

  trace(mask: number, value: Rational): Calculation {
    if (isOneTile(mask)) return loneTile(value as number);
    this.wanted = typeof value === 'number' ? asInteger(value) : value;
    this.tables.lastSteps(mask, value, this.visit);
    return this.found;
  }

  /** {@link trace}, with pauses if the tiles are many. */
  *traceWithPauses(mask: number, value: number): Work<Calculation> {
    if (isOneTile(mask)) return loneTile(value);
    this.wanted = asInteger(value);
    yield* this.tables.lastStepsWithPauses(mask, value, this.visit);
    return this.found;
  }

  /** The expression that ends in this step. */
  follow({ leftMask, left, operator, rightMask, right }: Origin, result: Rational): Calculation {
    return joinOperands(this.part(leftMask, left), operator, this.part(rightMask, right), result);
  }

  private take(
    leftMask: number,
    left: Rational,
    operator: Operator,
    rightMask: number,
    right: Rational,
  ): boolean {
    this.found = this.follow({ leftMask, left, operator, rightMask, right }, this.wanted);
    return true;
  }

  private part(mask: number, value: Rational): Operand {
    const { parts, tiles } = this;
    if (isOneTile(mask)) {
      const index = lowestBit(mask);
      tiles[index] ??= operandOf(loneTile(value as number));
      return tiles[index];
    }
    if (parts === null) return operandOf(this.trace(mask, value));
    return parts.get(mask, value) ?? parts.set(mask, value, operandOf(this.trace(mask, value)));
  }
}
