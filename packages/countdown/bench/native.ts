import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import type { Measure } from './clock.ts';

type Arguments = readonly (string | number)[];

export function linesOf(program: string, args: Arguments): string[] {
  const options = { encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  return execFileSync(resolve(program), args.map(String), options).split('\n').slice(0, -1);
}

/** Node cannot read the CPU time of a child, but the last line of bash's `times` has it. */
function childrenMs(program: string, calls: readonly Arguments[]): number {
  const script = `${calls.map((args) => `"$0" ${args.join(' ')} >/dev/null`).join('\n')}\ntimes`;
  const env = { ...process.env, LC_ALL: 'C' };
  const output = execFileSync('bash', ['-ec', script, resolve(program)], { encoding: 'utf8', env });
  return [...output.matchAll(/(\d+)m([\d.]+)s/g)]
    .slice(-2)
    .reduce((ms, [, minutes, seconds]) => ms + (Number(minutes) * 60 + Number(seconds)) * 1000, 0);
}

/** Runs a program once for each call, and takes off as many runs of a call that has no work. */
export function native(program: string, calls: readonly Arguments[], idle: Arguments): Measure {
  const idling = calls.map(() => idle);
  return () => childrenMs(program, calls) - childrenMs(program, idling);
}
