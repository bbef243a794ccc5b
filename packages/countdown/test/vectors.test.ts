import { expect, test } from 'vitest';
import { checkAnswer, reachable, solve, solveAll, solveTargets } from '../src/index.ts';
import { evaluate, formOf } from './reference.ts';
import { assertSound } from './sound.ts';
import vectors from './vectors/countdown.json' with { type: 'json' };

test.for(vectors.cases)('$tiles for $target: $note', (vector) => {
  const { tiles, target, distance, closestValues } = vector;
  const best = solve(tiles, target);
  expect(assertSound(best, tiles, target).tiles).toHaveLength(vector.fewestTiles);
  expect(best).toMatchObject({ distance, proven: true, status: distance ? 'closest' : 'solved' });

  const all = solveAll(tiles, target);
  const forms = all.map((solution) => formOf(assertSound(solution, tiles, target)));
  expect(new Set(forms).size).toBe(vector.distinctSolutions);
  expect(all).toHaveLength(vector.distinctSolutions);
  expect(new Set(all.map(({ value }) => value))).toEqual(new Set(closestValues));
  for (const text of vector.solutions ?? []) {
    expect(forms).toContain(formOf(evaluate(text)));
    expect(checkAnswer(tiles, target, text)).toMatchObject({ ok: true, value: { distance } });
  }

  expect(reachable(tiles)).toHaveLength(vector.reachableCount);
  expect(solveTargets(tiles)).toHaveLength(vector.reachableCount);
});
