import { expect, test } from 'vitest';
import { errorOf } from '../../../test/support/errors.ts';
import { tempFolder } from '../../../test/support/folders.ts';
import * as main from '../src/index.ts';
import * as node from '../src/node.ts';
import { EXAMPLE } from './reference.ts';

const ODD = [
  undefined,
  null,
  Number.NaN,
  -1,
  1.5,
  1e300,
  '',
  '3',
  '__proto__',
  true,
  1n,
  Symbol('x'),
];
ODD.push([], Array(2), {}, Object.create(null), () => {});

/** Copies of a value with one part, at any depth, replaced by something odd. */
function* damaged(value) {
  yield* ODD;
  if (typeof value !== 'object' || value === null || value instanceof AbortSignal) return;
  for (const key of Object.keys(value).slice(0, Array.isArray(value) ? 3 : 10)) {
    for (const part of damaged(value[key])) {
      yield Object.freeze(Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: part }));
    }
  }
}

const rules = structuredClone(main.RPS);
const tournament = main.generateTournament({ players: 3, seed: 1, rules });
const result = main.playTournament(tournament, { rules });
const bracket = main.createBracket(result);
const compare = main.compareNames;
const waiting = { signal: new AbortController().signal, onProgress() {} };
const series = { bestOf: 3, maxThrows: 5, seed: 1, rules };
const players = [
  { name: 'a', signs: ['rock'] },
  { name: 'b', bot: 'cycle' },
  { name: 'c', bot: { next: () => 'rock', observe() {} } },
];

const CALLS = {
  compareNames: ['a', 'b'],
  createBot: ['biased', { seed: 1, rules, weights: { rock: 1 } }],
  createBracket: [
    { ...result, matches: result.matches.map((match) => ({ score: [1, 0], ...match })) },
  ],
  defineRules: [rules],
  drawBracket: [bracket],
  drawBracketSvg: [bracket],
  duel: ['rock', 'paper', { rules }],
  formatMatches: [result.matches, { escapeFormulas: true }],
  formatTournament: [tournament, { escapeFormulas: true }],
  generateTournament: [{ players: 3, seed: 1, rules }],
  isGameError: [null],
  parseSign: ['rock', { rules }],
  parseTournament: [EXAMPLE, { rules: main.RPSLS }],
  playCsv: [EXAMPLE, { compare }],
  playCsvAsync: [EXAMPLE, waiting],
  playKnockout: [players, { ...series, seeding: 'shuffle', compare }],
  playKnockoutAsync: [players, waiting],
  playRoundRobin: [players, { ...series, compare }],
  playRoundRobinAsync: [players, waiting],
  playSeries: [['rock'], 'random', series],
  playSeriesAsync: [['rock'], 'random', { throws: 3, ...waiting }],
  playTournament: [tournament, { rules, compare }],
  playTournamentAsync: [tournament, waiting],
  seedPairs: [['a', 'b', 'c']],
  shufflePairs: [['a', 'b', 'c'], { seed: 1 }],
  generateFolder: ['made', { players: 3, seed: 1, overwrite: true, ...waiting }],
  playFolder: ['.', { mode: 11, threads: 1, compare, escapeFormulas: true, ...waiting }],
  playFolders: [['.'], { onResult() {} }],
  previewFolder: ['.', { compare, ...waiting }],
};

const functions = Object.entries({ ...main, ...node }).filter(([, it]) => typeof it === 'function');

test.for(functions)(
  '%s gives an answer or a GameError, whatever it is given',
  async ([name, call]) => {
    const home = process.cwd();
    process.chdir(tempFolder({ 'round_0.csv': EXAMPLE.pairs, 'players_infos.csv': EXAMPLE.signs }));
    try {
      await call(...CALLS[name]);
      for (const args of [...damaged(CALLS[name])].slice(ODD.length)) {
        try {
          const answer = await call(...args);
          if (answer?.ok !== false)
            expect(JSON.stringify(answer)).not.toMatch(/undefined|NaN|\[object/i);
        } catch (error) {
          if (!main.isGameError(error) || name.startsWith('parse')) throw error;
        }
      }
    } finally {
      process.chdir(home);
    }
  },
);

test.for([
  ['pairs', () => main.playTournament({ pairs: Array(524_289), signs: [] })],
  ['signs', () => main.playTournament({ pairs: [['a', 'b']], signs: Array(4_194_305) })],
  ['entrants', () => main.seedPairs(Array(1_048_577))],
  ['pairs', () => main.createBracket({ pairs: Array(131_073) })],
  ['players', () => main.generateTournament({ players: 131_073 })],
  ['signs', () => main.defineRules({ signs: Array(257) })],
  [
    'characters',
    () =>
      main.drawBracket(
        main.createBracket({
          pairs: main.seedPairs(
            Array.from({ length: 300 }, (_, at) => String(at).padEnd(at ? 0 : 500_000, 'x')),
          ),
        }),
      ),
  ],
])('too many %s are refused', ([what, call]) => {
  const { code, message } = errorOf(call);
  expect([code, message]).toEqual(['limit-exceeded', expect.stringContaining(what)]);
});
