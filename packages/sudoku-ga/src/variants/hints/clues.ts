// What one constraint says, taken alone or with one unit.
import { lowestBit } from '@games/core/bits';
import { unitName } from '../../grid/geometry.ts';
import { SYMBOLS } from '../../grid/grid.ts';
import { marksIn } from '../../logic/board.ts';
import { kindOf } from '../constraints/index.ts';
import { constraintOf } from '../puzzle/model.ts';
import { liveCombinations, narrowDistinct } from '../rules/distinct.ts';
import { commonPeers } from '../rules/peers.ts';
import { narrow } from '../rules/rule.ts';
import { cellsText, listText, symbolsOf } from '../text/words.ts';
import { type Finding, masksAt, narrowing, type Position, ruleName, stampOf } from './position.ts';

const MOST_LISTED = 5;

function combinationsText(combinations: readonly number[]): string {
  if (combinations.length > MOST_LISTED) return `one of ${combinations.length} combinations`;
  return listText(
    combinations.map((digits) => `{${symbolsOf(digits).join(', ')}}`),
    'or',
  );
}

function reasonOf(position: Position, index: number): string {
  const { model, geometry } = position;
  const rule = model.rules[index];
  const constraint = constraintOf(model, index);
  const demand = kindOf(constraint).demand(constraint, geometry.size);
  const text = `${cellsText(geometry.size, rule.cells)} ${demand}`;
  if (rule.type !== 'distinct' || rule.combinations === null || rule.cells.length === 1)
    return text;
  const live = liveCombinations(masksAt(position, rule.cells), rule.combinations);
  return `${text}, which leaves ${combinationsText(live)}`;
}

/** Whether a rule is a cage with a sum. */
export function isCage({ model }: Position, index: number): boolean {
  const rule = model.rules[index];
  return rule.type === 'distinct' && rule.sum !== null;
}

/** The candidates that one rule cannot use. A rule that cannot hold is noted as broken. */
export function narrowRule(position: Position, index: number): Finding | null {
  const rule = position.model.rules[index];
  const { cells } = rule;
  // Peers see to a plain "no repeats", and subsets to what follows from it in a unit.
  const isPeers = rule.type === 'distinct' && rule.combinations === null;
  if (isPeers && (cells.length <= 2 || cells.length === position.geometry.size)) return null;
  const stamp = stampOf(position, cells);
  if (stamp === position.settled[index]) return null;
  const kept = masksAt(position, cells);
  if (kept.includes(0) || !narrow(rule, kept)) {
    position.broken = index;
    return null;
  }
  const finding = narrowing(position, cells, kept, () => reasonOf(position, index));
  if (finding === null) position.settled[index] = stamp;
  return finding;
}

/** Of the cages, or of the other rules, the smallest that has something to remove. */
export function findClue(position: Position, ofCages: boolean): Finding | null {
  let best: Finding | null = null;
  for (const [index, { cells }] of position.model.rules.entries()) {
    if (isCage(position, index) !== ofCages || cells.length >= (best?.cells.length ?? Infinity))
      continue;
    best = narrowRule(position, index) ?? best;
  }
  return best;
}

/** The first finding among the unfinished rules that have combinations. */
function findAmongCombinations(
  position: Position,
  find: (position: Position, index: number, combinations: readonly number[]) => Finding | null,
): Finding | null {
  const { rules } = position.model;
  for (let index = 0; index < rules.length; index++) {
    const rule = rules[index];
    if (rule.type !== 'distinct' || rule.combinations === null) continue;
    if (rule.cells.every((cell) => position.marks[cell] === 0)) continue;
    const finding = find(position, index, rule.combinations);
    if (finding !== null) return finding;
  }
  return null;
}

function requiredDigitOf(
  position: Position,
  index: number,
  combinations: readonly number[],
): Finding | null {
  const { geometry, marks } = position;
  const { cells } = position.model.rules[index];
  const stamp = stampOf(position, cells);
  if (stamp === position.memo.requiredDigits[index]) return null;
  const live = liveCombinations(masksAt(position, cells), combinations);
  const open = cells.reduce((all, cell) => all | marks[cell], 0);
  for (let rest = live.reduce((all, digits) => all & digits, open); rest !== 0; rest &= rest - 1) {
    const digit = rest & -rest;
    const places = cells.filter((cell) => marks[cell] & digit);
    const removes = marksIn(position, commonPeers(geometry, places), digit);
    if (removes.length === 0) continue;
    const reason = (): string =>
      `${ruleName(position, index)} holds ${combinationsText(live)}, and needs its ${symbolsOf(digit)} in one of ${cellsText(geometry.size, places)}`;
    return { cells: places, digits: digit, units: [], removes, reason };
  }
  position.memo.requiredDigits[index] = stamp;
  return null;
}

export function findRequiredDigit(position: Position): Finding | null {
  return findAmongCombinations(position, requiredDigitOf);
}

/** The digits that a unit has room for only among these cells. */
function confinedTo({ geometry, marks }: Position, cells: readonly number[], unit: number): number {
  const { size, units } = geometry;
  let inside = 0;
  let outside = 0;
  for (let at = unit * size; at < (unit + 1) * size; at++) {
    if (cells.includes(units[at])) inside |= marks[units[at]];
    else outside |= marks[units[at]];
  }
  return inside & ~outside;
}

function confinedDigitOf(
  position: Position,
  index: number,
  combinations: readonly number[],
): Finding | null {
  const { geometry } = position;
  const { unitsOf, unitStarts } = geometry;
  const { cells } = position.model.rules[index];
  if (combinations.length < 2) return null;
  const met: number[] = [];
  let live: number[] | undefined;
  for (const cell of cells) {
    for (let at = unitStarts[cell]; at < unitStarts[cell + 1]; at++) {
      const unit = unitsOf[at];
      const isAgain = met.includes(unit);
      met.push(unit);
      // In a unit that meets the cage in one cell, such a digit is a hidden single.
      if (!isAgain) continue;
      for (let rest = confinedTo(position, cells, unit); rest !== 0; rest &= rest - 1) {
        live ??= liveCombinations(masksAt(position, cells), combinations);
        const left = live.filter((digits) => digits & rest & -rest);
        if (left.length === live.length) continue;
        const kept = masksAt(position, cells);
        if (!narrowDistinct(kept, left)) continue;
        const reason = (): string =>
          `in ${unitName(geometry, unit)}, the digit ${SYMBOLS[lowestBit(rest) + 1]} fits only in ${ruleName(position, index)}, which leaves ${combinationsText(left)}`;
        const finding = narrowing(position, cells, kept, reason);
        if (finding !== null) return finding;
      }
    }
  }
  return null;
}

export function findConfinedDigit(position: Position): Finding | null {
  return findAmongCombinations(position, confinedDigitOf);
}
