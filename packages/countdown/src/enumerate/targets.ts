import { type AsyncOptions, type Progress, runTask, type Task } from '@games/core';
import { gameError, requireOptions } from '@games/core/checks';
import { ASYNC_OPTIONS, driveAsync } from '@games/core/tasks';
import type { Solution } from '../expression/expression.ts';
import { loneTile, withDistance } from '../expression/solution.ts';
import { forwardPass } from '../forward/forward-pass.ts';
import { rationalPass } from '../forward/rational-pass.ts';
import { Origins, TargetSieve } from '../forward/target-sieve.ts';
import { isUsual, usualSolutions, usualTargets } from '../round/round.ts';
import { asInteger, type Rational } from '../rules/arithmetic.ts';
import {
  MAX_TILES,
  type Numbers,
  type NumbersOption,
  requireRange,
  requireRules,
  SEARCH_OPTIONS,
  type SearchOptions,
  type StepValue,
  type TargetRange,
  type WithNumbers,
} from '../rules/constraints.ts';
import type { RationalTables } from '../tables/rational-tables.ts';
import { isWhole, outOfTime, runSearch, type SearchTables } from '../tables/run-search.ts';
import type { Work } from '../tables/tables.ts';
import { Traceback } from '../tables/traceback.ts';
import type { WholeTables } from '../tables/whole-tables.ts';
import { ascending, sorted } from './pausing-sort.ts';

/**
 * The options of {@link reachable} and {@link solveTargets}.
 *
 * @group Listing
 */
export interface TargetsOptions extends SearchOptions {
  /**
   * The lowest target, included.
   *
   * @defaultValue 100
   */
  readonly min?: number;
  /**
   * The highest target, included. `Infinity` lifts the bound.
   *
   * @defaultValue 999
   */
  readonly max?: number;
}

const OPTIONS = /* @__PURE__ */ ['min' as const, 'max' as const, SEARCH_OPTIONS].flat();
const MAX_VALUES = 1_000_000;
const MAX_SOLUTIONS = 100_000;
const TRACES_PER_PAUSE = 256;

function requireRoom(found: number, limit: number, { min, max }: TargetRange): void {
  if (found <= limit) return;
  const message = `the tiles reach more than the limit of ${limit} targets from ${min} to ${max}; narrow the range`;
  throw gameError('limit-exceeded', message);
}

function* wholeTargets(
  tables: WholeTables,
  range: TargetRange,
  limit: number,
  origins?: Origins,
): Work<number[]> {
  const { min, max } = range;
  const found = tables.scratch();
  const sieve = new TargetSieve(found, tables.rules.operators, min, max, origins);
  yield* forwardPass(tables, sieve, () => requireRoom(found.size, limit, range));
  return yield* ascending(found, min, max);
}

/** Fills `makers` with the fewest tiles that make each target. */
function* rationalTargets(
  tables: RationalTables,
  range: TargetRange,
  limit: number,
  makers: Map<number, number>,
): Work<number[]> {
  const missing = { ...range };
  yield* rationalPass(tables, missing, (mask, value) => {
    if (makers.has(value)) return;
    requireRoom(makers.set(value, mask).size, limit, range);
    while (makers.has(missing.min)) missing.min++;
    while (makers.has(missing.max)) missing.max--;
  });
  return yield* sorted(Float64Array.from(makers.keys()));
}

export function* listTargets(tables: SearchTables, range: TargetRange): Work<number[]> {
  if (isUsual(tables.rules, range)) return usualTargets(tables, range);
  return yield* isWhole(tables)
    ? wholeTargets(tables, range, MAX_VALUES)
    : rationalTargets(tables, range, MAX_VALUES, new Map());
}

function* listTargetSolutions(
  tables: SearchTables,
  range: TargetRange,
): Work<Solution<Rational>[]> {
  if (isUsual(tables.rules, range)) return usualSolutions(tables, range);
  const traceback = new Traceback(tables, true);
  const solutions: Solution<Rational>[] = [];
  if (isWhole(tables)) {
    const origins = new Origins();
    const values = yield* wholeTargets(tables, range, MAX_SOLUTIONS, origins);
    for (const value of values) {
      const origin = origins.get(value);
      const made = origin && traceback.follow(origin, asInteger(value));
      solutions.push((made as Solution<Rational>) ?? loneTile(value));
      // A part of seven tiles has no table, and takes a search.
      if (!tables.quick || solutions.length % TRACES_PER_PAUSE === 0) yield;
    }
    return solutions;
  }
  const makers = new Map<number, number>();
  const values = yield* rationalTargets(tables, range, MAX_SOLUTIONS, makers);
  for (const value of values) {
    const traced = yield* traceback.traceWithPauses(makers.get(value) as number, value);
    solutions.push(withDistance(value, traced));
    yield;
  }
  return solutions;
}

function targetsTask<Result>(
  tiles: readonly number[],
  options: WithNumbers<TargetsOptions>,
  list: (tables: SearchTables, range: TargetRange) => Work<Result>,
): Task<Result, Progress> {
  const rules = requireRules(tiles, options, MAX_TILES);
  const range = requireRange(options, rules.numbers);
  return runSearch(
    rules,
    options.timeLimitMs,
    (tables) => list(tables, range),
    () => {
      throw outOfTime('every target was tried');
    },
  );
}

/**
 * Lists the targets that the tiles can make exactly, ascending.
 *
 * @throws `gave-up` if time runs out, and `limit-exceeded` past 1,000,000 targets reached.
 * @group Listing
 * @example
 * ```ts
 * import { reachable } from '@games/countdown';
 *
 * reachable([25, 50, 75, 100, 3, 6]).length; // => 832
 * reachable([2, 7], { min: 1, max: 20 }); // => [2, 5, 7, 9, 14]
 * ```
 */
export function reachable(
  tiles: readonly number[],
  options?: TargetsOptions & Partial<NumbersOption>,
): number[] {
  return runTask(targetsTask(tiles, requireOptions(options, OPTIONS), listTargets));
}

/**
 * {@link reachable} without blocking the thread, for seven or eight tiles.
 *
 * @throws As {@link reachable} does, and the signal's reason.
 * @group Listing
 * @example
 * ```ts
 * import { reachableAsync } from '@games/countdown';
 *
 * (await reachableAsync([25, 50, 75, 100, 3, 6, 1])).length; // => 900
 * ```
 */
export async function reachableAsync(
  tiles: readonly number[],
  options?: TargetsOptions & Partial<NumbersOption> & AsyncOptions<Progress>,
): Promise<number[]> {
  const checked = requireOptions(options, [...OPTIONS, ...ASYNC_OPTIONS]);
  return driveAsync(targetsTask(tiles, checked, listTargets), checked);
}

/**
 * {@link solveTargets} with `numbers`, whose steps may be negative or fractions.
 *
 * @group Listing
 */
export function solveTargets<Kind extends Numbers>(
  tiles: readonly number[],
  options: TargetsOptions & NumbersOption<Kind>,
): Solution<StepValue<Kind>>[];
/**
 * Gives one exact solution in the fewest tiles for each reachable target, ascending by `value`.
 *
 * @throws `gave-up` if time runs out, and `limit-exceeded` past 100,000 targets reached.
 * @group Listing
 * @example
 * ```ts
 * import { solveTargets } from '@games/countdown';
 *
 * solveTargets([100, 7, 2], { min: 100, max: 105 }).map(({ text }) => text);
 * // => ['100', '100 + 2', '100 + 7 - 2']
 * ```
 */
export function solveTargets(tiles: readonly number[], options?: TargetsOptions): Solution[];
export function solveTargets(
  tiles: readonly number[],
  options?: WithNumbers<TargetsOptions>,
): Solution<Rational>[] {
  return runTask(targetsTask(tiles, requireOptions(options, OPTIONS), listTargetSolutions));
}

/**
 * {@link solveTargets} without blocking the thread, and with `numbers`, whose steps may be negative or fractions.
 *
 * @group Listing
 */
export function solveTargetsAsync<Kind extends Numbers>(
  tiles: readonly number[],
  options: TargetsOptions & NumbersOption<Kind> & AsyncOptions<Progress>,
): Promise<Solution<StepValue<Kind>>[]>;
/**
 * {@link solveTargets} without blocking the thread, for seven or eight tiles.
 *
 * @throws As {@link solveTargets} does, and the signal's reason.
 * @group Listing
 * @example
 * ```ts
 * import { solveTargetsAsync } from '@games/countdown';
 *
 * (await solveTargetsAsync([25, 50, 75, 100, 3, 6, 1])).length; // => 900
 * ```
 */
export function solveTargetsAsync(
  tiles: readonly number[],
  options?: TargetsOptions & AsyncOptions<Progress>,
): Promise<Solution[]>;
export async function solveTargetsAsync(
  tiles: readonly number[],
  options?: WithNumbers<TargetsOptions> & AsyncOptions<Progress>,
): Promise<Solution<Rational>[]> {
  const checked = requireOptions(options, [...OPTIONS, ...ASYNC_OPTIONS]);
  return driveAsync(targetsTask(tiles, checked, listTargetSolutions), checked);
}
