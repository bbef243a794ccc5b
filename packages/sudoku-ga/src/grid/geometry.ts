import { lowestBit, popcount } from '@games/core/bits';

/**
 * A kind of group of cells that must hold each digit once.
 *
 * @group Checking a board
 */
export type UnitKind = 'row' | 'column' | 'box';

export interface BoxShape {
  readonly rows: number;
  readonly columns: number;
}

/** What makes a geometry besides its rows and columns. It is trusted, not checked. */
export interface Layout {
  readonly size: number;
  /** Rectangles, each cell's box in a jigsaw, or `null` for none. Left out, it is `usualBox`. */
  readonly boxes?: BoxShape | readonly number[] | null;
  /** More sets of `size` cells that hold every digit once, such as diagonals. */
  readonly extraUnits?: readonly (readonly number[])[];
  /** Smaller sets in which no digit repeats, such as cages. They only add peers. */
  readonly distinct?: readonly (readonly number[])[];
}

/**
 * Which cells must differ, as read-only look-up tables. Units are numbered rows first, then
 * columns, boxes and extra units. Lists of varying length are compressed sparse rows: the list of
 * cell `c` runs from `starts[c]` up to `starts[c + 1]`. Every list is ascending.
 */
export interface Geometry {
  readonly size: number;
  readonly cellCount: number;
  /** The mask of all digits: bit `digit - 1` stands for a digit. */
  readonly allDigits: number;
  /** The shape of the boxes, if they are rectangles. */
  readonly box: BoxShape | null;
  /** `size`, or 0 in a Latin square. */
  readonly boxCount: number;
  readonly unitCount: number;
  /** The cells of unit `u`, at `u * size` onwards. */
  readonly units: Uint16Array;
  /** With boxes and no extra units, `unitStarts[c]` is `3 * c`. */
  readonly unitStarts: Int32Array;
  /** The units of each cell. */
  readonly unitsOf: Uint16Array;
  readonly peerStarts: Int32Array;
  /** For each cell, the others that must differ from it. */
  readonly peers: Uint16Array;
  /** The same as a bit matrix, for `sees`. */
  readonly peerBits: Int32Array;
}

/** As square as the size allows, and wider than tall: 2 rows by 3 columns at size 6. */
export function usualBox(size: number): BoxShape {
  let rows = Math.floor(Math.sqrt(size));
  while (size % rows !== 0) rows--;
  return { rows, columns: size / rows };
}

function listUnits({ size, boxes = usualBox(size), extraUnits = [] }: Layout): number[][] {
  const units = Array.from({ length: (boxes ? 3 : 2) * size }, (): number[] => []);
  for (let cell = 0; cell < size * size; cell++) {
    const row = Math.floor(cell / size);
    const column = cell % size;
    units[row].push(cell);
    units[size + column].push(cell);
    if (boxes === null) continue;
    const box =
      'rows' in boxes ? row - (row % boxes.rows) + Math.floor(column / boxes.columns) : boxes[cell];
    units[2 * size + box].push(cell);
  }
  return units.concat(extraUnits.map((cells) => [...cells].sort((a, b) => a - b)));
}

/** The 32-bit words in one row of `peerBits`. */
function wordsFor(cellCount: number): number {
  return (cellCount + 31) >> 5;
}

export type Peers = Pick<Geometry, 'cellCount' | 'peerStarts' | 'peers' | 'peerBits'>;

/** Makes peers of the cells of each group, in a bit matrix that may have some already. */
export function peersOf(
  cellCount: number,
  bits: Int32Array,
  groups: readonly (readonly number[])[],
): Peers {
  const words = wordsFor(cellCount);
  for (const group of groups) {
    for (let i = 0; i < group.length; i++) {
      for (let j = 0; j < group.length; j++) {
        if (i !== j) bits[group[i] * words + (group[j] >> 5)] |= 1 << group[j];
      }
    }
  }
  const peerStarts = new Int32Array(cellCount + 1);
  const peers = new Uint16Array(bits.reduce((count, word) => count + popcount(word), 0));
  for (let cell = 0, end = 0; cell < cellCount; peerStarts[++cell] = end) {
    for (let word = 0; word < words; word++) {
      for (let rest = bits[cell * words + word]; rest !== 0; rest &= rest - 1) {
        peers[end++] = 32 * word + lowestBit(rest);
      }
    }
  }
  return { cellCount, peerStarts, peers, peerBits: bits };
}

function compress(lists: readonly number[][]): [starts: Int32Array, items: Uint16Array] {
  const starts = new Int32Array(lists.length + 1);
  for (let at = 0; at < lists.length; at++) starts[at + 1] = starts[at] + lists[at].length;
  const items = new Uint16Array(starts[lists.length]);
  for (let at = 0; at < lists.length; at++) items.set(lists[at], starts[at]);
  return [starts, items];
}

export function buildGeometry(layout: Layout): Geometry {
  const { size, boxes = usualBox(size), distinct = [] } = layout;
  const cellCount = size * size;
  const units = listUnits(layout);
  const homes = Array.from({ length: cellCount }, (): number[] => []);
  for (const [unit, cells] of units.entries()) for (const cell of cells) homes[cell].push(unit);
  const [unitStarts, unitsOf] = compress(homes);
  const noPeers = new Int32Array(cellCount * wordsFor(cellCount));
  return {
    size,
    allDigits: (1 << size) - 1,
    box: boxes && 'rows' in boxes ? boxes : null,
    boxCount: boxes ? size : 0,
    unitCount: units.length,
    units: compress(units)[1],
    unitStarts,
    unitsOf,
    ...peersOf(cellCount, noPeers, [...units, ...distinct]),
  };
}

/** The same units, with more sets in which no digit repeats. */
export function withPeers(geometry: Geometry, distinct: readonly (readonly number[])[]): Geometry {
  if (distinct.length === 0) return geometry;
  return { ...geometry, ...peersOf(geometry.cellCount, geometry.peerBits.slice(), distinct) };
}

const usual: Geometry[] = [];

/** The geometry of plain Sudoku at this size, built on first use. */
export function geometryOf(size: number): Geometry {
  usual[size] ??= buildGeometry({ size });
  return usual[size];
}

/** Whether two cells are peers. No cell is its own. */
export function sees({ cellCount, peerBits }: Geometry, a: number, b: number): boolean {
  return ((peerBits[a * wordsFor(cellCount) + (b >> 5)] >> b) & 1) === 1;
}

export function cellsOf({ units, size }: Geometry, unit: number): number[] {
  const cells: number[] = [];
  for (let i = unit * size; i < (unit + 1) * size; i++) cells.push(units[i]);
  return cells;
}

export function unitKind({ size, boxCount }: Geometry, unit: number): UnitKind | 'extra' {
  if (unit < 2 * size) return unit < size ? 'row' : 'column';
  return unit < 2 * size + boxCount ? 'box' : 'extra';
}

/** How messages name a unit: `row 1`, `column 9`, `box 5`, or `region 2` for an extra one. */
export function unitName(geometry: Geometry, unit: number): string {
  const { size, boxCount } = geometry;
  const kind = unitKind(geometry, unit);
  if (kind === 'extra') return `region ${unit - 2 * size - boxCount + 1}`;
  return `${kind} ${(unit % size) + 1}`;
}
