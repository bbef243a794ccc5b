import { buildBandTables, COLUMN } from './band-tables.ts';

// The words of a board. Digit d, counted from 0, has six from 6d on: its open cells in each of the
// three bands, then the cells where it is placed. The blanks of each band follow.
export const BLANKS = 54;
/** The digits, as bits, whose words have changed since they were last narrowed. */
export const CHANGED = 57;
export const BOARD_WORDS = 58;

export const DEAD = 0;
export const OPEN = 1;
export const FULL = 2;

/** A 9×9 grid as bit masks, and the deductions on it. */
export interface BandBoard {
  readonly words: Int32Array;
  /** By cell of a band: the other cells of its row and box. */
  readonly peers: Int32Array;
  /** Sets the board to these givens. Returns false if they clash in a row or box. */
  load(cells: ArrayLike<number>): boolean;
  /** Deduces until nothing changes. Returns `DEAD`, `OPEN` or `FULL`. */
  propagate(): number;
  /** The digits, as bits, that are open in a cell of a band. */
  digitsAt(band: number, cell: number): number;
  /** The cells of a full board. */
  read(): number[];
}

/**
 * Call it once. V8 treats the arrays that a lone closure captures as constants, which removes most
 * of the cost of indexing them; fields of an object or variables of a bundled module are slower.
 */
export function createBandBoard(): BandBoard {
  const { possible, certain, loneColumns, turnedOnce, turnedTwice, peers } = buildBandTables();
  const words = new Int32Array(BOARD_WORDS);

  function load(cells: ArrayLike<number>): boolean {
    let clash = 0;
    for (let band = 0; band < 3; band++) {
      let blanks = 0;
      for (let cell = 0; cell < 27; cell++)
        blanks |= ((cells[27 * band + cell] - 1) >>> 31) << cell;
      words[BLANKS + band] = blanks;
      for (let at = band; at < BLANKS; at += 6) {
        words[at] = blanks;
        words[at + 3] = 0;
      }
      for (let givens = blanks ^ 0o777_777_777; givens !== 0; givens &= givens - 1) {
        const cell = 31 - Math.clz32(givens & -givens);
        const at = 6 * (cells[27 * band + cell] - 1) + band;
        clash |= words[at + 3] & peers[cell];
        words[at] &= ~peers[cell];
        words[at + 3] |= 1 << cell;
      }
    }
    words[CHANGED] = 0o777;
    return clash === 0;
  }

  function digitsAt(band: number, cell: number): number {
    return (
      ((words[band] >> cell) & 1) |
      (((words[band + 6] >> cell) & 1) << 1) |
      (((words[band + 12] >> cell) & 1) << 2) |
      (((words[band + 18] >> cell) & 1) << 3) |
      (((words[band + 24] >> cell) & 1) << 4) |
      (((words[band + 30] >> cell) & 1) << 5) |
      (((words[band + 36] >> cell) & 1) << 6) |
      (((words[band + 42] >> cell) & 1) << 7) |
      (((words[band + 48] >> cell) & 1) << 8)
    );
  }

  /**
   * Narrows each changed digit to the cells on some choice of one triad for each row and box of a
   * band, and for each column and box of a stack. That finds every hidden single and every locked
   * candidate, with no branch on the cells. Returns false on a contradiction.
   */
  function narrowDigits(changed: number): boolean {
    let blanksA = words[BLANKS];
    let blanksB = words[BLANKS + 1];
    let blanksC = words[BLANKS + 2];
    let pending = changed;
    while (pending !== 0) {
      do {
        const at = 6 * (31 - Math.clz32(pending & -pending));
        pending &= pending - 1;
        let a = (words[at] & blanksA) | words[at + 3];
        let b = (words[at + 1] & blanksB) | words[at + 4];
        let c = (words[at + 2] & blanksC) | words[at + 5];
        for (;;) {
          let triadsA = (a | (a >> 1) | (a >> 2)) & 0o111_111_111;
          let triadsB = (b | (b >> 1) | (b >> 2)) & 0o111_111_111;
          let triadsC = (c | (c >> 1) | (c >> 2)) & 0o111_111_111;
          triadsA = (triadsA | (triadsA >> 8) | (triadsA >> 16)) & 0o777;
          triadsB = (triadsB | (triadsB >> 8) | (triadsB >> 16)) & 0o777;
          triadsC = (triadsC | (triadsC >> 8) | (triadsC >> 16)) & 0o777;
          a &= possible[triadsA];
          b &= possible[triadsB];
          c &= possible[triadsC];

          // A band keeps a column if the other two bands can share out the other two of its stack.
          const hadA = (a | (a >> 9) | (a >> 18)) & 0o777;
          const hadB = (b | (b >> 9) | (b >> 18)) & 0o777;
          const hadC = (c | (c >> 9) | (c >> 18)) & 0o777;
          const a1 = turnedOnce[hadA];
          const a2 = turnedTwice[hadA];
          const b1 = turnedOnce[hadB];
          const b2 = turnedTwice[hadB];
          const c1 = turnedOnce[hadC];
          const c2 = turnedTwice[hadC];
          const keptA = hadA & ((b1 & c2) | (b2 & c1));
          const keptB = hadB & ((a1 & c2) | (a2 & c1));
          const keptC = hadC & ((a1 & b2) | (a2 & b1));
          if (((keptA | (keptA >> 1) | (keptA >> 2)) & 0o111) !== 0o111) return false;

          if (((keptA ^ hadA) | (keptB ^ hadB) | (keptC ^ hadC)) === 0) {
            const placedA = a & certain[triadsA] & loneColumns[keptA];
            const placedB = b & certain[triadsB] & loneColumns[keptB];
            const placedC = c & certain[triadsC] & loneColumns[keptC];
            words[at] = a ^ placedA;
            words[at + 1] = b ^ placedB;
            words[at + 2] = c ^ placedC;
            words[at + 3] = placedA;
            words[at + 4] = placedB;
            words[at + 5] = placedC;
            blanksA &= ~placedA;
            blanksB &= ~placedB;
            blanksC &= ~placedC;
            break;
          }
          a &= Math.imul(keptA, COLUMN);
          b &= Math.imul(keptB, COLUMN);
          c &= Math.imul(keptC, COLUMN);
        }
      } while (pending !== 0);
      // A filled cell leaves the other digits only here, once a round, and not at each placing.
      for (let digit = 0, at = 0; digit < 9; digit++, at += 6) {
        const lost =
          (words[at] & ~blanksA) | (words[at + 1] & ~blanksB) | (words[at + 2] & ~blanksC);
        pending |= ((0 - lost) >>> 31) << digit;
      }
    }
    words[BLANKS] = blanksA;
    words[BLANKS + 1] = blanksB;
    words[BLANKS + 2] = blanksC;
    return true;
  }

  /** Gives each blank with one open digit to it. Returns those digits as bits, or -1 if one has none. */
  function claimNakedSingles(): number {
    let changed = 0;
    for (let band = 0; band < 3; band++) {
      let once = 0;
      let twice = 0;
      for (let at = band; at < BLANKS; at += 6) {
        twice |= once & words[at];
        once |= words[at];
      }
      for (let rest = words[BLANKS + band] & ~twice; rest !== 0; rest &= rest - 1) {
        const cell = 31 - Math.clz32(rest & -rest);
        const digit = digitsAt(band, cell);
        if (digit === 0) return -1;
        changed |= digit;
        words[6 * (31 - Math.clz32(digit)) + band] &= ~peers[cell];
      }
    }
    return changed;
  }

  function propagate(): number {
    for (let changed = words[CHANGED]; changed !== 0; changed = claimNakedSingles()) {
      if (changed < 0 || !narrowDigits(changed)) return DEAD;
    }
    return (words[BLANKS] | words[BLANKS + 1] | words[BLANKS + 2]) === 0 ? FULL : OPEN;
  }

  function read(): number[] {
    const cells: number[] = new Array(81);
    for (let digit = 0; digit < 9; digit++) {
      for (let band = 0; band < 3; band++) {
        const placed = words[6 * digit + 3 + band];
        const last = 27 * band + 31;
        cells[last - Math.clz32(placed)] = digit + 1;
        cells[last - Math.clz32(placed & 0o777_777)] = digit + 1;
        cells[last - Math.clz32(placed & 0o777)] = digit + 1;
      }
    }
    return cells;
  }

  return { words, peers, load, propagate, digitsAt, read };
}
