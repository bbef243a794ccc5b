// Turns a model into propagators, in the order in which they are worth running.
import { cellsOf, type Geometry, sees } from '../../grid/geometry.ts';
import { type Model, maskOfDigit } from '../puzzle/model.ts';
import { range } from '../puzzle/puzzle.ts';
import { asCage } from '../rules/peers.ts';
import { type EquationRule, narrow, type PairRule, type Rule } from '../rules/rule.ts';
import { CagePropagator } from './cage.ts';
import { combinedSums } from './combined.ts';
import { Arcs, RulePropagator } from './filters.ts';
import { impliedSums } from './implied.ts';
import { KERNEL_UNITS, type Kernel, otherPeers, SimdUnits } from './simd-units.ts';
import { type Propagator, Store } from './store.ts';
import { SumPropagator } from './sum.ts';
import { type Crossing, Crossings, HiddenSingles } from './units.ts';

export interface Network {
  readonly store: Store;
  /** What a search may branch on besides cells. The combinations of a renban are too alike to pay. */
  readonly cages: readonly CagePropagator[];
  /** The propagators of the puzzle's constraints, without those of its units. */
  readonly clues: readonly Propagator[];
}

class Builder {
  readonly arcs = new Map<number, Arcs>();
  readonly cages: CagePropagator[] = [];
  readonly cagesWithSums: CagePropagator[] = [];
  readonly sums: Propagator[] = [];
  readonly filters: Propagator[] = [];
  /** Cells that must differ, with no more to them. */
  readonly groups: (readonly number[])[] = [];
  private readonly withoutRepeat = new Map<readonly number[], number[]>();

  constructor(
    private readonly geometry: Geometry,
    readonly start: number[],
  ) {}

  add(rule: Rule): void {
    const { cells } = rule;
    if (cells.length === 1) this.addUnary(rule);
    else if (rule.type === 'pair') this.addPair(rule);
    else if (rule.type === 'equation') this.addEquation(rule);
    else if (rule.type === 'filter' || cells.length > this.geometry.size) {
      this.filters.push(new RulePropagator(rule));
    } else if (rule.combinations !== null)
      this.addCage(cells, rule.combinations, rule.sum !== null);
    else if (cells.length > 2 && cells.length < this.geometry.size) this.groups.push(cells);
  }

  private addUnary(rule: Rule): void {
    const marks = [this.start[rule.cells[0]]];
    if (narrow(rule, marks)) this.start[rule.cells[0]] = marks[0];
    else this.filters.push(new RulePropagator(rule));
  }

  private addPair({ cells: [first, second], relation }: PairRule): void {
    this.addArc(first, second, relation.forward);
    this.addArc(second, first, relation.backward);
  }

  private addArc(from: number, to: number, partners: readonly number[]): void {
    const { arcs, withoutRepeat } = this;
    const others = withoutRepeat.get(partners) ?? partners.map((mask, at) => mask & ~(1 << at));
    withoutRepeat.set(partners, others);
    const source = arcs.get(from) ?? new Arcs(from);
    arcs.set(from, source);
    source.add(to, sees(this.geometry, from, to) ? others : partners);
  }

  private addEquation(rule: EquationRule): void {
    const cage = asCage(this.geometry, rule);
    if (cage !== null) this.add(cage);
    else this.sums.push(new SumPropagator(this.geometry, rule));
  }

  private addCage(
    cells: readonly number[],
    combinations: readonly number[],
    hasSum: boolean,
  ): void {
    const slot = this.start.push(combinations.length, 0) - 2;
    const cage = new CagePropagator(this.geometry, cells, combinations, slot);
    this.cages.push(cage);
    if (hasSum) this.cagesWithSums.push(cage);
  }

  /** Where each unit meets the cages and the other units, unless both are among the first `covered`. */
  crossings(units: readonly (readonly number[])[], covered: number): Crossings[] {
    const { unitStarts, unitsOf } = this.geometry;
    const layers = units.map((): Crossing[][] => []);
    const cross = (
      cells: readonly number[],
      cage: CagePropagator | null,
      firstUnit: number,
    ): void => {
      const shares: number[][] = [];
      const met: number[] = [];
      for (const cell of cells) {
        for (let at = unitStarts[cell]; at < unitStarts[cell + 1]; at++) {
          shares[unitsOf[at]] ??= [];
          if (shares[unitsOf[at]].push(cell) === 2 && unitsOf[at] >= firstUnit)
            met.push(unitsOf[at]);
        }
      }
      for (const unit of met) {
        const shared = shares[unit];
        const beyond = cells.filter((cell) => !shared.includes(cell));
        if (beyond.length === 0 && cage === null) continue;
        const isFree = (layer: Crossing[]): boolean =>
          layer.every((other) => !other.shared.some((cell) => shared.includes(cell)));
        const layer = layers[unit].find(isFree);
        if (layer !== undefined) layer.push({ shared, beyond, cage });
        else if (layers[unit].length < 4) layers[unit].push([{ shared, beyond, cage }]);
      }
    };
    units.forEach((cells, unit) => {
      if (unit >= covered || units.length > covered)
        cross(cells, null, unit < covered ? covered : 0);
    });
    for (const cage of this.cages) cross(cage.cells, cage, 0);
    for (const cells of this.groups) cross(cells, null, 0);
    return layers.flatMap((ofUnit, unit) =>
      ofUnit.map((layer) => new Crossings(units[unit], layer, this.start.push(0) - 1)),
    );
  }
}

/**
 * A store that has yet to propagate the givens.
 *
 * @param marks - The candidates to start from, if not all that the givens allow. None is 0.
 * @param kernel - Takes over the rows, columns and boxes. It cannot go on past a contradiction.
 */
export function networkOf(
  model: Model,
  marks?: readonly number[],
  kernel: Kernel | null = null,
): Network {
  const { geometry } = model;
  const builder = new Builder(
    geometry,
    marks?.slice() ?? model.puzzle.cells.map((digit) => maskOfDigit(geometry, digit)),
  );
  for (const rule of model.rules) builder.add(rule);
  for (const rule of impliedSums(model)) builder.add(rule);
  for (const rule of combinedSums(model)) builder.add(rule);
  const { cages, sums, filters } = builder;
  const arcs = [...builder.arcs.values()];
  const units = range(geometry.unitCount).map((unit) => cellsOf(geometry, unit));
  const covered = kernel ? KERNEL_UNITS : 0;
  const simd = kernel ? [new SimdUnits(kernel)] : [];
  const propagators = [
    ...arcs,
    ...cages,
    ...simd,
    ...units.slice(covered).map((cells) => new HiddenSingles(cells)),
    ...sums,
    ...filters,
    ...builder.crossings(units, covered),
  ];
  for (const [at, one] of [...cages, ...simd].entries()) one.index = arcs.length + at;
  const store = kernel
    ? new Store(otherPeers(geometry), propagators, builder.start, simd[0])
    : new Store(geometry, propagators, builder.start);
  return { store, cages: builder.cagesWithSums, clues: [...arcs, ...cages, ...sums, ...filters] };
}
