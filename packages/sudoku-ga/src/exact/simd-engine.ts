/// <reference path="../../../../scripts/modules.d.ts" />
import bytes from '../../assembly/search.ts?wasm';
import { blankCells } from '../grid/grid.ts';
import type { Engine } from './goal.ts';
import { instantiate } from './wasm.ts';

/** The exports of `assembly/search.ts`, which describes them. */
interface Search {
  readonly memory: WebAssembly.Memory;
  readonly CELLS: WebAssembly.Global;
  readonly TEXT: WebAssembly.Global;
  readonly STACK: WebAssembly.Global;
  start(bannedCell: number, bannedDigit: number): void;
  startText(): number;
  run(wanted: number, maxGuesses: number): number;
  found(): number;
  readSolution(): void;
  popRefuted(): number;
  stackEnd(): number;
  setStackEnd(end: number): void;
}

/** More than any slice finds, and within 32 bits. */
const MOST_WANTED = 2 ** 30;

/** The engine in WebAssembly SIMD, where the host can run it. */
export function createSimdEngine(): Engine | undefined {
  const search = instantiate<Search>(bytes);
  if (search === undefined) return undefined;
  const { memory, start, startText, run, found, readSolution } = search;
  const grid = new Uint8Array(memory.buffer, search.CELLS.value, 81);
  const text = new Uint8Array(memory.buffer, search.TEXT.value, 81);
  const encoder = typeof TextEncoder === 'function' ? new TextEncoder() : undefined;
  const stack = new Int32Array(memory.buffer, search.STACK.value);

  function solution(): number[] {
    readSolution();
    const cells = blankCells();
    // Three at a time takes half as long, which counts on an easy puzzle.
    for (let cell = 0; cell < 81; cell += 3) {
      cells[cell] = grid[cell];
      cells[cell + 1] = grid[cell + 1];
      cells[cell + 2] = grid[cell + 2];
    }
    return cells;
  }

  return {
    start({ cells, bannedCell, bannedDigit }): boolean {
      grid.set(cells);
      start(bannedCell, bannedDigit);
      return true;
    },
    startText: (line) => encoder?.encodeInto?.(line, text).read === 81 && startText() === 1,
    run(goal, maxGuesses): boolean {
      const finished = run(Math.min(goal.limit - goal.count, MOST_WANTED), maxGuesses);
      goal.count += found();
      if (goal.count > 0) goal.solution ??= solution();
      return finished === 1;
    },
    popRefuted: () => search.popRefuted() === 1,
    save: () => stack.slice(0, (search.stackEnd() - stack.byteOffset) / 4),
    restore(saved): void {
      stack.set(saved);
      search.setStackEnd(stack.byteOffset + saved.byteLength);
    },
  };
}
