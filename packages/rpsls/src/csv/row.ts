import { normalize } from '../names.ts';
import { decode } from './utf8.ts';

/** What the header says about the rows below it. */
export interface Layout {
  readonly separator: string;
  /** For each column of the file: which of the wanted cells it holds, or -1. */
  readonly cellOf: Int8Array;
  /** Whether cells past the last column are ignored, since they cannot be part of a name. */
  readonly ignoresExtra: boolean;
}

/** The wanted cells of one row, as ranges of UTF-8. One object serves a whole file. */
export class Row {
  bytes: Uint8Array = new Uint8Array(0);
  view: DataView = new DataView(this.bytes.buffer);
  /** The start and the end of each cell. */
  readonly bounds = new Int32Array(6);
  /** The line on which the row begins, counted from 1. */
  line = 1;

  pointAt(bytes: Uint8Array): void {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** A cell without the spaces around it, and with its accents composed. */
  text(cell: number): string {
    const text = decode(this.bytes, this.bounds[2 * cell], this.bounds[2 * cell + 1]);
    return normalize(text.trim());
  }
}

/** Is given every row, blank ones too. */
export interface RowSink {
  take(row: Row): void;
}
