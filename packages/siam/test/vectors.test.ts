import { describe, expect, test } from 'vitest';
import { problemOf } from '../../../test/support/errors.ts';
import { bestMove, formatMove, formatPosition, perft, siam, startPosition } from '../src/index.ts';
import { movesOf, playAll, position } from './helpers.ts';
import vectors from './vectors/siam.json' with { type: 'json' };

const PUSH_RULES = ['prefix', 'line'] as const;
const winnerOf = (state) => 'ER'[siam.outcome(state)?.winner] ?? null;
const counts = (state, wanted) => wanted.map((_, index) => perft(state, index + 1));

describe('the start', () => {
  const { start } = vectors;

  test('has its text and its moves', () => {
    expect(formatPosition(startPosition())).toBe(start.position);
    expect(movesOf(startPosition())).toEqual(start.moves);
  });

  // Depth 5 takes too long here, and is counted by the benchmark.
  test.each([
    [{}, start.perft.slice(0, 4)],
    [{ push: 'line' }, start.perftLine.slice(0, 4)],
    [{ restrictedOpening: true }, start.perftRestrictedOpening],
  ])('perft under %j', (rules, wanted) => {
    expect(counts(startPosition(rules), wanted)).toEqual(wanted);
  });
});

test.each(vectors.positions)('moves and perft of $position', (vector) => {
  const [prefix, line] = PUSH_RULES.map((push) => position(vector.position, { push }));
  expect(movesOf(prefix)).toEqual(vector.moves);
  expect(movesOf(line)).toEqual([...vector.moves, ...vector.alsoWithLine].sort());
  expect(counts(prefix, vector.perft)).toEqual(vector.perft);
  expect(counts(line, vector.perftLine)).toEqual(vector.perftLine);
});

test.each(vectors.pushes)('push: $name', (vector) => {
  for (const push of PUSH_RULES) {
    const state = position(vector.position, { push });
    const legal = push === 'line' ? vector.legalWithLine : vector.legal;
    expect(movesOf(state).includes(vector.move)).toBe(legal);
    if (legal) {
      const after = siam.play(state, vector.move);
      expect([formatPosition(after), winnerOf(after)]).toEqual([vector.result, vector.winner]);
    } else expect(problemOf(siam.checkMove(state, vector.move)).message).toContain(vector.move);
  }
});

test.each(vectors.tactics)('win in $plies from $position', (vector) => {
  for (const push of PUSH_RULES) {
    const state = position(vector.position, { push });
    const found = bestMove(state, { maxDepth: vector.plies, exhaustive: push === 'line' });
    expect(vector.winningMoves).toContain(formatMove(found.move));
    expect([found.winIn, found.stoppedBy]).toEqual([vector.plies, 'proof']);
    const end = found.principalVariation.reduce((at, move) => siam.play(at, move), state);
    expect([end.ply, siam.outcome(end)?.winner]).toEqual([vector.plies, state.turn]);
  }
});

test.each(vectors.games)('game: $name', (vector) => {
  const end = playAll(startPosition(vector.rules), vector.moves);
  expect(formatPosition(end)).toBe(vector.result);
  expect(end.score).toEqual([vector.score.E, vector.score.R]);
  expect(winnerOf(end)).toBe(vector.winner);
  expect(movesOf(end)).toEqual(vector.legalNext);
});
