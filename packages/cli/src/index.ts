#!/usr/bin/env node
import { main } from './main.ts';

const INTERRUPTED = 130;
const GRACE_MS = 1000;

const interrupt = new AbortController();
process.on('SIGINT', () => {
  if (interrupt.signal.aborted) process.exit(INTERRUPTED);
  interrupt.abort();
  // Exiting, unlike dying of the signal, removes unfinished files and restores the cursor.
  setTimeout(() => process.exit(INTERRUPTED), GRACE_MS).unref();
});
process.on('SIGTERM', () => process.exit(143));

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(0);
  const cause = error.code === 'ENOSPC' ? 'the disk is full' : error.message;
  process.stderr.write(`games: cannot write the output: ${cause}\n`);
  process.exit(2);
});
// With stderr closed there is nowhere left to report to, and the results still count.
process.stderr.on('error', () => {});

process.exitCode = await main(process.argv.slice(2), {
  get stdin() {
    return process.stdin;
  },
  stdout: process.stdout,
  stderr: process.stderr,
  signal: interrupt.signal,
});
