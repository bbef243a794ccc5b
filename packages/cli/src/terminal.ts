import { createInterface, type Interface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';

/** The process as the command sees it. Tests pass their own. */
export interface Streams {
  readonly stdin: Readable & { readonly isTTY?: boolean };
  readonly stdout: Writable & { readonly isTTY?: boolean };
  readonly stderr: Writable & { readonly isTTY?: boolean };
  /** Aborted by Ctrl-C. */
  readonly signal: AbortSignal;
}

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 34, cyan: 36 } as const;

export interface Terminal {
  readonly streams: Streams;
  /** Aborted by Ctrl-C. Pass it to all long work. */
  readonly signal: AbortSignal;
  /** The exit status so far. */
  readonly status: number;
  /** Raises the exit status: 1 for unsolvable or gave up, 2 for bad input that did not stop the run. */
  raiseStatus(status: 1 | 2): void;
  /** Writes a line to stdout. */
  print(text: string): void;
  /** Writes one line of JSON to stdout. Bigints become decimal strings. */
  printJson(value: unknown): void;
  /** Resolves once stdout can take more, so that long output does not pile up in memory. */
  drained(): Promise<void>;
  /** Writes `games: text` to stderr. */
  warn(text: string): void;
  /** Colours text for stdout, on a terminal and unless `NO_COLOR` is set. */
  style(style: keyof typeof STYLES, text: string): string;
  /** Prompts for a line, typed or piped. Gives `null` at the end of the input. */
  ask(prompt: string): Promise<string | null>;
  close(): void;
}

/** Users' text must not be able to drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

export function createTerminal(streams: Streams): Terminal {
  const { stdout, stderr, signal } = streams;
  const coloured = stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  let status = 0;
  let input: { reader: Interface; lines: AsyncIterator<string>; typed: boolean } | undefined;
  let inputEnded = false;

  const openInput = (): NonNullable<typeof input> => {
    const typed = streams.stdin.isTTY === true && stdout.isTTY === true;
    const output = typed ? stdout : undefined;
    const reader = createInterface({ input: streams.stdin, output, crlfDelay: Infinity, signal });
    reader.on('close', () => {
      inputEnded = true;
    });
    // In raw mode Ctrl-C arrives as a key, not as a signal.
    reader.on('SIGINT', () => process.emit('SIGINT'));
    return { reader, lines: reader[Symbol.asyncIterator](), typed };
  };
  const print = (text: string): void => {
    stdout.write(`${text}\n`);
  };

  return {
    streams,
    signal,
    get status(): number {
      return status;
    },
    raiseStatus(raised): void {
      status = Math.max(status, raised);
    },
    print,
    printJson(value): void {
      print(JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? String(item) : item)));
    },
    async drained(): Promise<void> {
      if (stdout.writableNeedDrain) await new Promise((resolve) => stdout.once('drain', resolve));
    },
    warn(text): void {
      // On a terminal, first wipe the progress bar that may be on the line.
      stderr.write(`${stderr.isTTY ? '\r\x1b[K' : ''}games: ${printable(text)}\n`);
    },
    style: (style, text) => (coloured ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text),
    async ask(prompt): Promise<string | null> {
      signal.throwIfAborted();
      input ??= openInput();
      if (input.typed && !inputEnded) {
        input.reader.setPrompt(prompt);
        input.reader.prompt();
      } else stdout.write(prompt);
      const { done, value } = await input.lines.next();
      signal.throwIfAborted();
      const line = done ? null : value.replace(/^\ufeff/, '');
      // Echoing piped input makes the output read like a session.
      if (!input.typed || done) print(printable(line ?? ''));
      return line;
    },
    close: () => input?.reader.close(),
  };
}
