import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = process.cwd();

// The settings of the npm script that runs these tests are not a user's.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle)_|npm_config_local_prefix|INIT_CWD|NODE_ENV)/.test(name),
  ),
);

/** The standard output of a program that must succeed. */
export function run(cwd: string, program: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env,
    encoding: 'utf8',
  });
  if (status === 0) return stdout;
  throw new Error(`${program} ${args.join(' ')} failed:\n${stdout}\n${stderr}`, { cause: error });
}

export const readManifest = (folder: string) =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

export const tool = (cwd: string, name: string, ...args: string[]) =>
  run(cwd, join(ROOT, 'node_modules/.bin', name), ...args);

export const pnpm = (cwd: string, ...args: string[]) =>
  run(cwd, 'npx', '--yes', readManifest(ROOT).packageManager, ...args);

export function npmInstall(project: string, ...sources: string[]) {
  run(project, 'npm', 'init', '--yes');
  run(project, 'npm', 'install', '--no-audit', '--no-fund', ...sources);
}

/** Makes `folder` a fresh repository of the working tree, uncommitted changes included. */
export function copyRepository(folder: string) {
  const listed = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of listed.split('\0').filter((file) => existsSync(file))) {
    cpSync(file, join(folder, file));
  }
  run(folder, 'git', 'init', '--initial-branch=main');
  run(folder, 'git', 'add', '.');
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  run(folder, 'git', ...author, '-c', 'commit.gpgsign=false', 'commit', '-m', 'Copy');
}
