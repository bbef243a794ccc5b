import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { program } from 'commander';
import type { Benchmarks, Entry, Settings } from './harness.ts';
import { formatTable, type Row, verdict } from './table.ts';

const fromUser = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path);

function existing(path: string): string {
  if (!existsSync(fromUser(path))) program.error(`there is no such file or folder: ${path}`);
  return fromUser(path);
}

function addPeer(text: string, peers: Record<string, string>): Record<string, string> {
  const [, name, path] = /^([^=]+)=(.+)$/.exec(text) ?? program.error(`${text} is not name=path`);
  return { ...peers, [name]: existing(path) };
}

program
  .name('npm run bench --')
  .argument('[filters...]', 'run only the benchmarks whose package/name contains one of these')
  .option('--data <folder>', 'the third-party puzzles and tournaments', existing)
  .option('--peer <name=path>', 'a peer that is not on npm; may be repeated', addPeer, {})
  .option('--quick', 'small inputs and one round: checks the answers, not the targets')
  .option('--json', 'print JSON instead of the table')
  .option('--out <file>', 'where the JSON is written as well', 'bench-results.json')
  .option('--strict', 'exit with status 1 if a target is missed')
  .parse();
const options = program.opts();
const settings: Settings = { quick: !!options.quick, data: options.data, peers: options.peer };
const filters = program.args.length > 0 ? program.args : [''];

const packages = new URL('../packages/', import.meta.url);
const suites = [
  ...readdirSync(packages).map((name) => [name, new URL(`${name}/bench/index.ts`, packages)]),
  ['product', new URL('./product.ts', import.meta.url)],
] as [string, URL][];

const rows: Row[] = [];
const skipped = new Set<string>();
const failed: string[] = [];
for (const [owner, suite] of suites.filter(([, suite]) => existsSync(suite))) {
  // A filter such as "nim/period" spares loading the other packages.
  if (filters.every((part) => part.includes('/') && !owner.endsWith(part.split('/')[0]))) continue;
  const benchmarks: Benchmarks = (await import(suite.href)).default;
  for (const name of Object.keys(benchmarks)) {
    const benchmark = `${owner}/${name}`;
    if (!filters.some((part) => benchmark.includes(part))) continue;
    console.error(`running ${benchmark}`);
    const args = [suite.href, name, JSON.stringify(settings)];
    const child = fork(new URL('./child.ts', import.meta.url), args, { stdio: [0, 2, 2, 'ipc'] });
    child.on('message', (entry: Entry) => {
      if ('skipped' in entry) skipped.add(`${benchmark}: ${entry.skipped}`);
      else rows.push({ benchmark, ...entry, met: settings.quick ? null : verdict(entry) });
    });
    const [status] = await once(child, 'close');
    if (status !== 0) failed.push(benchmark);
  }
}
if (rows.length + skipped.size + failed.length === 0) program.error('no benchmark matches');

const machine = `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`;
const json = JSON.stringify({ machine, figures: rows, skipped: [...skipped], failed }, null, 2);
writeFileSync(fromUser(options.out), `${json}\n`);
if (options.json) console.log(json);
else {
  console.log(`${machine}\n\n${formatTable(rows)}\n`);
  for (const what of skipped) console.log(`skipped ${what}`);
  for (const what of failed) console.log(`FAILED ${what}`);
}
const missed = options.strict && rows.some((row) => row.met === false);
process.exitCode = failed.length > 0 || missed ? 1 : 0;
