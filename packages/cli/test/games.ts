import { Readable, Writable } from 'node:stream';
import { main } from '../src/main.ts';

/** Runs the command in this process. A string of arguments is split at spaces. */
export async function games(
  args: string | string[],
  { stdin = '' as string | Uint8Array, signal = new AbortController().signal, isTTY = false } = {},
) {
  const output = { stdout: '', stderr: '' };
  const sink = (name: keyof typeof output) => {
    const write = (chunk: Buffer, _: unknown, done: () => void) => {
      output[name] += chunk;
      done();
    };
    return Object.assign(new Writable({ write }), { isTTY });
  };
  const status = await main(typeof args === 'string' ? args.split(' ') : args, {
    stdin: Readable.from([Buffer.from(stdin)], { objectMode: false }),
    stdout: sink('stdout'),
    stderr: sink('stderr'),
    signal,
  });
  return { status, ...output };
}
