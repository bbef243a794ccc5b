// The search from inside: what it may store, trust and leave out.
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { evaluatorFor } from '../../src/engine/evaluation/evaluators.ts';
import { CONCEDES, THREATENS } from '../../src/engine/evaluation/linear.ts';
import { FORCED, WIN } from '../../src/engine/score.ts';
import { Search } from '../../src/engine/search/alpha-beta.ts';
import { Frame } from '../../src/engine/search/frame.ts';
import { MovePicker } from '../../src/engine/search/move-picker.ts';
import { opponentCanWait, Pruning } from '../../src/engine/search/pruning.ts';
import { Referee } from '../../src/engine/search/referee.ts';
import {
  AT_LEAST,
  AT_MOST,
  TranspositionTable,
} from '../../src/engine/search/transposition-table.ts';
import { positionOf } from '../../src/rules/bitboard/convert.ts';
import { listMoves } from '../../src/rules/bitboard/move-generation.ts';
import { isFinished, NO_MOVE, PUSH, positionAfter } from '../../src/rules/bitboard/position.ts';
import { anySeed, anyState, playAll, position, randomState } from '../helpers.ts';
import vectors from '../vectors/siam.json' with { type: 'json' };

const QUIET = playAll(position('...../...../.OOO./...../..... E'), '@b1N @d5S b1b2N @c5S');
const winsInFive = vectors.tactics.filter(({ plies }) => plies === 5).slice(0, 6);

const searchOf = (state, table = new TranspositionTable(1 << 14)) =>
  new Search(state, evaluatorFor(state.rules), table);

function run(search, root, iteration) {
  const moves = Array.from(listMoves(root, false));
  search.moveRootTo(root);
  search.begin({ moves, selective: false, count: 1, alpha: -WIN, beta: WIN, ...iteration });
  search.resume(Number.MAX_SAFE_INTEGER);
  return search.variations[0];
}

/** Calls back as each frame is entered, and as each result is stored. */
function watch(table, onEnter, onStore) {
  const { isOver } = Referee.prototype;
  const { store } = table;
  vi.spyOn(Referee.prototype, 'isOver').mockImplementation(function (frame) {
    const over = isOver.call(this, frame);
    onEnter(frame, over);
    return over;
  });
  table.store = (key, checksum, ply, depth, score, bounds, move) => {
    onStore({ ply, depth, score, bounds });
    store.call(table, key, checksum, ply, depth, score, bounds, move);
  };
}

afterEach(() => vi.restoreAllMocks());

describe('the table', () => {
  test.each([
    [WIN - 7, WIN - 10],
    [7 - WIN, 10 - WIN],
    [250, 250],
  ])('gives a score of %i from ply 2 as %i at ply 5', (stored, read) => {
    const table = new TranspositionTable(16);
    table.store(1, 2, 2, 4, stored, AT_LEAST | AT_MOST, 0);
    expect(table.cutoffAt(table.find(1, 2), 5, 4, 0, 1)).toBe(read);
  });

  test('settles only what its depth and its bound allow', () => {
    const table = new TranspositionTable(16);
    table.store(1, 2, 0, 4, 50, AT_LEAST, 0);
    table.store(2, 3, 0, 4, 50, AT_MOST, 0);
    const ask = (at, depth, alpha) => table.cutoffAt(at, 0, depth, alpha, alpha + 1);
    const [lower, upper] = [table.find(1, 2), table.find(2, 3)];
    expect([ask(lower, 4, 49), ask(lower, 4, 50), ask(lower, 5, 49)]).toEqual([50, null, null]);
    expect([ask(upper, 4, 50), ask(upper, 4, 49), ask(upper, 5, 50)]).toEqual([50, null, null]);
    expect(table.find(1, 3)).toBe(-1);
  });

  test.each([
    [50, AT_LEAST, 50],
    [50, AT_MOST, 10],
    [-50, AT_MOST, -50],
    [-50, AT_LEAST, 10],
    [WIN - 9, AT_LEAST, 10],
  ])('with %i and bounds %i refines an evaluation of 10 to %i', (stored, bounds, estimate) => {
    const table = new TranspositionTable(16);
    table.store(1, 2, 0, 1, stored, bounds, 0);
    expect(table.refine(table.find(1, 2), 10)).toBe(estimate);
  });

  test('keeps the distance of a win when the root moves on', () => {
    for (const tactic of winsInFive) {
      const search = searchOf(position(tactic.position));
      const root = positionOf(position(tactic.position));
      const { score, moves } = run(search, root, { depth: 4, alpha: FORCED });
      expect(score).toBe(WIN - 5);
      expect(run(search, positionAfter(root, moves[0]), { depth: 3 }).score).toBe(4 - WIN);
      expect(run(search, root, { depth: 4, alpha: FORCED }).score).toBe(WIN - 5);
    }
  });

  test('gives an exhaustive search the move of a selective entry, and not its score', () => {
    const table = new TranspositionTable(16);
    table.selective = true;
    table.store(1, 2, 0, 4, 50, AT_LEAST, 33);
    expect(table.cutoffAt(table.find(1, 2), 0, 4, 0, 1)).toBe(50);
    table.selective = false;
    expect(table.cutoffAt(table.find(1, 2), 0, 4, 0, 1)).toBe(null);
    expect(table.moveAt(table.find(1, 2))).toBe(33);
  });

  test('is told on which side of the window each score fell', () => {
    const table = new TranspositionTable(1 << 14);
    const windows = [];
    const kinds = new Set();
    watch(
      table,
      ({ ply, alpha, beta }) => {
        windows[ply] = { alpha, beta };
      },
      ({ ply, score, bounds }) => {
        const { alpha, beta } = windows[ply];
        kinds.add(`${score > alpha} ${score < beta} ${bounds}`);
      },
    );
    run(searchOf(QUIET, table), positionOf(QUIET), { depth: 3 });
    expect([...kinds].sort()).toEqual([
      `false true ${AT_MOST}`,
      `true false ${AT_LEAST}`,
      `true true ${AT_LEAST | AT_MOST}`,
    ]);
  });

  test('of a selective search does not mislead an exhaustive one', () => {
    const table = new TranspositionTable(1 << 14);
    const search = searchOf(QUIET, table);
    const { store } = table;
    table.store = (key, checksum, ply, _depth, _score, _bounds, move) =>
      store.call(table, key, checksum, ply, 20, 777, AT_LEAST | AT_MOST, move);
    run(search, positionOf(QUIET), { depth: 4, selective: true });
    table.store = store;
    const { score } = run(searchOf(QUIET), positionOf(QUIET), { depth: 3 });
    expect(run(search, positionOf(QUIET), { depth: 3 }).score).toBe(score);
  });

  test('takes no score that a repetition on the path has touched', () => {
    const state = position('N..../...../.OOO./...../....n E');
    const table = new TranspositionTable(1 << 14);
    const touched = [];
    const stored = [];
    watch(
      table,
      (frame, over) => {
        touched[frame.ply] = false;
        if (over && !isFinished(frame.position, false)) touched.fill(true);
      },
      ({ ply, bounds }) => touched[ply] && stored.push(bounds),
    );
    // Left only their turns, the two sides soon come back to where they were.
    const { next } = MovePicker.prototype;
    vi.spyOn(MovePicker.prototype, 'next').mockImplementation(function (frame) {
      for (;;) {
        const move = next.call(this, frame);
        if ((move & 31) === ((move >> 5) & 31)) return move;
      }
    });
    run(searchOf(state, table), positionOf(state), { depth: 6 });
    expect(new Set(stored)).toEqual(new Set([0]));
  });
});

test('a reduced move that beats beta is searched again at full depth', () => {
  const table = new TranspositionTable(1 << 14);
  const entered = [];
  const shortfalls = new Set();
  let reduced = 0;
  watch(
    table,
    ({ ply, depth }) => {
      entered[ply] = depth;
      if (depth < entered[ply - 1] - 1) reduced++;
    },
    ({ ply, depth, bounds }) => bounds === AT_LEAST && shortfalls.add(depth - 1 - entered[ply + 1]),
  );
  const search = searchOf(QUIET, table);
  for (const depth of [4, 6, 7]) run(search, positionOf(QUIET), { depth, selective: true });
  expect(reduced).toBeGreaterThan(100);
  expect(shortfalls).toEqual(new Set([0]));
});

test('no side passes while it is threatened, or to prove a forced result', () => {
  const table = new TranspositionTable(1 << 14);
  const frames = [];
  const passes = new Set();
  watch(
    table,
    (frame) => {
      frames[frame.ply] = frame;
      const parent = frames[frame.ply - 1];
      if (parent?.move === NO_MOVE)
        passes.add(parent.threatened || Math.abs(parent.beta) >= FORCED);
    },
    () => {},
  );
  for (const state of [
    QUIET,
    ...winsInFive.slice(0, 3).map((tactic) => position(tactic.position)),
  ]) {
    frames.length = 0;
    run(searchOf(state, table), positionOf(state), { depth: 6, selective: true });
  }
  expect(passes).toEqual(new Set([false]));
});

describe('pruning', () => {
  const frames = [0, 1, 2].map((ply) => new Frame(ply));
  const frame = Object.assign(frames[2], { depth: 4 });
  Object.assign(frame.position, positionOf(QUIET));
  const pruning = new Pruning(new Referee(QUIET, frames), false);

  test('leaves late moves out only once some move does not lose', () => {
    pruning.selective = true;
    expect(pruning.isTooLate({ ...frame, tried: 60, best: -500 })).toBe(true);
    expect(pruning.isTooLate({ ...frame, tried: 60, best: 6 - WIN })).toBe(false);
  });

  test.each([
    [3, true],
    [5, false],
  ])('leaves quiet moves out of a search for a win in %i: %s', (plies, leftOut) => {
    pruning.selective = false;
    frame.alpha = WIN - frame.ply - plies - 1;
    pruning.prepareBounds(frame);
    expect([pruning.pushesOnly, pruning.boundOf(0, 0) <= frame.alpha]).toEqual([leftOut, leftOut]);
  });
});

test('a selective search claims only what an exhaustive one confirms', () => {
  let claims = 0;
  fc.assert(
    fc.property(anySeed, (seed) => {
      const state = randomState(seed, {});
      const { score } = run(searchOf(state), positionOf(state), { depth: 4, selective: true });
      const plies = WIN - Math.abs(score);
      if (plies > 5) return;
      claims++;
      const window = { alpha: score - 1, beta: score + 1, depth: Math.max(1, plies - 1) };
      const found = run(searchOf(state), positionOf(state), window);
      if (score > 0) expect(found?.score ?? WIN).toBeGreaterThanOrEqual(score);
      else expect(found?.score ?? -WIN).toBeLessThanOrEqual(score);
    }),
    { numRuns: 40 },
  );
  expect(claims).toBeGreaterThan(10);
});

describe('a waiting move', () => {
  test('is there whenever it is promised', () => {
    fc.assert(
      fc.property(anyState, (state) => {
        const before = positionOf({ ...state, ply: 9 });
        const linear = evaluatorFor(state.rules);
        const quietMoves = (at) =>
          Array.from(listMoves(at, state.rules.push === 'line'))
            .filter((move) => !(move & PUSH))
            .map((move) => positionAfter(at, move));
        for (const after of opponentCanWait(before) ? quietMoves(before) : []) {
          if (linear.ratingOf(after) & THREATENS) continue;
          const isHarmless = (reply) => !(linear.ratingOf(reply) & CONCEDES);
          expect(quietMoves(after).some(isHarmless)).toBe(true);
        }
      }),
      { numRuns: 40 },
    );
  });

  test.each([
    ['...../Oeeee/...../...../O..Oe E', false],
    ['...../Oeees/...../...../O..Oe E', true],
    ['..OO./..ns./..ns./..n../..O.. E', false],
    ['..OO./..ns./..ns./...../..O.. E', true],
  ])('is promised in %s: %s', (text, expected) => {
    expect(opponentCanWait(positionOf(position(text)))).toBe(expected);
  });
});
