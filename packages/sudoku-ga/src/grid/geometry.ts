/** The kinds of unit, in the order in which units are numbered. */
export const UNIT_KINDS: readonly UnitKind[] = ['row', 'column', 'box'];

/** A kind of group of cells that must hold each digit once. */
export type UnitKind = 'row' | 'column' | 'box';

/** Look-up tables for one size. Units are numbered rows first, then columns, then boxes. Read only. */
export interface Geometry {
  readonly size: number;
  /** The side of a box. */
  readonly boxSize: number;
  readonly cellCount: number;
  /** The mask of all digits: bit `digit - 1` stands for a digit. */
  readonly allDigits: number;
  /** The cells of unit `u`, ascending, at `u * size` onwards. */
  readonly units: Uint16Array;
  /** The row's, column's and box's unit number of cell `c`, at `c * 3` onwards. */
  readonly unitsOf: Uint8Array;
  /** How many other cells share a unit with a cell. */
  readonly peerCount: number;
  /** The peers of cell `c`, ascending, at `c * peerCount` onwards. */
  readonly peers: Uint16Array;
}

const built: Geometry[] = [];

function build(size: number): Geometry {
  const boxSize = Math.sqrt(size);
  const cellCount = size * size;
  const units = new Uint16Array(3 * cellCount);
  const unitsOf = new Uint8Array(3 * cellCount);
  const filled = new Uint8Array(3 * size);
  for (let cell = 0; cell < cellCount; cell++) {
    const row = Math.floor(cell / size);
    const column = cell % size;
    const box = row - (row % boxSize) + Math.floor(column / boxSize);
    unitsOf.set([row, size + column, 2 * size + box], cell * 3);
    for (let kind = 0; kind < 3; kind++) {
      const unit = unitsOf[cell * 3 + kind];
      units[unit * size + filled[unit]++] = cell;
    }
  }
  const peerCount = 3 * size - 2 * boxSize - 1;
  const peers = new Uint16Array(cellCount * peerCount);
  const listed = new Uint8Array(cellCount);
  // Each cell joins its peers' lists in turn, which leaves every list sorted.
  for (let cell = 0; cell < cellCount; cell++) {
    for (let kind = 0; kind < 3; kind++) {
      const start = unitsOf[cell * 3 + kind] * size;
      for (let i = start; i < start + size; i++) {
        const peer = units[i];
        const end = peer * peerCount + listed[peer];
        if (peer === cell || (listed[peer] > 0 && peers[end - 1] === cell)) continue;
        peers[end] = cell;
        listed[peer]++;
      }
    }
  }
  const allDigits = (1 << size) - 1;
  return { size, boxSize, cellCount, allDigits, units, unitsOf, peerCount, peers };
}

/** The tables for a size that is known to be valid, built on first use. */
export function geometryOf(size: number): Geometry {
  built[size] ??= build(size);
  return built[size];
}

/** How messages name a unit: `row 1`, `column 9`, `box 5`. */
export function unitName(size: number, unit: number): string {
  return `${UNIT_KINDS[Math.floor(unit / size)]} ${(unit % size) + 1}`;
}
