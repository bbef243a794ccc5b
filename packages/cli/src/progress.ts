import type { AsyncOptions, Progress } from '@games/core';
import type { Terminal } from './terminal.ts';

/** Moves the bar. `note` is shown after it. */
export type ReportProgress = (done: number, total: number, note?: string) => void;

// Quick jobs would only make the bar flicker.
const DELAY_MS = 150;

/** Runs `work` with a progress bar on stderr, if that is a terminal. */
export async function withProgress<T>(
  terminal: Terminal,
  label: string,
  work: (report: ReportProgress) => Promise<T>,
): Promise<T> {
  const stream = terminal.streams.stderr;
  if (!stream.isTTY) return work(() => {});
  const { SingleBar } = (await import('cli-progress')).default;
  const bar = new SingleBar({
    stream,
    format: '{label} [{bar}] {percentage}% {note}',
    barsize: 24,
    clearOnComplete: true,
    linewrap: true,
    gracefulExit: false,
  });
  const shownFrom = performance.now() + DELAY_MS;
  try {
    return await work((done, total, note = '') => {
      if (bar.isActive) {
        bar.setTotal(total);
        bar.update(done, { note });
      } else if (performance.now() >= shownFrom) bar.start(total, done, { label, note });
    });
  } finally {
    bar.stop();
  }
}

/** The options that tie an async twin to the progress bar and to Ctrl-C. */
export type Watch = Required<AsyncOptions<Progress>>;

/** Runs an async twin under a progress bar, and stops it on Ctrl-C. */
export function watched<T>(
  terminal: Terminal,
  label: string,
  work: (watch: Watch) => Promise<T>,
  noteOf?: (progress: Progress) => string,
): Promise<T> {
  return withProgress(terminal, label, (report) =>
    work({
      signal: terminal.signal,
      onProgress: (progress) => report(progress.done, progress.total, noteOf?.(progress)),
    }),
  );
}
