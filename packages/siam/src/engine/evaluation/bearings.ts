import { lowestBit } from '@games/core/bits';
import { bearingFeature } from './features.ts';

const ANIMAL_KINDS = 200;
const SLOT_BITS = 10;

/** Numbers an animal by its side, square and facing. */
export function animalOf(side: number, square: number, facing: number): number {
  return 100 * side + 4 * square + facing;
}

/**
 * The value of every animal as seen from all the rocks. Rocks seldom move, so the sums over them
 * are cached by arrangement.
 */
export class Bearings {
  readonly values: Int16Array = new Int16Array(ANIMAL_KINDS << SLOT_BITS);
  private readonly arrangements = new Int32Array(1 << SLOT_BITS).fill(-1);
  /** By two rocks, or one given twice: each animal's weight. Filled on demand. */
  private readonly byRocks: (Int16Array | undefined)[] = new Array(25 * 25);

  constructor(private readonly weights: Int16Array) {}

  /** Where in `values` those for these rocks start. */
  find(rocks: number): number {
    const slot = Math.imul(rocks, 0x2c1b3c6d) >>> (32 - SLOT_BITS);
    if (this.arrangements[slot] !== rocks) this.fill(slot, rocks);
    return ANIMAL_KINDS * slot;
  }

  private fill(slot: number, rocks: number): void {
    const { values } = this;
    const first = ANIMAL_KINDS * slot;
    this.arrangements[slot] = rocks;
    values.fill(0, first, first + ANIMAL_KINDS);
    for (let rest = rocks; rest !== 0; rest &= rest - 1) {
      for (let others = rest; others !== 0; others &= others - 1) {
        const weights = this.weightsFor(lowestBit(rest), lowestBit(others));
        for (let animal = 0; animal < ANIMAL_KINDS; animal++)
          values[first + animal] += weights[animal];
      }
    }
  }

  private weightsFor(rock: number, other: number): Int16Array {
    const pair = 25 * rock + other;
    this.byRocks[pair] ??= new Int16Array(ANIMAL_KINDS).map((_, animal) => {
      const side = Math.floor(animal / 100);
      return this.weights[bearingFeature(side, (animal % 100) >> 2, animal & 3, rock, other)];
    });
    return this.byRocks[pair];
  }
}
