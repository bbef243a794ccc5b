import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { examplesOf } from '../support/examples.ts';
import { tempFolder } from '../support/folders.ts';
import { hostTool, ROOT, readManifest, run, tool } from './programs.ts';
import { project, tarball } from './projects.ts';
import { USES } from './uses.ts';

const PACKAGES = readdirSync('packages');
const home = inject('home');

/** Ceilings that catch a jump in size, for a whole package and for a program that makes one call. */
const MAX_GZIPPED = {
  core: { '*': 12_000, '{ createRandom }': 2000 },
  countdown: { '*': 30_000, '{ solve }': 15_000 },
  nim: { '*': 35_000, '{ nimSum }': 2000 },
  rpsls: { '*': 48_000, '{ duel }': 2000 },
  siam: { '*': 45_000, '{ bestMove }': 32_000 },
  'sudoku-ga': { '*': 62_000, '{ solve }': 23_000 },
};

/** What a script prints as JSON. */
function node(folder: string, file: string, code: string) {
  writeFileSync(join(folder, file), code);
  return JSON.parse(run(folder, process.execPath, file));
}

const bundle = (resolveDir: string, contents: string, options = {}) =>
  buildSync({
    stdin: { contents, resolveDir },
    bundle: true,
    minify: true,
    write: false,
    platform: 'browser',
    format: 'esm',
    ...options,
  }).outputFiles[0].text;

describe.for(PACKAGES)('the tarball of %s', (name) => {
  test('holds its README, licence, types and source maps, and no tests', () => {
    const files = run(home, 'tar', '-tzf', tarball(name)).trim().replaceAll('package/', '');
    const built = ['js', 'js.map', ...(name in USES ? ['cjs', 'cjs.map', 'd.ts', 'd.cts'] : [])];
    const wanted = ['README.md', 'LICENSE', ...built.map((ending) => `dist/index.${ending}`)];
    expect(files.split('\n')).toEqual(expect.arrayContaining(wanted));
    expect(files.replace(/^(dist\/[^/\n]+|README.md|LICENSE|package.json)\n?/gm, '')).toBe('');
  });

  test('names no folder of the machine that built it', () => {
    const folder = tempFolder();
    run(folder, 'tar', '-xzf', tarball(name));
    const dist = join(folder, 'package/dist');
    const leaks = (file: string) =>
      readFileSync(join(dist, file), 'utf8').includes(`${ROOT}/packages`);
    expect(readdirSync(dist).filter(leaks)).toEqual([]);
  });

  test('passes publint', () => {
    expect(tool(home, 'publint', 'run', '--strict', tarball(name))).not.toMatch(/Errors|Warnings/);
  });

  test('passes arethetypeswrong', () => {
    expect(tool(home, 'attw', tarball(name))).toMatch(
      name in USES ? 'No problems found' : 'does not contain types',
    );
  });
});

describe.for(Object.entries(USES))('%s, installed alone', ([name, [use, answer]]) => {
  const imported = `import * as lib from '@games/${name}';`;
  const printed = `console.log(JSON.stringify(${use}));`;
  let folder: string;
  beforeAll(() => {
    folder = project(name);
  });

  test('brings no other package of ours', () => {
    expect(readdirSync(join(folder, 'node_modules/@games'))).toEqual([name]);
  });

  test('runs from ESM and from CommonJS', () => {
    expect(node(folder, 'a.mjs', imported + printed)).toEqual(answer);
    expect(node(folder, 'a.cjs', `const lib = require('@games/${name}');${printed}`)).toEqual(
      answer,
    );
  });

  test('runs in a worker', () => {
    writeFileSync(join(folder, 'worker.mjs'), imported + printed);
    const start = "new (require('node:worker_threads').Worker)('./worker.mjs');";
    expect(node(folder, 'start.cjs', start)).toEqual(answer);
  });

  test.for([
    ['node16', 'node16', 'a.mts', 'a.cts'],
    ['esnext', 'bundler', 'a.ts'],
  ])('type-checks under %s and %s', ([module, resolution, ...files]) => {
    // The expected error shows that the types are there, and are not `any`.
    const code = `${imported}\n// @ts-expect-error\nexport const wrong: symbol = ${use};\n${printed}`;
    for (const file of files) writeFileSync(join(folder, file), code);
    const flags = `--noEmit --strict --target es2022 --module ${module} --moduleResolution ${resolution}`;
    expect(tool(folder, 'tsc', ...flags.split(' '), ...files)).toBe('');
  });

  test('has a README and hover examples that need nothing else, and TypeScript 5.0 reads them', () => {
    const installed = join(folder, 'node_modules/@games', name);
    const texts = readdirSync(installed, { recursive: true, encoding: 'utf8' }).filter((file) =>
      /(\.md|\.d\.ts)$/.test(file),
    );
    const examples = texts
      .flatMap((file) => examplesOf(file, readFileSync(join(installed, file), 'utf8')))
      .filter(({ language }) => language === 'ts');
    const files = examples.map(({ file, line, code }) => {
      const saved = `${file.replace(/\W/g, '-')}-${line}.mts`;
      writeFileSync(join(folder, saved), `${code}\nexport {};`);
      return saved;
    });
    expect(files.length).toBeGreaterThan(5);
    // The examples of a `/node` entry use Node's own modules, whose types need a later TypeScript.
    writeFileSync(
      join(folder, 'node.d.ts'),
      "declare module 'node:*'; declare const process: any;",
    );
    const flags = '--noEmit --strict --target es2022 --module node16'.split(' ');
    expect(hostTool(folder, 'tsc', ...flags, 'node.d.ts', ...files)).toBe('');
  });

  test('bundles for a browser, and runs with no global of any host', () => {
    const script = bundle(folder, `${imported}report(JSON.stringify(${use}));`, { format: 'iife' });
    const reports = [];
    const report = (text: string) => reports.push(JSON.parse(text));
    runInNewContext(script, { report });
    expect(reports).toEqual([answer]);
  });

  test('has no regular expression that Safari 15.4 cannot read', () => {
    const dist = join(folder, 'node_modules/@games', name, 'dist');
    const looksBehind = (file: string) => /\(\?<[=!]/.test(readFileSync(join(dist, file), 'utf8'));
    const portable = readdirSync(dist).filter((file) => /^(?!node\.).*\.js$/.test(file));
    expect(portable.filter(looksBehind)).toEqual([]);
  });

  test.for(Object.entries(MAX_GZIPPED[name]))('%s is under %i bytes gzipped', ([names, most]) => {
    const { length } = gzipSync(bundle(folder, `export ${names} from '@games/${name}';`));
    expect(length).toBeLessThan(most);
  });

  test('brings in nothing when nothing of it is used', () => {
    expect(bundle(folder, `import '@games/${name}';`, { logLevel: 'silent' })).toBe('');
  });
});

test('two games share random sources and errors', () => {
  const code = `
    import { createRequire } from 'node:module';
    import * as nim from '@games/nim';
    const siam = createRequire(import.meta.url)('@games/siam');
    const moveWith = (random) => siam.createPlayer('random')(siam.startPosition(), random);
    const thrown = await (async () => nim.nimSum([-1]))().catch((error) => error);
    console.log(JSON.stringify({
      ours: await moveWith(siam.createRandom(7)),
      theirs: await moveWith(nim.createRandom(7)),
      recognised: siam.isGameError(thrown),
    }));`;
  const { ours, theirs, recognised } = node(project('nim', 'siam'), 'both.mjs', code);
  expect(ours).toBeDefined();
  expect([theirs, recognised]).toEqual([ours, true]);
});

test("the threads of RPSLS run from ESM, from CommonJS and from a user's bundle", () => {
  const folder = project('rpsls');
  const play = `lib.generateFolder('cup', { players: 100, seed: 1, overwrite: true })
    .then(() => Promise.all([0, 3, 11].map((mode) => lib.playFolder('cup', { mode }))))
    .then((results) => console.log(JSON.stringify(results.map(({ winner }) => winner))));`;
  const esm = `import * as lib from '@games/rpsls/node';${play}`;
  const winners = [
    ...node(folder, 'a.mjs', esm),
    ...node(folder, 'a.cjs', `const lib = require('@games/rpsls/node');${play}`),
    ...node(folder, 'b.cjs', bundle(folder, esm, { platform: 'node', format: 'cjs' })),
  ];
  expect(winners).toEqual(Array(9).fill('Player 0000038'));
});

test('the command installs alone', () => {
  const folder = project('cli');
  const games = (...args: string[]) => run(folder, 'node_modules/.bin/games', ...args);
  expect(games('--version').trim()).toBe(readManifest('packages/cli').version);
  expect(games('examples')).toContain('952 = ');
});
