import { type Board, marksIn, type Step, sees } from './board.ts';

/** A colouring step. Its cells are those of the first colour, then those of the second. */
export interface ColouringStep extends Step {
  readonly colours: readonly [readonly number[], readonly number[]];
}

/** Follows the units where a digit has two places, of which one is true and the other false. */
function colourFrom(
  { geometry }: Board,
  start: number,
  places: readonly number[][],
  visited: Set<number>,
): [number[], number[]] {
  const colours: [number[], number[]] = [[], []];
  const queue = [[start, 0]];
  visited.add(start);
  for (const [cell, colour] of queue) {
    colours[colour].push(cell);
    for (let kind = 0; kind < 3; kind++) {
      const pair = places[geometry.unitsOf[cell * 3 + kind]];
      const other = pair[0] + pair[1] - cell;
      if (pair.length !== 2 || visited.has(other)) continue;
      visited.add(other);
      queue.push([other, 1 - colour]);
    }
  }
  return colours;
}

/** A colour that meets itself is false, and so is a cell that sees both colours. */
export function findColouring(board: Board): ColouringStep | null {
  const { geometry, marks } = board;
  const seesAny = (cell: number, colour: readonly number[]): boolean =>
    colour.some((other) => sees(geometry, cell, other));
  for (let digits = 1; digits <= geometry.allDigits; digits <<= 1) {
    const holders: number[] = [];
    const places: number[][] = [];
    for (let unit = 0; unit < 3 * geometry.size; unit++) places.push([]);
    for (let cell = 0; cell < marks.length; cell++) {
      if ((marks[cell] & digits) === 0) continue;
      holders.push(cell);
      for (let kind = 0; kind < 3; kind++) places[geometry.unitsOf[cell * 3 + kind]].push(cell);
    }
    const visited = new Set<number>();
    for (const start of holders) {
      if (visited.has(start)) continue;
      const colours = colourFrom(board, start, places, visited);
      if (colours[1].length === 0) continue;
      const doomed =
        colours.find((colour) => colour.some((cell) => seesAny(cell, colour))) ??
        holders.filter((cell) => seesAny(cell, colours[0]) && seesAny(cell, colours[1]));
      if (doomed.length === 0) continue;
      const removes = marksIn(board, doomed, digits);
      return { cells: colours.flat(), digits, units: [], removes, colours };
    }
  }
  return null;
}
