import { buildCover, type Cover } from './cover.ts';
import type { Goal } from './goal.ts';
import { Learner } from './learner.ts';
import { NONE, Trail } from './trail.ts';

const STEPS_A_SLICE = 64;
const CONFLICTS_A_RESTART = 100;
const FIRST_CLAUSE_LIMIT = 2000;
const SLACK_LEVELS = 8;
const LAST_CLAUSE_LIMIT = 20_000;

/** Term `index` of 1, 1, 2, 1, 1, 2, 4, …, counted from 1: Luby's lengths between restarts. */
function luby(index: number): number {
  const half = 1 << (31 - Math.clz32(index));
  return index === 2 * half - 1 ? half : luby(index - half + 1);
}

function readSolution(goal: Goal, { choices }: Cover, { holds }: Trail): number[] {
  const cells = goal.cells.slice();
  choices.forEach((choice, at) => {
    if (holds[2 * at] === 1) cells[choice >> 5] = choice & 31;
  });
  return cells;
}

/**
 * Conflict-driven clause learning, for any size. It pauses about every millisecond.
 *
 * To count, it reverses the last guess after each solution and never jumps back past a reversed
 * guess, so it meets no solution twice and needs no memory of them.
 */
export function* learningSearch(goal: Goal): Generator<undefined, void, void> {
  const cover = buildCover(goal);
  if (cover === undefined) return;
  const trail = new Trail(cover);
  const learner = new Learner(trail);
  const { levelStarts, literals, holds } = trail;
  const all = cover.choices.map((_, choice) => choice);
  let open = all;
  /** The level at which `open` was listed. Above it, no other choice can be open. */
  let openLevel = 0;
  let floor = 0;
  let restarts = 0;
  let untilRestart = CONFLICTS_A_RESTART;
  let clauseLimit = FIRST_CLAUSE_LIMIT;

  for (let step = 1; ; step++) {
    if (step % STEPS_A_SLICE === 0) yield;
    const conflict = trail.propagate();
    const level = levelStarts.length;
    if (conflict !== NONE && level > floor) {
      learner.learn(conflict, floor);
      untilRestart--;
    } else if (conflict !== NONE || trail.length === literals.length) {
      if (conflict === NONE) {
        goal.solution ??= readSolution(goal, cover, trail);
        if (++goal.count >= goal.limit) return;
      }
      if (level === 0) return;
      const guess = literals[levelStarts[level - 1]];
      floor = level - 1;
      trail.backtrack(floor);
      trail.assign(guess ^ 1, NONE);
    } else if (untilRestart <= 0) {
      trail.backtrack(floor);
      untilRestart = CONFLICTS_A_RESTART * luby(++restarts);
      if (trail.learned > clauseLimit) {
        trail.forget();
        clauseLimit = Math.min(clauseLimit * 1.05, LAST_CLAUSE_LIMIT);
      }
    } else {
      if (floor < openLevel || floor > openLevel + 2 * SLACK_LEVELS) {
        // Listing from some levels lower saves listing again after every solution.
        openLevel = Math.max(0, floor - SLACK_LEVELS);
        const fixed = (choice: number): boolean =>
          (holds[2 * choice] | holds[2 * choice + 1]) === 1 && trail.levels[choice] < openLevel;
        open = all.filter((choice) => !fixed(choice));
      }
      const choice = learner.choose(open);
      levelStarts.push(trail.length);
      trail.assign(2 * choice, NONE);
    }
  }
}
