import { execFileSync } from 'node:child_process';

/** Its sparse-space methods. Which is fastest depends on the game. */
const METHODS = ['rc', 'rcs', 'rc2', 'rc2s'];
const MS_PER_UNIT: Readonly<Record<string, number>> = { ns: 1e-6, µs: 1e-3, ms: 1, s: 1000 };

/** The 32-bit Fletcher sum that `ogsolve` prints, with both halves taken modulo 2^16. */
function checksum(values: Int32Array): number {
  let low = 0;
  let high = 0;
  for (const value of values) {
    low = (low + value) & 0xffff;
    high = (high + low) & 0xffff;
  }
  return high * 0x1_0000 + low;
}

/** The time that `ogsolve` reports for its fastest method. Throws if its values are not ours. */
export function timeOgs(
  program: string,
  code: string,
  ours: Int32Array,
): { method: string; ms: number } {
  const runs = METHODS.map((method) => {
    const args = [code, '-n', String(ours.length - 1), '-m', method];
    const output = execFileSync(program, args, { encoding: 'utf8' });
    const found = /checksum: (\w+).*calculation time: ([\d.]+)(\S+)/s.exec(output);
    if (found === null) throw new Error(`${program} did not answer as ogsolve does: ${output}`);
    if (Number.parseInt(found[1], 16) !== checksum(ours))
      throw new Error(`ogs has other values for ${code}`);
    return { method, ms: Number(found[2]) * MS_PER_UNIT[found[3]] };
  });
  return runs.reduce((best, run) => (run.ms < best.ms ? run : best));
}
