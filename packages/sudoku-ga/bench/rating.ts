// Compares `rate` with the Sukaku Explainer ratings of the Sudoku Exchange puzzle bank,
// github.com/grantm/sudoku-exchange-puzzle-bank.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Bench, type Benchmarks, mean, timed } from '../../../bench/harness.ts';
import { DIFFICULTIES, formatGrid, generatePuzzle, hint, rate } from '../dist/index.js';

const FILES = ['easy', 'medium', 'hard', 'diabolical'];
/**
 * The top of each difficulty on the Explainer's scale, by its techniques: naked single 2.3,
 * claiming 2.8, naked triple 3.6, XYZ-Wing 4.4.
 */
const BAND_TOPS = [2.3, 2.8, 3.6, 4.4, Infinity];

interface Rated {
  /** The Explainer's rating. */
  readonly theirs: number;
  /** An index into DIFFICULTIES. */
  readonly ours: number;
}

/** A file is sorted by a hash of each puzzle, so its first lines are a random sample. */
function rateFile(path: string, most: number): Rated[] {
  const lines = readFileSync(path, 'utf8').trim().split('\n', most);
  return lines.map((line) => {
    const [, puzzle, theirs] = line.trim().split(/\s+/);
    const { status, difficulty } = rate(puzzle);
    if (difficulty === null) throw new Error(`${puzzle} has one solution, but is ${status}`);
    return { theirs: Number(theirs), ours: DIFFICULTIES.indexOf(difficulty) };
  });
}

/** Spearman's correlation. Ties share their mean rank. */
function rankCorrelation(rated: readonly Rated[]): number {
  const [a, b] = (['theirs', 'ours'] as const).map((side) => {
    const sorted = rated.map((one) => one[side]).sort((x, y) => x - y);
    const rank = (value: number): number => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2;
    return rated.map((one) => rank(one[side]) - (rated.length - 1) / 2);
  });
  const dot = (x: number[], y: number[]): number => mean(x.map((value, at) => value * y[at]));
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

function reportBands(bench: Bench, rated: readonly Rated[]): void {
  const same: number[] = [];
  const near: number[] = [];
  for (const [band, top] of BAND_TOPS.entries()) {
    const bottom = BAND_TOPS[band - 1] ?? 0;
    const members = rated.filter(({ theirs }) => theirs > bottom && theirs <= top);
    const shareOf = (level: number): number =>
      (100 * members.filter(({ ours }) => ours === level).length) / members.length;
    const shares = DIFFICULTIES.map((name, level) => `${name} ${shareOf(level).toFixed(1)}%`);
    same.push(shareOf(band));
    near.push(shareOf(band - 1) + shareOf(band) + shareOf(band + 1));
    const range = top === Infinity ? `above ${bottom}` : `above ${bottom}, up to ${top}`;
    bench.report({
      name: `rate, bank puzzles rated ${range}, that are ${DIFFICULTIES[band]}`,
      value: shareOf(band),
      unit: '%',
      detail: `of ${members.length}: ${shares.join(', ')}`,
    });
  }
  bench.report({
    name: 'rate, same band as the bank, mean of the five bands',
    value: mean(same),
    unit: '%',
    detail: `${mean(near).toFixed(1)}% within one band`,
  });
}

function compare(bench: Bench, folder: string): void {
  const files = FILES.map((name) =>
    rateFile(join(folder, `${name}.txt`), bench.quick ? 50 : 10_000),
  );
  reportBands(bench, files.flat());
  const each = Math.min(1000, ...files.map((file) => file.length));
  bench.report({
    name: 'rate, rank correlation with the bank',
    value: rankCorrelation(files.flatMap((file) => file.slice(0, each))),
    unit: 'ρ',
    detail: `the first ${each} puzzles of each file`,
  });
}

function speed(bench: Bench): void {
  const made = Array.from({ length: bench.quick ? 10 : 2000 }, (_, seed) =>
    generatePuzzle({ seed }),
  );
  const texts = made.map(({ puzzle }) => formatGrid(puzzle));
  const rating = timed(() => texts.map((text) => rate(text)));
  const hinting = timed(() => texts.map((text) => hint(text)));
  for (const [at, { difficulty, solution }] of made.entries()) {
    const step = hinting.result[at];
    const isTrue = ({ cell, digit }: { cell: number; digit: number }): boolean =>
      solution.cells[cell] === digit;
    const isSound =
      step.status === 'found'
        ? step.places.every(isTrue) && !step.removes.some(isTrue)
        : difficulty === 'extreme';
    if (!isSound || rating.result[at].difficulty !== difficulty) {
      throw new Error(`${texts[at]} has a wrong hint or rating`);
    }
  }
  bench.report({ name: 'rate, minimal 9×9, mean', value: rating.ms / made.length, unit: 'ms' });
  bench.report({ name: 'hint, minimal 9×9, mean', value: hinting.ms / made.length, unit: 'ms' });
}

const benchmarks: Benchmarks = {
  rating(bench) {
    speed(bench);
    const folder = bench.peer('puzzle-bank');
    if (folder !== undefined) compare(bench, folder);
  },
};

export default benchmarks;
