import { endOfLine, type LineSink } from './blocks.ts';
import { lineError, MAX_ROW_BYTES } from './files.ts';
import { readGeneralRows } from './general-rows.ts';
import { layoutOf, missingHeader } from './header.ts';
import { readPlainRows, stopsFor } from './plain-rows.ts';
import { type Layout, Row, type RowSink } from './row.ts';
import { decode } from './utf8.ts';

const MAX_HEADER_LINE = 1000;

/** Finds a file's header, and hands on the rows below it. */
export class Rows implements LineSink {
  private readonly row = new Row();
  private layout: Layout | null = null;
  private stops: Uint8Array = new Uint8Array(0);
  private title: { line: number; text: string } | undefined;
  /** The bytes above the header. */
  private skipped = 0;
  /** The start of a row whose quoted cell goes on in the next block. */
  private open = '';

  constructor(
    private readonly file: string,
    private readonly header: string,
    private readonly sink: RowSink,
    private readonly hasFastPath: boolean = true,
  ) {}

  get line(): number {
    return this.row.line + this.open.split('\n').length - 1;
  }

  take(block: Uint8Array): void {
    let lines = this.layout === null ? this.skipToRows(block) : block;
    const { file, layout, row, sink } = this;
    if (layout === null) return;
    if (this.hasFastPath && this.open === '') {
      lines = lines.subarray(readPlainRows(lines, layout, this.stops, row, sink));
    }
    if (lines.length === 0) return;
    const text = this.open + decode(lines, 0, lines.length).replace(/\r\n?/g, '\n');
    this.open = readGeneralRows(file, text, layout, row, sink);
    if (this.open.length > MAX_ROW_BYTES) this.finish();
  }

  finish(): void {
    if (this.layout === null) {
      const cause = missingHeader(this.header, this.title?.text);
      throw lineError(this.file, this.title?.line ?? 1, ['bad-header', cause]);
    }
    if (this.open !== '') {
      throw lineError(this.file, this.row.line, ['bad-syntax', 'a quote is never closed']);
    }
  }

  private skipToRows(lines: Uint8Array): Uint8Array {
    let at = 0;
    while (at < lines.length && this.layout === null) {
      const line = this.row.line++;
      if (line > MAX_HEADER_LINE || this.skipped > MAX_ROW_BYTES) this.finish();
      const end = endOfLine(lines, at);
      this.skipped += end - at;
      const text = decode(lines, at, end).replace(/^\ufeff+|[\r\n]/g, '');
      this.layout = layoutOf(this.file, line, text, this.header);
      if (/\S/.test(text)) this.title ??= { line, text };
      at = end;
    }
    if (this.layout !== null) this.stops = stopsFor(this.layout);
    return lines.subarray(at);
  }
}
