// What follows from whole rows, columns and boxes: their sum, and the digits that they hold.
import { lowestBit, popcount } from '@games/core/bits';
import { digitsOf } from '../../grid/candidates.ts';
import { cellsOf, type Geometry, unitName } from '../../grid/geometry.ts';
import { cellName } from '../../grid/grid.ts';
import { marksIn } from '../../logic/board.ts';
import type { Model } from '../puzzle/model.ts';
import { range } from '../puzzle/puzzle.ts';
import { unitSum } from '../rules/digits.ts';
import {
  disjointPieces,
  type Leftover,
  leftoversOf,
  type Region,
  regionsOf,
} from '../rules/leftovers.ts';
import { asCage, commonPeers } from '../rules/peers.ts';
import { type EquationRule, equation, narrow } from '../rules/rule.ts';
import { cellsText, listText, symbolsOf } from '../text/words.ts';
import { type Finding, maskAt, masksAt, narrowing, type Position, stampOf } from './position.ts';

const MOST_BOXES = 2;
const MOST_TERMS = 6;
const MOST_MIXED_TERMS = 5;
const MOST_OVERHANG = 4;

function regionName({ family, members }: Region): string {
  const numbers = digitsOf(members);
  if (numbers.length === 1) return `${['row', 'column', 'box'][family]} ${numbers[0]}`;
  const last = numbers[numbers.length - 1];
  const isRun = numbers.length > 2 && last - numbers[0] === numbers.length - 1;
  return `${['rows', 'columns', 'boxes'][family]} ${isRun ? `${numbers[0]} to ${last}` : listText(numbers.map(String))}`;
}

/** Computes something once for each model. */
function perModel<T>(compute: (model: Model) => T): (model: Model) => T {
  const known = new WeakMap<Model, T>();
  return (model) => {
    if (!known.has(model)) known.set(model, compute(model));
    return known.get(model) as T;
  };
}

/** They are listed for the empty grid, so that no step depends on which digits were given. */
const leftoverSums = /* @__PURE__ */ perModel(({ geometry, rules }): Leftover[] => {
  const pieces = disjointPieces(rules);
  if (pieces.length === 0) return [];
  const blanks = range(geometry.cellCount).fill(0);
  return leftoversOf(
    geometry,
    blanks,
    pieces,
    regionsOf(geometry, MOST_BOXES),
    MOST_TERMS,
    MOST_MIXED_TERMS,
  );
});

/** An equation of the blank cells alone, with the digits of the others moved into its total. */
function amongBlanks(
  { cells, added, total }: EquationRule,
  digits: readonly number[],
): EquationRule {
  const rest = cells.reduce(
    (sum, cell, at) => sum + (at < added ? -digits[cell] : digits[cell]),
    total,
  );
  const [plus, minus] = [cells.slice(0, added), cells.slice(added)].map((side) =>
    side.filter((cell) => digits[cell] === 0),
  );
  return plus.length > 0 ? equation(plus, minus, rest) : equation(minus, [], 0 - rest);
}

function sumText(
  { size }: Geometry,
  region: Region,
  { cells, added, total }: EquationRule,
): string {
  const terms = cells.map(
    (cell, at) => `${at === 0 ? '' : at < added ? ' + ' : ' − '}${cellName(size, cell)}`,
  );
  const whole = digitsOf(region.members).length * unitSum(size);
  const equation = `${terms.join('')} = ${`${total}`.replace('-', '−')}`;
  return `the digits of ${regionName(region)} add up to ${whole}, and with the known sums and digits that leaves ${equation}`;
}

/** The rule of 45, for leftovers with up to `most` blanks, or `mostMixed` if they lie on both sides. */
export function findLeftoverSum(
  position: Position,
  most: number,
  mostMixed: number,
): Finding | null {
  const { geometry, cells: digits } = position;
  let best: Finding | null = null;
  const leftovers = leftoverSums(position.model);
  const { sums, sumsFullAt } = position.memo;
  let filled = 0;
  for (let cell = 0; cell < digits.length; cell++) filled += -digits[cell] >>> 31;
  for (let index = 0; index < leftovers.length; index++) {
    if (index < sumsFullAt.length && sumsFullAt[index] - filled > most) continue;
    const { region, rule: whole } = leftovers[index];
    const { cells } = whole;
    let blanks = 0;
    for (let at = 0; at < cells.length; at++) blanks += (digits[cells[at]] - 1) >>> 31;
    sumsFullAt[index] = blanks === 0 ? 2 * digits.length : filled + blanks;
    if (blanks === 0 || blanks > most || blanks >= (best?.cells.length ?? Infinity)) continue;
    const stamp = stampOf(position, cells) + blanks;
    if (stamp === sums[index]) continue;
    const rule = amongBlanks(whole, digits);
    if (rule.added < blanks && blanks > mostMixed) continue;
    const kept = masksAt(position, rule.cells);
    if (!narrow(asCage(geometry, rule) ?? rule, kept)) continue;
    const finding = narrowing(position, rule.cells, kept, () => sumText(geometry, region, rule));
    if (finding === null) sums[index] = stamp;
    else best = finding;
  }
  return best;
}

/** Where jigsaw boxes nearly fill some lines: the cells that they leave out, and those that stick out. */
const overhangs = /* @__PURE__ */ perModel(({ geometry }) => {
  const { size, box, boxCount } = geometry;
  if (box !== null || boxCount === 0) return [];
  const boxes = range(size).map((number) => cellsOf(geometry, 2 * size + number));
  return regionsOf(geometry, 0).flatMap((region) => {
    const isIn = (cell: number): boolean =>
      ((region.members >> (region.family === 0 ? Math.floor(cell / size) : cell % size)) & 1) === 1;
    const innies: number[] = [];
    const outies: number[] = [];
    for (const cells of boxes) {
      const inside = cells.filter(isIn);
      if (2 * inside.length > size) outies.push(...cells.filter((cell) => !isIn(cell)));
      else innies.push(...inside);
    }
    return innies.length === outies.length && innies.length <= MOST_OVERHANG
      ? [{ region, innies, outies }]
      : [];
  });
});

export function findLawOfLeftovers(position: Position): Finding | null {
  const { size } = position.geometry;
  const digitsIn = (cells: readonly number[]): number =>
    cells.reduce((all, cell) => all | maskAt(position, cell), 0);
  for (const { region, innies, outies } of overhangs(position.model)) {
    const shared = digitsIn(innies) & digitsIn(outies);
    const cells = [...innies, ...outies];
    const reason = (): string =>
      `the boxes that nearly fill ${regionName(region)} leave out ${cellsText(size, innies)}, which must match ${cellsText(size, outies)}, where they stick out`;
    const finding = narrowing(
      position,
      cells,
      cells.map(() => shared),
      reason,
    );
    if (finding !== null) return finding;
  }
  return null;
}

/** Each unit as a set of cells, 32 to a word like a row of `peerBits`. */
const unitBits = /* @__PURE__ */ perModel(({ geometry }): Int32Array => {
  const { size, units, unitCount, cellCount, peerBits } = geometry;
  const words = peerBits.length / cellCount;
  const bits = new Int32Array(unitCount * words);
  for (let at = 0; at < units.length; at++) {
    bits[Math.floor(at / size) * words + (units[at] >> 5)] |= 1 << units[at];
  }
  return bits;
});

export function findCommonPeers(position: Position): Finding | null {
  const { geometry, marks } = position;
  const { size, cellCount, unitCount, peerBits } = geometry;
  const words = peerBits.length / cellCount;
  const members = unitBits(position.model);
  const holders: number[] = new Array(words);
  for (let shift = 0; shift < size; shift++) {
    holders.fill(0);
    let stamp = 0;
    for (let cell = 0; cell < cellCount; cell++) {
      holders[cell >> 5] |= ((marks[cell] >> shift) & 1) << cell;
    }
    for (let word = 0; word < words; word++) stamp += popcount(holders[word]);
    if (stamp === position.memo.commonPeers[shift]) continue;
    // Of the cells in one word that can hold the digit, those that see each place in a unit.
    for (let word = 0; word < words; word++) {
      for (let unit = 0; unit < unitCount && holders[word] !== 0; unit++) {
        let doomed = holders[word] & ~members[unit * words + word];
        let isOpen = false;
        for (let part = 0; part < words && doomed !== 0; part++) {
          for (
            let rest = holders[part] & members[unit * words + part];
            rest !== 0;
            rest &= rest - 1
          ) {
            doomed &= peerBits[(32 * part + lowestBit(rest)) * words + word];
            isOpen = true;
          }
        }
        if (isOpen && doomed !== 0) return commonPeersStep(position, unit, 1 << shift);
      }
    }
    position.memo.commonPeers[shift] = stamp;
  }
  return null;
}

function commonPeersStep(position: Position, unit: number, digit: number): Finding {
  const { geometry, marks } = position;
  const places = cellsOf(geometry, unit).filter((cell) => marks[cell] & digit);
  const removes = marksIn(position, commonPeers(geometry, places), digit);
  const reason = (): string =>
    `in ${unitName(geometry, unit)}, the digit ${symbolsOf(digit)} fits only in ${cellsText(geometry.size, places)}, and a cell that sees them all cannot hold it`;
  return { cells: places, digits: digit, units: [unit], removes, reason };
}
