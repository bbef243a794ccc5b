/**
 * A band is three rows of a 9×9 grid, held as 27 bits: bit `9 * row + column`. A triad is the three
 * cells that a row and a box share; a set of triads is 9 bits: bit `3 * box + row`.
 */
export interface BandTables {
  /** By set of triads: the cells of those that lie on some choice of one triad a row and a box. */
  readonly possible: Int32Array;
  /** By set of triads: the cells of those that lie on every such choice. */
  readonly certain: Int32Array;
  /** By set of columns: the cells of those that are alone in their box. */
  readonly loneColumns: Int32Array;
  /** By set of columns: the same set, moved round by one place within each box. */
  readonly turnedOnce: Int32Array;
  /** The same, by two places. */
  readonly turnedTwice: Int32Array;
  /** By cell: the other cells of its row and box. */
  readonly peers: Int32Array;
}

/** Multiplying a set of columns by this gives their cells. */
export const COLUMN = 0o001_001_001;

const ROW_ORDERS = ['012', '021', '102', '120', '201', '210'];

function turn(columns: number): number {
  return ((columns >> 1) & 0o333) | ((columns << 2) & 0o444);
}

function table(length: number, entry: (index: number) => number): Int32Array {
  const entries = new Int32Array(length);
  for (let index = 0; index < length; index++) entries[index] = entry(index);
  return entries;
}

export function buildBandTables(): BandTables {
  const possible = new Int32Array(512);
  const certain = new Int32Array(512).fill(-1);
  for (const order of ROW_ORDERS) {
    let triads = 0;
    let cells = 0;
    for (let box = 0; box < 3; box++) {
      triads |= 1 << (3 * box + Number(order[box]));
      cells |= 7 << (3 * box + 9 * Number(order[box]));
    }
    for (let superset = triads; superset < 512; superset = (superset + 1) | triads) {
      possible[superset] |= cells;
      certain[superset] &= cells;
    }
  }
  const turnedOnce = table(512, turn);
  const turnedTwice = table(512, (columns) => turnedOnce[turnedOnce[columns]]);
  const loneColumns = table(512, (set) => (set & ~turnedOnce[set] & ~turnedTwice[set]) * COLUMN);
  const peers = table(27, (cell) => {
    const row = 0o777 << (cell - (cell % 9));
    const box = (7 * COLUMN) << ((cell % 9) - (cell % 3));
    return (row | box) ^ (1 << cell);
  });
  return { possible, certain, loneColumns, turnedOnce, turnedTwice, peers };
}
