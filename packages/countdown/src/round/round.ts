// The fast way to list every target of a usual round.
import type { Solution } from '../expression/expression.ts';
import { ALL_OPERATORS } from '../rules/arithmetic.ts';
import type { Rules, TargetRange } from '../rules/constraints.ts';
import { QUICK_TILES, type Tables } from '../tables/tables.ts';
import { SolutionWriter } from './solutions.ts';
import { Sweep, TARGETS } from './sweep.ts';

type Round = Pick<Tables, 'rules' | 'subsets'>;

/** A sweep never pauses, so one serves all rounds. */
let sweep: Sweep | undefined;

/** Whether a round has the television rules and small numbers. */
export function isUsual(rules: Rules, { max }: TargetRange): boolean {
  const { tiles, minTiles, required, operators, numbers } = rules;
  const free = minTiles === 1 && required.length === 0 && operators === ALL_OPERATORS;
  // No value can pass the product of the tiles, each raised by 1.
  const small = tiles.reduce((product, tile) => product * (tile + 1), 1) < 2 ** 31;
  return numbers === 'whole' && free && small && tiles.length <= QUICK_TILES && max < TARGETS;
}

export function usualTargets({ rules, subsets }: Round, range: TargetRange): number[] {
  sweep ??= new Sweep();
  return sweep.run(rules, subsets, range);
}

export function usualSolutions(round: Round, range: TargetRange): Solution[] {
  const targets = usualTargets(round, range);
  const { parts, makers } = sweep as Sweep;
  const writer = new SolutionWriter(parts);
  return targets.map((target) => writer.solutionOf(makers[target]));
}
