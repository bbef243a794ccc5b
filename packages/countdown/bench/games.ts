import { BAG } from '../dist/index.js';

export interface Round {
  readonly tiles: number[];
  readonly target: number;
}

/** Random games from a generator that is easy to port. The first is 3 5 7 9 1 6 for 797. */
export function games(count: number, size = 6, targets = 900): Round[] {
  let state = 1;
  const below = (bound: number): number => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  return Array.from({ length: count }, () => {
    const bag = [...BAG];
    const tiles = Array.from({ length: size }, () => bag.splice(below(bag.length), 1)[0]);
    return { tiles, target: 100 + below(targets) };
  });
}

/** Every distinct standard draw. */
export function allDraws(start: number[] = [], from = 0): number[][] {
  if (start.length === 6) return [start];
  return BAG.flatMap((tile, i) =>
    i === from || (i > from && tile !== BAG[i - 1]) ? allDraws([...start, tile], i + 1) : [],
  );
}
