import type { Progress, Task } from '@games/core';
import { now } from '@games/core/tasks';
import type { Model } from '../puzzle/model.ts';
import { highestDigit } from '../rules/digits.ts';
import { Brancher, type Guess, NO_GUESS } from './brancher.ts';
import { networkOf } from './network.ts';
import { kernelFor } from './simd-units.ts';
import type { Store } from './store.ts';

/** About half a millisecond. */
const WORK_A_SLICE = 4000;

/** The digit of each cell of a store in which all are fixed. */
export function digitsIn({ state }: Store, cellCount: number): number[] {
  const digits: number[] = [];
  for (let cell = 0; cell < cellCount; cell++) digits.push(highestDigit(state[cell]));
  return digits;
}

/** Depth-first search with two-way branching: a guess, then its opposite. It works in slices. */
export class Search {
  count = 0;
  /** The first solution found. */
  solution: number[] | null = null;
  guessCount = 0;
  private readonly store: Store;
  private readonly brancher: Brancher;
  private readonly cellCount: number;
  /** The guesses whose opposites are still to try, with the state at each. */
  private readonly guesses: Guess[] = [];
  private readonly saved: Int32Array[] = [];
  private latest: Guess = NO_GUESS;

  constructor(
    model: Model,
    private readonly limit: number,
    marks?: readonly number[],
  ) {
    const network = networkOf(model, marks, kernelFor(model.geometry));
    this.store = network.store;
    this.brancher = new Brancher(model.geometry, network);
    this.cellCount = model.geometry.cellCount;
  }

  /** Makes the next guess. Returns false if every cell is fixed. */
  private descend(): boolean {
    const { store, brancher, guesses, saved } = this;
    this.latest = brancher.choose();
    if (this.latest === NO_GUESS) return false;
    if (guesses.length === saved.length) saved.push(store.state.slice());
    else saved[guesses.length].set(store.state);
    this.guessCount++;
    guesses.push(this.latest);
    brancher.apply(this.latest, true);
    return true;
  }

  /** Returns true once the limit is reached or nothing is left to try. */
  private runSlice(): boolean {
    const { store, brancher, guesses, saved } = this;
    for (store.work = 0; store.work < WORK_A_SLICE; store.work += 4) {
      if (store.propagate()) {
        if (this.descend()) continue;
        this.solution ??= digitsIn(store, this.cellCount);
        if (++this.count >= this.limit) return true;
      } else brancher.blame(this.latest);
      if (guesses.length === 0) return true;
      this.latest = guesses.pop() as Guess;
      store.state.set(saved[guesses.length]);
      brancher.apply(this.latest, false);
    }
    return false;
  }

  /** Returns false if the deadline comes first. */
  *run(deadline: number): Task<boolean, Progress> {
    while (!this.runSlice()) {
      if (now() >= deadline) return false;
      yield { done: Math.max(this.count, this.solution ? 1 : 0), total: this.limit };
    }
    return true;
  }
}
