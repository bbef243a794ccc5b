import { buildGeometry, type Geometry, geometryOf, sees, withPeers } from '../../grid/geometry.ts';
import { type Constraint, kindOf } from '../constraints/index.ts';
import { forbidsRepeats, type Rule } from '../rules/rule.ts';
import type { VariantGrid } from './puzzle.ts';

/** A checked puzzle, taken apart into units, peers and rules. */
export interface Model {
  readonly puzzle: VariantGrid;
  /** Its units include the constraints that hold every digit, and its peers all that must differ. */
  readonly geometry: Geometry;
  readonly rules: readonly Rule[];
  /** For each rule, the index of the constraint that it comes from. */
  readonly sources: readonly number[];
}

/** Reasoning over pairs of units takes quadratic time. Any more are still obeyed, as peers. */
const MOST_EXTRA_UNITS = 48;

function geometryFor({ size, boxes }: VariantGrid, rules: readonly Rule[]): Geometry {
  const extraUnits: (readonly number[])[] = [];
  const distinct: (readonly number[])[] = [];
  const plain = boxes === undefined ? geometryOf(size) : null;
  for (const rule of rules) {
    const { cells } = rule;
    if (!forbidsRepeats(rule) || cells.length < 2 || cells[0] === cells[1]) continue;
    if (cells.length === 2 && plain && sees(plain, cells[0], cells[1])) continue;
    const isUnit = cells.length === size && extraUnits.length < MOST_EXTRA_UNITS;
    (isUnit ? extraUnits : distinct).push(cells);
  }
  if (plain && extraUnits.length === 0) return withPeers(plain, distinct);
  return buildGeometry({ size, boxes, extraUnits, distinct });
}

export function modelOf(puzzle: VariantGrid): Model {
  const rules: Rule[] = [];
  const sources: number[] = [];
  const global = new Set<string>();
  for (const [index, constraint] of (puzzle.constraints ?? []).entries()) {
    // A kind without fields has hundreds of rules, and says nothing new the second time.
    if (global.has(constraint.kind)) continue;
    if (Object.keys(constraint).length === 1) global.add(constraint.kind);
    for (const rule of kindOf(constraint).rules(constraint, puzzle.size)) {
      rules.push(rule);
      sources.push(index);
    }
  }
  return { puzzle, geometry: geometryFor(puzzle, rules), rules, sources };
}

export function constraintOf({ puzzle, sources }: Model, rule: number): Constraint {
  return (puzzle.constraints as readonly Constraint[])[sources[rule]];
}

/** The candidates of a cell that is taken alone: its digit, or all if it is blank. */
export function maskOfDigit({ allDigits }: Geometry, digit: number): number {
  return digit === 0 ? allDigits : 1 << (digit - 1);
}

/** The same for each cell of a rule. */
export function marksOfRule({ geometry, puzzle }: Model, { cells }: Rule): number[] {
  return cells.map((cell) => maskOfDigit(geometry, puzzle.cells[cell]));
}
