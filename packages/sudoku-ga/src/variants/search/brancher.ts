import { lowestBit } from '@games/core/bits';
import type { Geometry } from '../../grid/geometry.ts';
import { range } from '../puzzle/puzzle.ts';
import { isSingle } from '../rules/digits.ts';
import { Activity } from './activity.ts';
import type { CagePropagator } from './cage.ts';
import type { Network } from './network.ts';
import type { Store } from './store.ts';

/** A guess, as one number: a cell and a digit's mask, or the complement of a cage's index. */
export type Guess = number;

export const NO_GUESS: Guess = 0;

/** A guess at a combination settles more than one at a digit. */
const CAGE_BONUS = 2;
const GUESS_BLAME = 0.3;

/** By the number of its options: what a choice's total activity is multiplied by. */
const NARROWNESS = /* @__PURE__ */ range(17).map((count) => count ** -2.4);
/** Only so many open cells are weighed, the heaviest first. Weighing all costs more than it saves. */
const SHORTLIST = 24;
/** A candidate's places are weighed if it would win beside one other that has this share of its activity. */
const PARTNER_SHARE = 0.25;

/**
 * Chooses where to guess, by conflict-weighted degree (dom/wdeg): the most activity for the fewest
 * options. The options are a cell's digits, a digit's places in a unit, or a cage's combinations.
 */
export class Brancher {
  private readonly activity: Activity;
  private readonly store: Store;
  private readonly cages: readonly CagePropagator[];
  /** Of the present choice: each shortlisted cell's most active candidate, and that activity. */
  private readonly favourites = new Int32Array(SHORTLIST);
  private readonly peaks = new Float64Array(SHORTLIST);
  /** Its best guess so far. */
  private guess: Guess = NO_GUESS;
  private score = 0;

  constructor(
    private readonly geometry: Geometry,
    network: Network,
  ) {
    this.store = network.store;
    this.cages = network.cages;
    this.activity = new Activity(geometry, network.clues);
  }

  /** Gives {@link NO_GUESS} once every cell is fixed. */
  choose(): Guess {
    const { favourites, peaks } = this;
    const { state } = this.store;
    const cells = this.activity.rankCells();
    this.guess = NO_GUESS;
    this.score = -1;
    let listed = 0;
    for (let at = 0; at < cells.length && listed < SHORTLIST; at++) {
      if (!isSingle(state[cells[at]])) this.offerCell(cells[at], listed++);
    }
    if (listed === 0) return NO_GUESS;
    const inPair = (1 + PARTNER_SHARE) * NARROWNESS[2];
    for (let at = 0; at < listed; at++) {
      if (peaks[at] * inPair > this.score) this.offerPlaces(favourites[at]);
    }
    this.offerCages();
    return this.guess;
  }

  private offerCell(cell: number, place: number): void {
    const { activity } = this;
    let total = 0;
    let count = 0;
    let peak = -1;
    let favourite = 0;
    for (let rest = this.store.state[cell]; rest !== 0; rest &= rest - 1, count++) {
      const weight = activity.of(cell, lowestBit(rest));
      total += weight;
      if (weight <= peak) continue;
      peak = weight;
      favourite = rest & -rest;
    }
    this.peaks[place] = peak;
    this.favourites[place] = (cell << 16) | favourite;
    this.offer((cell << 16) | favourite, total * NARROWNESS[count]);
  }

  /** Offers a candidate as one of its digit's places, in each of its units. */
  private offerPlaces(guess: Guess): void {
    const { activity } = this;
    const { size, units, unitsOf, unitStarts } = this.geometry;
    const { state } = this.store;
    const cell = guess >> 16;
    const digit = lowestBit(guess);
    for (let link = unitStarts[cell]; link < unitStarts[cell + 1]; link++) {
      let total = 0;
      let count = 0;
      for (let at = unitsOf[link] * size, end = at + size; at < end; at++) {
        const isPlace = (state[units[at]] >> digit) & 1;
        total += isPlace * activity.of(units[at], digit);
        count += isPlace;
      }
      this.offer(guess, total * NARROWNESS[count]);
    }
  }

  private offer(guess: Guess, score: number): void {
    if (score <= this.score) return;
    this.score = score;
    this.guess = guess;
  }

  /** A cage's activity is the mean of its open cells'. */
  private offerCages(): void {
    const { cages } = this;
    const { weights } = this.activity.cells;
    const { state } = this.store;
    for (let index = 0; index < cages.length; index++) {
      const { cells, slot } = cages[index];
      const live = state[slot];
      if (live < 2) continue;
      let weight = 0;
      let open = 0;
      for (let at = 0; at < cells.length; at++) {
        const digits = state[cells[at]];
        if ((digits & (digits - 1)) === 0) continue;
        weight += weights[cells[at]];
        open++;
      }
      if (CAGE_BONUS * weight <= this.score * open * live) continue;
      this.score = (CAGE_BONUS * weight) / (open * live);
      this.guess = ~index;
    }
  }

  /** Takes a guess as right, or as wrong. */
  apply(guess: Guess, isRight: boolean): void {
    const { store } = this;
    store.begin();
    if (guess < 0) this.cages[~guess].decide(store, isRight);
    else store.keep(guess >> 16, isRight ? guess & 0xffff : ~(guess & 0xffff));
  }

  /** Learns from the contradiction that a guess, or its opposite, has just led to. */
  blame(guess: Guess): void {
    const { activity } = this;
    if (guess > 0) activity.cells.add([guess >> 16], GUESS_BLAME);
    else if (guess < 0) activity.cells.add(this.cages[~guess].cells, GUESS_BLAME / 2);
    activity.learn(this.store);
  }
}
