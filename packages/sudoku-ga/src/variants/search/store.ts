import type { Peers } from '../../grid/geometry.ts';

/** Removes candidates on behalf of one rule or unit. It runs whenever one of its cells changes. */
export interface Propagator {
  readonly cells: readonly number[];
  /** False means a contradiction. The digit of every fixed cell is gone from its peers by then. */
  run(store: Store): boolean;
}

/**
 * The candidates of every cell, and the queue that brings all propagators to a fixed point. No cell
 * is ever left empty: what would empty it is refused, and reported as a contradiction.
 */
export class Store {
  /** A mask for each cell, then the propagators' slots. A copy of it is a whole search state. */
  readonly state: Int32Array;
  /** The cells fixed since {@link begin}. The first `spread` of them are gone from their peers. */
  readonly fixed: Int32Array;
  fixedCount = 0;
  /** The propagator that found the latest contradiction, or `null` if two peers did. */
  culprit: Propagator | null = null;
  /** A rough count of the steps taken, by which the clock is polled. */
  work = 0;
  private spread = 0;
  /** How many of them the spreader has seen. */
  private handed = 0;
  private readonly peers: Uint16Array;
  private readonly peerStarts: Int32Array;
  private readonly words: number;
  /** For each cell, a bit for each propagator that reads it. */
  private readonly watchers: Int32Array;
  /** A bit for each propagator that is due. The lowest runs first. */
  private readonly due: Int32Array;

  /**
   * @param geometry - The peers that lose a fixed cell's digit.
   * @param start - The first state, in which no cell's mask is 0.
   * @param spreader - Sees to any other peers. It runs ahead of its turn once a cell is fixed.
   */
  constructor(
    geometry: Peers,
    readonly propagators: readonly Propagator[],
    start: readonly number[],
    private readonly spreader: Propagator | null = null,
  ) {
    const { cellCount } = geometry;
    const words = (propagators.length + 31) >> 5;
    this.peers = geometry.peers;
    this.peerStarts = geometry.peerStarts;
    this.words = words;
    this.state = new Int32Array(start);
    this.fixed = new Int32Array(cellCount);
    this.watchers = new Int32Array(cellCount * words);
    this.due = new Int32Array(words);
    propagators.forEach(({ cells }, index) => {
      for (const cell of cells) this.watchers[cell * words + (index >> 5)] |= 1 << index;
      this.wake(index);
    });
    for (let cell = 0; cell < cellCount; cell++) {
      if ((start[cell] & (start[cell] - 1)) === 0) this.fixed[this.fixedCount++] = cell;
    }
  }

  /** Forgets what was queued, before a decision or after `state` is restored. */
  begin(): void {
    this.fixedCount = 0;
    this.spread = this.handed = 0;
    for (let word = 0; word < this.words; word++) this.due[word] = 0;
  }

  wake(propagator: number): void {
    this.due[propagator >> 5] |= 1 << propagator;
  }

  /** For a propagator that is at its own fixed point, and need not see its own changes. */
  rest(propagator: number): void {
    this.due[propagator >> 5] &= ~(1 << propagator);
  }

  /** Leaves a cell only these digits. Returns false if it has none of them. */
  keep(cell: number, digits: number): boolean {
    const before = this.state[cell];
    const left = before & digits;
    if (left === before) return true;
    if (left === 0) return false;
    this.change(cell, left);
    return true;
  }

  /** Leaves a cell these digits, which are some of its own and not all. */
  change(cell: number, left: number): void {
    const { due, watchers, words } = this;
    this.state[cell] = left;
    if ((left & (left - 1)) === 0) this.fixed[this.fixedCount++] = cell;
    for (let word = 0, at = cell * words; word < words; word++, at++) due[word] |= watchers[at];
  }

  /** Runs to a fixed point, or returns false at a contradiction. Another call goes on past it. */
  propagate(): boolean {
    const { state, due, words, peers, peerStarts, propagators, spreader } = this;
    for (;;) {
      while (this.spread < this.fixedCount) {
        const cell = this.fixed[this.spread++];
        const digit = state[cell];
        let clashes = false;
        for (let at = peerStarts[cell], end = peerStarts[cell + 1]; at < end; at++) {
          const digits = state[peers[at]];
          if ((digits & digit) === 0) continue;
          if (digits === digit) clashes = true;
          else this.change(peers[at], digits ^ digit);
        }
        if (clashes) {
          this.culprit = null;
          return false;
        }
      }
      if (spreader !== null && this.handed < this.fixedCount) {
        this.culprit = null;
        if (!spreader.run(this)) return false;
        this.handed = this.fixedCount;
        continue;
      }
      let word = 0;
      while (word < words && due[word] === 0) word++;
      if (word === words) return true;
      const bit = due[word] & -due[word];
      due[word] ^= bit;
      this.work++;
      const propagator = propagators[(word << 5) + 31 - Math.clz32(bit)];
      if (!propagator.run(this)) {
        this.culprit = propagator;
        return false;
      }
    }
  }
}
