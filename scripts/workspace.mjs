// Installs and builds when the inputs have changed. It runs before any dependency is there.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** @type {import('node:child_process').StdioOptions} Set-up leaves stdin and stdout to the command. */
const TO_STDERR = ['ignore', 2, 2];
const PACKAGES = readdirSync(join(ROOT, 'packages'))
  .map((name) => join('packages', name))
  .filter((folder) => existsSync(join(ROOT, folder, 'package.json')));

/** @param {string} path @returns {string} */
function readIfThere(path) {
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}

/**
 * Runs a program in the repository's root, and exits with its status if it fails.
 *
 * @param {string} program
 * @param {readonly string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function run(program, args, options) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) console.error(`cannot run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs the pnpm that package.json names, which need not be installed.
 *
 * @param {readonly string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function pnpm(args, options) {
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  // What npm passes down about its own job must not steer the one that we start.
  const inherited = /^npm_config_(global|prefix|dry_run|omit|loglevel|call|package)$/i;
  const env = Object.entries(process.env).filter(([name]) => !inherited.test(name));
  run('npx', ['--yes', packageManager, ...args], {
    env: { ...Object.fromEntries(env), npm_config_loglevel: 'warn' },
    shell: process.platform === 'win32',
    ...options,
  });
}

/** @param {string} folder @returns {string[]} */
function filesBelow(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesBelow(join(folder, entry.name)) : [join(folder, entry.name)],
  );
}

/** @param {number} pid @returns {boolean} */
function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/**
 * Two commands in one pipeline must not install or build over each other.
 *
 * @param {() => void} work
 * @returns {Promise<void>}
 */
async function alone(work) {
  const lock = join(ROOT, '.cache', 'set-up.lock');
  mkdirSync(join(ROOT, '.cache'), { recursive: true });
  for (let waits = 0; ; waits++) {
    try {
      writeFileSync(lock, String(process.pid), { flag: 'wx' });
      break;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EEXIST') throw error;
    }
    if (waits === 5) console.error(`Waiting for the set-up that holds ${relative(ROOT, lock)}`);
    await sleep(200);
    const holder = Number(readIfThere(lock));
    if (holder === 0 || !isRunning(holder)) rmSync(lock, { force: true });
  }
  try {
    work();
  } finally {
    rmSync(lock, { force: true });
  }
}

/**
 * @param {string} step
 * @param {{ inputs: string[], outputs: string[] }} files
 * @param {() => void} work
 * @returns {Promise<void>}
 */
async function whenStale(step, { inputs, outputs }, work) {
  const hash = createHash('sha256');
  for (const path of inputs.sort()) hash.update(`${path}\0${readIfThere(join(ROOT, path))}\0`);
  const digest = hash.digest('hex');
  const stamp = join(ROOT, 'node_modules', `.games-${step}`);
  const isFresh = () =>
    readIfThere(stamp) === digest && outputs.every((path) => existsSync(join(ROOT, path)));
  if (isFresh()) return;
  await alone(() => {
    if (isFresh()) return;
    console.error(`${step}…`);
    rmSync(stamp, { force: true });
    work();
    writeFileSync(stamp, digest);
  });
}

const MANIFESTS = ['.', 'docs/playground', ...PACKAGES].map((at) => join(at, 'package.json'));

/** @returns {Promise<void>} */
export function install() {
  const inputs = ['pnpm-lock.yaml', 'pnpm-workspace.yaml', ...MANIFESTS];
  const outputs = PACKAGES.filter((at) => !at.endsWith('core')).map((at) => `${at}/node_modules`);
  return whenStale('installing', { inputs, outputs }, () =>
    pnpm(['install', '--frozen-lockfile', '--prod=false'], { stdio: TO_STDERR }),
  );
}

/** @returns {Promise<void>} */
export async function build() {
  await install();
  const inputs = [
    ...['pnpm-lock.yaml', 'tsconfig.base.json', ...MANIFESTS, ...filesBelow('scripts')],
    ...PACKAGES.flatMap((at) => [join(at, 'tsup.config.ts'), ...filesBelow(join(at, 'src'))]),
  ];
  const outputs = PACKAGES.map((at) => join(at, 'dist', 'index.js'));
  // Each package bundles the source of those that it uses, so the order does not matter.
  return whenStale('building', { inputs, outputs }, () =>
    pnpm(['--filter=./packages/*', '--no-sort', 'build'], { stdio: TO_STDERR }),
  );
}
