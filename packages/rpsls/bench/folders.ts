import { equal, ok } from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Bench, median, timed } from '../../../bench/harness.ts';
import { generateFolder, MODES, playFolder, playFolders } from '../dist/node.js';
import { checkMatches } from './check.ts';
import { type Measured, runCommand } from './measured.ts';

let root: string | undefined;

/** A new folder, which is removed when the benchmark ends. */
function scratch(): string {
  if (root === undefined) {
    const made = mkdtempSync(join(tmpdir(), 'games-bench-'));
    process.on('exit', () => rmSync(made, { recursive: true, force: true }));
    root = made;
  }
  return mkdtempSync(join(root, 'cup-'));
}

async function generate(power: number, seed: number = 0): Promise<string> {
  return (await generateFolder(scratch(), { players: 2 ** power, seed })).folder;
}

const matchesOf = (folder: string): string => readFileSync(join(folder, 'matches.csv'), 'utf8');
const megabytesOf = (folder: string): number =>
  statSync(join(folder, 'players_infos.csv')).size / 1e6;

/** `--peer sheldon=<a checkout of g-cqd/efrei-py-sheldon>`. Both are timed as whole processes. */
export async function python(bench: Bench): Promise<void> {
  const power = bench.quick ? 10 : 17;
  const folder = await generate(power);
  const runs = Array.from({ length: bench.quick ? 1 : 5 }, () => runCommand(folder));
  const { printed } = runs[0];
  equal(printed, `TOURNAMENT WINNER : ${await checkMatches(folder)}\n`);
  const seconds = median(runs.map((run) => run.seconds));
  const name = `2^${power} players (${megabytesOf(folder).toFixed(0)} MB), read, play, write`;
  const cpu = median(runs.map((run) => run.cpuSeconds)).toFixed(2);
  bench.report({ name, value: seconds, unit: 's', atMost: 1, detail: `${cpu} s of CPU` });

  const peer = bench.peer('sheldon');
  if (peer === undefined) return;
  const ours = matchesOf(folder);
  rmSync(join(folder, 'matches.csv'));
  const { result, ms } = timed(() =>
    execFileSync('python3', [join(peer, 'code.py')], { cwd: folder, encoding: 'utf8' }),
  );
  equal(result, printed);
  // It ends its lines in LF, and its last line in nothing.
  ok(`${matchesOf(folder).replace(/\r?\n/g, '\r\n')}\r\n` === ours, 'the two matches.csv differ');
  bench.report({
    name: `${name}, against the Python program`,
    value: ms / 1000 / seconds,
    unit: '×',
    atLeast: 30,
    detail: `efrei-py-sheldon takes ${(ms / 1000).toFixed(1)} s`,
  });
}

export async function large(bench: Bench): Promise<void> {
  const powers = bench.quick ? [10, 13] : [14, 17, 20];
  const folders = await Promise.all(powers.map((power) => generate(power)));
  // A cold start would slow the smallest size down, and so flatter the ratio.
  for (let run = 0; run < 5; run++) await playFolder(folders[0]);
  const jobs = Object.fromEntries(folders.map((folder) => [folder, () => playFolder(folder)]));
  const times = await bench.time(jobs, { rounds: 3, warmup: false });
  const costs = folders.map((folder) => times[folder] / megabytesOf(folder));
  const folder = folders[folders.length - 1];
  const [first, last] = [powers[0], powers[powers.length - 1]];
  bench.report({
    name: `time for each MB, 2^${last} players against 2^${first}`,
    value: costs[costs.length - 1] / costs[0],
    unit: '× the time',
    atMost: 1.5,
    detail: powers.map((power, at) => `2^${power}: ${costs[at].toFixed(1)} ms`).join(', '),
  });

  rmSync(join(folder, 'matches.csv'));
  const { printed, seconds, cpuSeconds, megabytes, bars } = runCommand(folder);
  equal(printed, `TOURNAMENT WINNER : ${await checkMatches(folder)}\n`);
  ok(bench.quick || bars > 1, 'no progress bar was drawn');
  const name = `2^${last} players (${megabytesOf(folder).toFixed(0)} MB), with a progress bar`;
  const detail = `${cpuSeconds.toFixed(1)} s of CPU`;
  bench.report({ name, value: seconds, unit: 's', atMost: 8, detail });
  bench.report({ name: `${name}, peak memory`, value: megabytes, unit: 'MB', atMost: 500 });
}

/** Which modes ever pay off, and whether the one that is chosen is the fastest. */
export async function modes(bench: Bench): Promise<void> {
  const loads = bench.quick
    ? [[2, 4]]
    : [
        [12, 6],
        [1, 17],
        [4, 14],
        [2, 17],
      ];
  for (const [count, power] of loads) {
    const folders = await Promise.all(
      Array.from({ length: count }, (_, at) => generate(power, at)),
    );
    const [first] = await playFolders(folders);
    ok(first.ok);
    for (const folder of folders) await checkMatches(folder);
    const expected = folders.map(matchesOf);
    const times = MODES.map((): Measured[] => []);
    for (let round = 0; round < (bench.quick ? 1 : 3); round++) {
      for (const mode of MODES.keys()) {
        for (const folder of folders) rmSync(join(folder, 'matches.csv'));
        times[mode].push(runCommand(...folders, '--mode', String(mode)));
        ok(
          folders.every((folder, at) => matchesOf(folder) === expected[at]),
          `mode ${mode} differs`,
        );
      }
    }
    const [medians, cpu] = (['seconds', 'cpuSeconds'] as const).map((clock) =>
      times.map((runs) => Math.round(1000 * median(runs.map((run) => run[clock])))),
    );
    bench.report({
      name: `${count} × 2^${power} players, the chosen mode (${first.value.mode}) against the fastest`,
      value: medians[first.value.mode] / Math.min(...medians),
      unit: '× the time',
      detail: `modes 0 to 11: ${medians.join(', ')} ms; CPU ${cpu.join(', ')} ms`,
    });
  }
}

/** The Python program's own test folders, in every mode. */
export async function samples(bench: Bench): Promise<void> {
  const data = bench.data('rpsls');
  if (data === undefined) return bench.skip('the sample folders: give --data');
  const names = readdirSync(data).filter((name) => name.startsWith('test_'));
  const stored = (name: string, file: string): Buffer => readFileSync(join(data, name, file));
  const copies = scratch();
  let same = 0;
  for (const mode of MODES.keys()) {
    const folders = names.map((name) => {
      const folder = join(copies, `${mode}-${name}`);
      mkdirSync(folder);
      for (const file of ['round_0.csv', 'players_infos.csv']) {
        writeFileSync(join(folder, file), stored(name, file));
      }
      return folder;
    });
    for (const [at, result] of (await playFolders(folders, { mode })).entries()) {
      ok(result.ok, `${names[at]} fails in mode ${mode}`);
      equal(
        `TOURNAMENT WINNER : ${result.value.winner}\n`,
        String(stored(names[at], 'stdout.txt')),
      );
      equal(matchesOf(folders[at]), String(stored(names[at], 'matches.expected.csv')));
      same++;
    }
  }
  const name = `${names.length} sample folders in 12 modes, with the expected bytes`;
  bench.report({ name, value: same, unit: 'runs' });
}
