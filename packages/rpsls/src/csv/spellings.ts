import { ByteKeys } from './byte-keys.ts';
import type { Row } from './row.ts';

const MAX_SPELLINGS = 1024;
const SLOT_BITS = 7;

/** Reads a column with few distinct spellings, working each out only once. */
export class Spellings {
  private readonly keys = new ByteKeys();
  private readonly values: number[] = [];
  /** For cells of 4 to 8 bytes, as most signs are: the length, first word, last word and value. */
  private readonly short = new Int32Array(4 << SLOT_BITS);

  constructor(
    private readonly cell: number,
    private readonly parse: (text: string) => number,
  ) {}

  read(row: Row): number {
    const start = row.bounds[2 * this.cell];
    const end = row.bounds[2 * this.cell + 1];
    const length = end - start;
    if (length < 4 || length > 8) return this.look(row, start, end);
    const { short } = this;
    const first = row.view.getInt32(start, true);
    const last = row.view.getInt32(end - 4, true);
    const slot = (Math.imul(first ^ (last >>> 3), 0x9e3779b1) >>> (32 - SLOT_BITS)) << 2;
    if (short[slot] === length && short[slot + 1] === first && short[slot + 2] === last) {
      return short[slot + 3];
    }
    const value = this.look(row, start, end);
    if (value === (value | 0)) short.set([length, first, last, value], slot);
    return value;
  }

  private look(row: Row, start: number, end: number): number {
    const key = this.keys.find(row.view, start, end);
    if (key >= 0) return this.values[key];
    const value = this.parse(row.text(this.cell));
    if (this.keys.size < MAX_SPELLINGS) this.values[this.keys.add(row.view, start, end)] = value;
    return value;
  }
}
