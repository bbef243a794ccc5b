import type { Row } from './row.ts';
import { encodeAt } from './utf8.ts';

/** The name in a cell as `Row.text` spells it, but in bytes. It holds until the next `read`. */
export class NameCell {
  private scratch = new Uint8Array(0);
  private scratchView: DataView = new DataView(this.scratch.buffer);
  view: DataView = this.scratchView;
  start = 0;
  end = 0;

  /** Tells whether there is a name. */
  read(row: Row, cell: number): boolean {
    const { bytes } = row;
    let start = row.bounds[2 * cell];
    let end = row.bounds[2 * cell + 1];
    while (start < end && bytes[start] === 32) start++;
    while (start < end && bytes[end - 1] === 32) end--;
    let at = start;
    while (at < end && bytes[at] >= 32 && bytes[at] < 128) at++;
    this.view = row.view;
    if (at < end) {
      const name = row.text(cell);
      if (3 * name.length > this.scratch.length) {
        this.scratch = new Uint8Array(6 * name.length);
        this.scratchView = new DataView(this.scratch.buffer);
      }
      this.view = this.scratchView;
      start = 0;
      end = encodeAt(name, this.scratch, 0);
    }
    this.start = start;
    this.end = end;
    return start < end;
  }
}
