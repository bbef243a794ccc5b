/// <reference path="../../../../../scripts/modules.d.ts" />
import bytes from '../../../assembly/units.ts?wasm';
import { instantiate } from '../../exact/wasm.ts';
import { type Geometry, geometryOf, type Peers, peersOf } from '../../grid/geometry.ts';
import { range } from '../puzzle/puzzle.ts';
import type { Propagator, Store } from './store.ts';

/** The exports of `assembly/units.ts`, which describes them. */
interface Units {
  readonly memory: WebAssembly.Memory;
  readonly MARKS: WebAssembly.Global;
  readonly CHANGES: WebAssembly.Global;
  narrow(): number;
}

/** The rows, columns and boxes, which come first among the units. */
export const KERNEL_UNITS = 27;

export interface Kernel {
  readonly marks: Int32Array;
  readonly changes: Int32Array;
  narrow(): number;
}

function createKernel(): Kernel | null {
  const units = instantiate<Units>(bytes);
  if (units === undefined) return null;
  const view = ({ value }: WebAssembly.Global): Int32Array =>
    new Int32Array(units.memory.buffer, value, 81);
  return { marks: view(units.MARKS), changes: view(units.CHANGES), narrow: units.narrow };
}

/** It keeps nothing between calls, so all searches share it. */
let kernel: Kernel | null | undefined;

/** The WebAssembly kernel, if the grid has the usual 9×9 boxes and the host can run it. */
export function kernelFor({ size, box }: Geometry): Kernel | null {
  if (size !== 9 || box?.rows !== 3) return null;
  if (kernel === undefined) kernel = createKernel();
  return kernel;
}

/** The peers that share no row, column or box, and so are unknown to the kernel. */
export function otherPeers({ peerBits }: Geometry): Peers {
  const plain = geometryOf(9).peerBits;
  return peersOf(
    81,
    peerBits.map((bits, at) => bits & ~plain[at]),
    [],
  );
}

/** Singles and locked candidates in all rows, columns and boxes at once. */
export class SimdUnits implements Propagator {
  readonly cells: readonly number[] = range(81);
  /** Its place in the store's list. */
  index = 0;
  private marks: Int32Array | null = null;

  constructor(private readonly kernel: Kernel) {}

  run(store: Store): boolean {
    const { marks, changes, narrow } = this.kernel;
    this.marks ??= store.state.subarray(0, 81);
    marks.set(this.marks);
    const verdict = narrow();
    const count = verdict < 0 ? ~verdict : verdict;
    // At a contradiction, the cells that were fixed on the way share the blame. No cell is emptied.
    for (let at = 0; at < count; at++) {
      if (changes[at] > 0xff) store.change(changes[at] & 0xff, changes[at] >> 8);
    }
    store.work += 4;
    store.rest(this.index);
    return verdict >= 0;
  }
}
