import type { Random, Task } from '@games/core';
import { shuffleInPlace } from '@games/core/internal';
import type { Analysis, BestMove } from '../analysis.ts';
import type { State } from '../types.ts';
import { moveOf } from './convert.ts';
import type { Evaluator } from './evaluate.ts';
import { generateMoves, MAX_MOVES } from './moves.ts';
import { Search } from './search.ts';
import { FORCED, Table, WIN } from './table.ts';

export const MAX_DEPTH = 60;
/** Few enough that the clock is read in time even before the code is compiled. */
const NODES_PER_SLICE = 128;
/** No search overlooks a forced win of this many plies. */
const CERTAIN_PLIES = 5;

export interface Plan {
  readonly evaluator: Evaluator;
  readonly maxDepth: number;
  /** On the clock of `performance.now`. */
  readonly deadline: number;
  readonly exhaustive: boolean;
  readonly tableEntries: number;
  /** Decides between equally good moves. */
  readonly random: Random | null;
}

function firstOrder(search: Search, state: State, random: Random | null): number[] {
  const { position } = search.root;
  const buffer = new Int32Array(MAX_MOVES);
  const count = generateMoves(position, state.rules.push === 'line', buffer, 0);
  const moves = Array.from(buffer.subarray(0, count));
  if (random !== null) shuffleInPlace(random, moves);
  return moves
    .map((move) => ({ move, value: search.ordering.glance(position, move) }))
    .sort((a, b) => b.value - a.value)
    .map(({ move }) => move);
}

function analysisOf({ root, nodes }: Search, depth: number): Analysis {
  const score = root.best;
  const principalVariation = root.line.map(moveOf);
  const winIn = Math.abs(score) < FORCED ? null : Math.sign(score) * WIN - score;
  return { move: principalVariation[0], score, depth, principalVariation, winIn, nodes };
}

/** Iterative deepening in an unfinished state. It reports each depth that it completes. */
export function* deepen(state: State, plan: Plan): Task<BestMove, Analysis> {
  const search = new Search(state, plan.evaluator, new Table(plan.tableEntries));
  let moves = firstOrder(search, state, plan.random);
  // When one rock wins, the evaluation sees the winning push, which is worth a ply.
  const foresight = state.rules.goal === 'first' ? 1 : 0;
  let known: Analysis | undefined;
  for (let depth = 1; ; depth++) {
    // Once a win is found, what remains is to make sure that none is quicker.
    const plies = Math.abs(known?.winIn ?? 0);
    const selective = !plan.exhaustive && plies === 0 && depth + foresight > CERTAIN_PLIES;
    const proof = plies > 0 && !plan.exhaustive && depth + foresight > CERTAIN_PLIES;
    const searched = proof ? Math.min(plies - foresight, plan.maxDepth) : depth;
    search.begin(moves, Math.max(1, searched), selective);
    while (!search.resume(NODES_PER_SLICE)) {
      if (known !== undefined && performance.now() >= plan.deadline) {
        // The best move so far goes first, so one that has overtaken it is better still.
        const overtaken = search.root.line.length > 0 && search.root.line[0] !== moves[0];
        const latest = overtaken ? analysisOf(search, known.depth) : known;
        return { ...latest, nodes: search.nodes, stoppedBy: 'time' };
      }
      yield;
    }
    known = analysisOf(search, depth);
    const [best] = search.root.line;
    moves = [best, ...moves.filter((move) => move !== best)];
    yield known;
    if (known.winIn !== null && !selective && Math.abs(known.winIn) <= searched + foresight) {
      return { ...known, stoppedBy: 'proof' };
    }
    if (depth === plan.maxDepth) return { ...known, stoppedBy: 'depth' };
  }
}
