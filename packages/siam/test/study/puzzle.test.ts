import { expect, test, vi } from 'vitest';
import { errorOf } from '../../../../test/support/errors.ts';
import {
  bestMoves,
  formatMove,
  formatPosition,
  generatePuzzle,
  siam,
  startPosition,
} from '../../src/index.ts';
import pinned from '../fixtures/puzzles.json' with { type: 'json' };
import { plainMoves, plainWinIn } from '../reference.ts';

const play = (state, moves) => moves.reduce((at, move) => siam.play(at, move), state);
const asText = ({ state, solution }) => [formatPosition(state), solution.map(formatMove).join(' ')];

test.each(pinned)('seed $seed keeps its win in $winIn', ({ seed, winIn, puzzle }) => {
  expect(asText(generatePuzzle({ seed, winIn }))).toEqual(puzzle);
});

test('other weights and another clock give the same puzzles', async () => {
  vi.resetModules();
  vi.doMock('../../src/engine/evaluation/weights/basic.ts', async (original) => ({
    BASIC: (await original()).BASIC.split(',').reverse().join(),
  }));
  const other = await import('../../src/study/puzzle.ts');
  vi.doUnmock('../../src/engine/evaluation/weights/basic.ts');
  vi.resetModules();
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1e6));
  const cheap = pinned.filter(({ winIn }) => winIn < 7).filter((_, at) => at % 3 === 2);
  const puzzles = cheap.map(({ seed, winIn }) => asText(other.generatePuzzle({ seed, winIn })));
  clock.mockRestore();
  expect(puzzles).toEqual(cheap.map(({ puzzle }) => puzzle));
});

test.each(['prefix', 'line'])('a plain search finds exactly one key move, under %s', (push) => {
  for (let seed = 0; seed < 2; seed++) {
    const { state, solution } = generatePuzzle({ seed, push });
    const wins = [...plainMoves(state, state.rules)]
      .map(([move, after]) => [move, plainWinIn(after, state.rules, [], 2)])
      .filter(([, reply]) => reply?.wins === false);
    expect(wins).toEqual([[formatMove(solution[0]), { wins: false, plies: 2 }]]);
  }
});

test.each([3, 5])('a win in %i is reached by play, and its solution is best for both', (winIn) => {
  for (let seed = 0; seed < 2; seed++) {
    const { state, solution, moves } = generatePuzzle({ seed, winIn });
    expect(play(startPosition(), moves)).toEqual(state);
    expect(siam.outcome(play(state, solution))).toEqual({ winner: state.turn, reason: 'rock-out' });
    const budget = { count: 2, maxDepth: winIn - 1, exhaustive: false };
    const [key, next] = bestMoves(state, budget);
    expect([key.move, key.winIn, solution.length]).toEqual([solution[0], winIn, winIn]);
    expect(next.score).toBeLessThan(key.score);
    expect(bestMoves(play(state, solution.slice(0, 2)), budget)[0].winIn).toBe(winIn - 2);
  }
});

test('a puzzle without a seed carries the one that makes it again', () => {
  const puzzle = generatePuzzle();
  expect(generatePuzzle({ seed: puzzle.seed })).toEqual(puzzle);
});

test.each([
  [{ winIn: 4 }, 'bad-argument'],
  [{ winIn: 9 }, 'bad-argument'],
  [{ winIn: 7, seed: 1, timeLimitMs: 0 }, 'gave-up'],
])('%j throws %s', (options, code) => {
  expect(errorOf(() => generatePuzzle(options)).code).toBe(code);
});
