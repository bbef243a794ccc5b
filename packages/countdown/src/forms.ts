import { gameError, popcount } from '@games/core/internal';
import { continuesRun, isAdditive, isCommutative } from './arithmetic.ts';
import { joinNeatly, loneTile } from './solution.ts';
import { QUICK_TILES, type Tables, type Visit, type Work } from './tables.ts';
import { isOneTile, Memo } from './trace.ts';
import type { Operator, Solution } from './types.ts';
import { innerValues, type Term } from './useless.ts';

/** Solutions and their parts together. It holds the heap under 256 MB. */
const MAX_FORMS = 250_000;
const JOINS_PER_PAUSE = 256;

/** All the writings of an expression that differ only by order and brackets within its runs. */
export interface Form extends Term {
  /** Its index among the forms of this search. */
  readonly id: number;
  /** The terms of its outermost run, ascending: twice the id, plus 1 if it subtracts or divides. */
  readonly run: readonly number[];
  /** The first writing found. */
  readonly solution: Solution;
}

/** The forms that some tiles give a value. */
class Bucket {
  readonly forms: Form[] = [];
  /** Every run met so far, useless ones too. */
  readonly seen = new Set<string>();
}

const NONE: readonly number[] = [];

/** Lists distinct forms, each built once from the forms of its parts. */
export class Forms {
  private readonly tables: Tables;
  private readonly keepUseless: boolean;
  /** By id. */
  private readonly all: Form[];
  private readonly known = new Memo<readonly Form[]>();

  /** Instances that share `all` share its limit. */
  constructor(tables: Tables, keepUseless: boolean, all: Form[]) {
    this.tables = tables;
    this.keepUseless = keepUseless;
    this.all = all;
  }

  /** The tiles must make the value. */
  of(mask: number, value: number): readonly Form[] {
    const known = this.known.get(mask, value);
    if (known !== undefined) return known;
    if (isOneTile(mask))
      return this.known.set(mask, value, [this.create(NONE, [value], loneTile(value))]);
    const bucket = new Bucket();
    this.tables.lastSteps(mask, value, (leftMask, left, operator, rightMask, right) => {
      for (const a of this.of(leftMask, left)) {
        for (const b of this.of(rightMask, right)) this.add(bucket, a, operator, b);
      }
      return false;
    });
    return this.known.set(mask, value, bucket.forms);
  }

  /** {@link of} with pauses, for when there may be thousands. */
  *ofMany(mask: number, value: number): Work<readonly Form[]> {
    const known = this.known.get(mask, value);
    if (known !== undefined) return known;
    yield;
    if (popcount(mask) < QUICK_TILES) return this.of(mask, value);
    const steps: Parameters<Visit>[] = [];
    this.tables.lastSteps(mask, value, (...step) => steps.push(step) < 0);
    const bucket = new Bucket();
    let joins = 0;
    for (const [leftMask, left, operator, rightMask, right] of steps) {
      for (const a of yield* this.ofMany(leftMask, left)) {
        for (const b of yield* this.ofMany(rightMask, right)) {
          this.add(bucket, a, operator, b);
          if (++joins % JOINS_PER_PAUSE === 0) yield;
        }
      }
    }
    return this.known.set(mask, value, bucket.forms);
  }

  private add(bucket: Bucket, a: Form, operator: Operator, b: Form): void {
    const sum = isAdditive(operator);
    const run: number[] = [];
    insertTerms(run, a, operator, 0);
    insertTerms(run, b, operator, isCommutative(operator) ? 0 : 1);
    const key = (sum ? '+' : '*') + run.join();
    if (bucket.seen.has(key)) return;
    bucket.seen.add(key);
    const inner = this.keepUseless ? NONE : this.innerOf(run, sum);
    if (inner !== null)
      bucket.forms.push(this.create(run, inner, joinNeatly(a.solution, operator, b.solution)));
  }

  private innerOf(run: readonly number[], sum: boolean): number[] | null {
    let inverse = 0;
    for (let i = 0; i < run.length; i++) inverse |= (run[i] & 1) << i;
    return innerValues(
      run.map((term) => this.all[term >> 1]),
      inverse,
      sum,
    );
  }

  private create(run: readonly number[], inner: readonly number[], solution: Solution): Form {
    if (this.all.length === MAX_FORMS) {
      const message = `the solutions and their parts are more than the limit of ${MAX_FORMS}; allow fewer tiles or operators`;
      throw gameError('limit-exceeded', message);
    }
    const form = { id: this.all.length, value: solution.value, run, inner, solution };
    this.all.push(form);
    return form;
  }
}

function insert(run: number[], term: number): void {
  let at = run.length;
  for (; at > 0 && run[at - 1] > term; at--) run[at] = run[at - 1];
  run[at] = term;
}

function insertTerms(run: number[], form: Form, operator: Operator, inverse: 0 | 1): void {
  if (!continuesRun(form.solution.tree, operator)) insert(run, form.id * 2 + inverse);
  else for (const term of form.run) insert(run, term ^ inverse);
}
