// Solves as a person does, always by the easiest technique that applies.
import { popcount } from '@games/core/bits';
import { cellName, SYMBOLS } from '../../grid/grid.ts';
import { applyStep, marksIn, type Pattern, place } from '../../logic/board.ts';
import { FINDERS } from '../../logic/grade.ts';
import { placeHiddenSingles } from '../../logic/singles.ts';
import { isSingle } from '../rules/digits.ts';
import { listText } from '../text/words.ts';
import { findClue, findConfinedDigit, findRequiredDigit, isCage, narrowRule } from './clues.ts';
import { copyOf, deadEndOf, type Finding, type Position } from './position.ts';
import { findCommonPeers, findLawOfLeftovers, findLeftoverSum } from './regions.ts';
import { REACH, TECHNIQUES, type Technique } from './techniques.ts';

const EASY = REACH[0];
const MOST_TRIALS = 200;

type PlainTechnique = keyof typeof FINDERS & Technique;

const OWN_FINDERS: Readonly<
  Record<Exclude<Technique, PlainTechnique>, (position: Position) => Finding | null>
> = {
  'cage-combinations': (position) => findClue(position, true),
  clue: (position) => findClue(position, false),
  'rule-of-45': (position) => findLeftoverSum(position, 1, 0),
  'required-digit': findRequiredDigit,
  'common-peers': findCommonPeers,
  'confined-digit': findConfinedDigit,
  'innies-outies': (position) => findLeftoverSum(position, 3, 0),
  'law-of-leftovers': findLawOfLeftovers,
  'large-innies-outies': (position) => findLeftoverSum(position, 4, 3),
  'what-if': findWhatIf,
};

export function isPlain(technique: Technique): technique is PlainTechnique {
  return !(technique in OWN_FINDERS);
}

/** The easiest step among the techniques from `first` up to `reach`, with its technique's index. */
export function findStep(
  position: Position,
  first: number,
  reach: number,
): [number, Pattern] | null {
  for (let at = first; at < reach; at++) {
    const technique = TECHNIQUES[at];
    const step = (isPlain(technique) ? FINDERS[technique] : OWN_FINDERS[technique])(position);
    if (step !== null) return [at, step];
  }
  return null;
}

/** Places the naked singles of one pass over the cells, and tells whether there were any. */
function placeNakedSingles(position: Position): boolean {
  const { marks } = position;
  let placed = false;
  for (let cell = 0; cell < marks.length; cell++) {
    if (marks[cell] === 0 || !isSingle(marks[cell])) continue;
    place(position, cell, marks[cell]);
    placed = true;
  }
  return placed;
}

/** Takes all easy steps, whose order does not matter. Returns the techniques used, as bits. */
function takeEasySteps(position: Position): number {
  let used = 0;
  for (let changed = true; changed && position.broken < 0; ) {
    if (placeHiddenSingles(position)) used |= 1;
    if (placeNakedSingles(position)) {
      used |= 2;
      continue;
    }
    changed = false;
    for (let index = 0; index < position.settled.length; index++) {
      const finding = narrowRule(position, index);
      if (finding === null) continue;
      applyStep(position, finding);
      used |= isCage(position, index) ? 4 : 8;
      changed = true;
    }
  }
  return used;
}

/** Replays a trial one step at a time, to tell it in order. */
function storyOf(trial: Position): string {
  const placed: string[] = [];
  while (deadEndOf(trial) === null) {
    const [, step] = findStep(trial, 0, EASY) ?? [];
    if (step === undefined) break;
    applyStep(trial, step);
    const [cell] = step.cells;
    if (step.removes.length > 0) continue;
    placed.push(`${SYMBOLS[trial.cells[cell]]} in ${cellName(trial.geometry.size, cell)}`);
  }
  return `${placed.length > 0 ? `forces ${listText(placed)}, and then` : 'means that'} ${deadEndOf(trial)}`;
}

/** Tries the candidates of the cells that have two, then of those that have three. */
function findWhatIf(position: Position): Finding | null {
  const { marks, geometry } = position;
  const having = (count: number): number[] =>
    [...marks.keys()].filter((cell) => popcount(marks[cell]) === count);
  const trials = marksIn(position, [...having(2), ...having(3)], geometry.allDigits);
  for (const candidate of trials.slice(0, MOST_TRIALS)) {
    const { cell, digit } = candidate;
    const assume = (): Position => {
      const trial = copyOf(position);
      place(trial, cell, 1 << (digit - 1));
      return trial;
    };
    const trial = assume();
    takeEasySteps(trial);
    if (deadEndOf(trial) === null) continue;
    const reason = (): string =>
      `${SYMBOLS[digit]} in ${cellName(geometry.size, cell)} ${storyOf(assume())}`;
    return { cells: [cell], digits: 1 << (digit - 1), units: [], removes: [candidate], reason };
  }
  return null;
}

/**
 * Goes as far as the techniques of a level allow, and pauses after each step that is not easy.
 * Returns the techniques used, as bits in the order of {@link TECHNIQUES}.
 */
export function* reason(position: Position, level: number): Generator<undefined, number, void> {
  for (let used = 0; ; yield) {
    used |= takeEasySteps(position);
    const found = position.cells.includes(0) ? findStep(position, EASY, REACH[level]) : null;
    if (found === null) return used;
    used |= 1 << found[0];
    applyStep(position, found[1]);
  }
}

/** The index of the difficulty that these techniques make. */
export function levelOf(used: number): number {
  return REACH.findIndex((reach) => used >> reach === 0);
}
