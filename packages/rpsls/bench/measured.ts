import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { timed } from '../../../bench/harness.ts';

const COMMAND = new URL('../../cli/dist/index.js', import.meta.url);

// Stands in for a terminal, so that the bar is drawn, and reports the process's use as it exits.
const PRELOAD = `
  import { writeSync } from 'node:fs';
  let bars = 0;
  process.stderr.isTTY = true;
  process.stderr.write = (text) => { bars += String(text).includes('%'); return true; };
  process.on('exit', () => writeSync(1, JSON.stringify({ bars, ...process.resourceUsage() })));`;

export interface Measured {
  readonly printed: string;
  /** The whole process, start-up included. */
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly megabytes: number;
  /** How many times the progress bar was drawn. */
  readonly bars: number;
}

/** Runs `games rpsls tournament` as a user would. */
export function runCommand(...args: string[]): Measured {
  if (!existsSync(COMMAND)) throw new Error('build the games command first: npm run build');
  const preload = `data:text/javascript,${encodeURIComponent(PRELOAD)}`;
  const all = ['--import', preload, fileURLToPath(COMMAND), 'rpsls', 'tournament', ...args];
  const { result, ms } = timed(() => execFileSync(process.execPath, all, { encoding: 'utf8' }));
  const cut = result.lastIndexOf('\n') + 1;
  const usage: NodeJS.ResourceUsage & { bars: number } = JSON.parse(result.slice(cut));
  return {
    printed: result.slice(0, cut),
    seconds: ms / 1000,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: (usage.maxRSS * 1024) / 1e6,
    bars: usage.bars,
  };
}
