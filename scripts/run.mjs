// What the scripts of package.json do. Each installs and builds first, as far as it needs to.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, install, pnpm, ROOT, run } from './workspace.mjs';

const [script, ...args] = process.argv.slice(2);

/**
 * Runs the command of a dev dependency.
 *
 * @param {string} dependency
 * @param {readonly string[]} words
 * @param {string} [name] - Which of its commands, if it has several.
 * @returns {void}
 */
function tool(dependency, words, name) {
  const folder = join(ROOT, 'node_modules', dependency);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = typeof bin === 'string' ? bin : bin[name ?? Object.keys(bin)[0]];
  run(process.execPath, [join(folder, file), ...words]);
}

/** @type {Record<string, () => Promise<void>>} */
const SCRIPTS = {
  async start() {
    await build();
    const command = join(ROOT, 'packages/cli/dist/index.js');
    process.chdir(process.env.INIT_CWD ?? '.');
    // In this process, so that signals and the exit status are the command's own.
    process.argv = [process.argv[0], command, ...(args.length > 0 ? args : ['examples'])];
    await import(pathToFileURL(command).href);
  },
  build,
  async prepare() {
    // Needed when npm installs from a git URL. Our own `pnpm install` fires it too.
    if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) await build();
  },
  async test() {
    await install();
    tool('vitest', ['run', ...args]);
  },
  async fuzz() {
    await install();
    process.env.FUZZ_RUNS ??= '1000000';
    tool('vitest', ['run', '--testTimeout=0', ...(args.length > 0 ? args : ['fuzz'])]);
  },
  async lint() {
    await install();
    tool('@biomejs/biome', ['check', '--error-on-warnings', ...args]);
  },
  async typecheck() {
    // The benchmarks import the built packages.
    await build();
    for (const project of ['.', 'bench', 'docs/playground']) {
      tool('typescript', ['-p', project], 'tsc');
    }
  },
  async bench() {
    await build();
    tool('tsx', ['bench/run.ts', ...args]);
  },
  async api() {
    await build();
    tool('tsx', ['scripts/api-reports.ts', ...args]);
  },
  async docs() {
    await install();
    tool('typedoc', []);
    tool('vite', ['build', 'docs/playground']);
  },
  async 'docs:serve'() {
    if (!existsSync(join(ROOT, 'site/index.html'))) await SCRIPTS.docs();
    tool('tsx', ['scripts/serve.ts', ...args]);
  },
  async 'test:browser'() {
    await SCRIPTS.docs();
    tool('vitest', ['run', '--config', 'docs/playground/vitest.config.ts', ...args]);
  },
  async 'test:install'() {
    await build();
    tool('vitest', ['run', '--config', 'test/install/vitest.config.ts', ...args]);
  },
  async changeset() {
    await install();
    tool('@changesets/cli', args);
  },
  async 'release:version'() {
    await install();
    tool('@changesets/cli', ['version']);
  },
  async 'release:publish'() {
    await build();
    // Through pnpm, which changesets calls to replace `workspace:*` with versions.
    pnpm(['exec', 'changeset', 'publish']);
  },
};

await SCRIPTS[script]();
