import fc from 'fast-check';
import { createRandom, pick, randomInt, sample, shuffle } from '../../src/index.ts';
import { KINDS } from '../../src/variants/constraints/index.ts';
import { meets, range, sandwichOf, skylineOf, total } from './reference.ts';

export const KIND_NAMES = Object.keys(KINDS);
export const randoms = fc.nat().map((seed) => createRandom(seed));
export const empty = (size, ...constraints) => ({
  size,
  cells: range(size * size).fill(0),
  constraints,
});

const divisorsOf = (size) => range(size + 1).filter((count) => size % count === 0);

/** A solved grid: a pattern with its digits, rows and columns shuffled, in boxes of any sort. */
export function solvedGrid(random, size, rows = pick(random, divisorsOf(size))) {
  const columns = size / rows;
  const lines = (count, each) =>
    shuffle(random, range(count)).flatMap((band) =>
      shuffle(random, range(each)).map((at) => band * each + at),
    );
  const [down, across, digits] = [
    lines(columns, rows),
    lines(rows, columns),
    shuffle(random, range(size)),
  ];
  const cells = down.flatMap((row) =>
    across.map(
      (column) => 1 + digits[((row % rows) * columns + Math.floor(row / rows) + column) % size],
    ),
  );
  const jigsaw = cells.map(
    (_, cell) => Math.floor(cell / size / rows) * rows + Math.floor((cell % size) / columns),
  );
  for (const digit of sample(random, range(size), 2)) {
    const [a, b] = sample(
      random,
      range(cells.length).filter((cell) => cells[cell] === digit + 1),
      2,
    );
    [jigsaw[a], jigsaw[b]] = [jigsaw[b], jigsaw[a]];
  }
  return { size, cells, boxes: pick(random, [{ rows, columns }, { rows, columns }, jigsaw, null]) };
}

/** A constraint of a kind, whose numbers are read off the grid. It may still not hold there. */
function draftOf(random, { size, cells: digits }, kind) {
  const some = (fewest, most) => {
    const corner = randomInt(random, 0, size * size - 3 * size);
    const pool = pick(random, [range(size * size), range(3 * size).map((at) => corner + at)]);
    return sample(random, pool, randomInt(random, fewest, most));
  };
  const twice = (cells) =>
    randomInt(random, 0, 4) === 0 ? [...cells, pick(random, cells)] : cells;
  const held = (cells) => cells.map((cell) => digits[cell]);
  const start = randomInt(random, 0, size - 1);
  const line = range(size).map(
    pick(random, [(at) => start * size + at, (at) => at * size + start]),
  );
  if (randomInt(random, 0, 1)) line.reverse();
  const someDigits = (count) => range(count).map(() => randomInt(random, 1, size));
  const cells = some(1, Math.min(size, 6));
  const terms = twice(some(1, size + 2));
  const fields = {
    'all-different': { cells },
    diagonal: { direction: pick(random, ['up', 'down']) },
    cage: randomInt(random, 0, 5) ? { cells, sum: total(held(cells)) } : { cells },
    sum: { cells: terms, sum: total(held(terms)) },
    thermo: { cells: cells.toSorted((a, b) => digits[a] - digits[b]) },
    arrow: { cells: twice(some(2, 4)) },
    'white-dot': { cells: some(2, 2) },
    'black-dot': { cells: some(2, 2) },
    renban: { cells: some(1, 4) },
    whisper: { cells: twice(some(2, 4)), gap: randomInt(random, 0, size >> 1) },
    palindrome: { cells: twice(some(2, 4)) },
    sandwich: { cells: line, sum: sandwichOf(held(line)) },
    skyscraper: { cells: line, count: skylineOf(held(line)) },
    digits: { cells: some(1, 2), digits: someDigits(size) },
    table: { cells, allowed: [...range(8).map(() => someDigits(cells.length)), held(cells)] },
  };
  return { kind, ...fields[kind] };
}

/** One that holds in the grid, if a few tries find it. */
export function constraintOf(random, grid, kind, tries = 12) {
  const draft = draftOf(random, grid, kind);
  const isGood = tries === 1 || !draft.cells || meets(grid.size, grid.cells, draft);
  return isGood ? draft : constraintOf(random, grid, kind, tries - 1);
}

/** Cages, and sums where digits repeat, over runs of cells. A few runs are left bare. */
export function tiling(random, { size, cells: digits }) {
  const isDown = randomInt(random, 0, 1);
  const snake = range(size * size).map((at) => {
    const [line, step] = [Math.floor(at / size), at % size];
    const along = line % 2 ? size - 1 - step : step;
    return isDown ? along * size + line : line * size + along;
  });
  const pieces = [];
  while (snake.length > 0) {
    const cells = snake.splice(0, randomInt(random, 1, 5));
    const held = cells.map((cell) => digits[cell]);
    const kind = new Set(held).size === held.length ? 'cage' : 'sum';
    if (randomInt(random, 0, 7) > 0) pieces.push({ kind, cells, sum: total(held) });
  }
  return pieces;
}

export function withBlanks(random, grid, count) {
  const blanks = sample(random, range(grid.cells.length), count);
  return { ...grid, cells: grid.cells.map((digit, cell) => (blanks.includes(cell) ? 0 : digit)) };
}

/** A solved grid under a mix of constraints that all hold in it. */
export function plantedGrid(random, size, count) {
  const grid = solvedGrid(random, size);
  const mix = range(count).map(() => constraintOf(random, grid, pick(random, KIND_NAMES)));
  const constraints = [...(randomInt(random, 0, 1) ? tiling(random, grid) : []), ...mix];
  return { ...grid, constraints: constraints.filter((one) => meets(size, grid.cells, one)) };
}
