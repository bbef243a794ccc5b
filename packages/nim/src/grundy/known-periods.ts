import type { Progress, Task } from '@games/core';
import type { Heap } from '../heaps.ts';
import { type HeapRule, ruleIdentity } from '../rules.ts';
import { canProve } from './proof.ts';
import { computeTable, type Table } from './table.ts';

/** Kept for as long as the caller keeps the rule object. The identity guards against a change to it. */
const proven = /* @__PURE__ */ new WeakMap<object, { identity: unknown; table: Table }>();

/** `given` is the caller's own argument, and `rule` the checked copy of it. */
export function remember(given: HeapRule | string, rule: HeapRule, table: Table): void {
  if (typeof given === 'object' && table.period !== null) {
    proven.set(given, { identity: ruleIdentity(rule), table });
  }
}

/** A table that covers `heap`, if the budget allows. */
export function* tableFor(
  given: HeapRule | string,
  rule: HeapRule,
  heap: Heap,
  maxHeap: number,
  deadline: number,
): Task<Table, Progress> {
  const known = typeof given === 'object' ? proven.get(given) : undefined;
  if (known?.identity === ruleIdentity(rule)) return known.table;
  const wantsPeriod = heap > maxHeap;
  const hopeless = wantsPeriod && !canProve(rule);
  const count = hopeless ? 0 : Math.min(Number(heap), maxHeap) + 1;
  const table = yield* computeTable(rule, { count, wantsPeriod, deadline });
  remember(given, rule, table);
  return table;
}

/** Which budget left a table from {@link tableFor} short. */
export function spentOn(table: Table, maxHeap: number): 'maxHeap' | 'timeLimitMs' {
  return table.count === 0 || table.count > maxHeap ? 'maxHeap' : 'timeLimitMs';
}
