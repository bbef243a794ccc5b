import type { Task } from '@games/core';
import type { CompareNames } from '../names.ts';
import type { ContestMatch } from './types.ts';

/** What orders entrants with equal points, in the order in which they are tried. */
export type TieBreak = 'head-to-head' | 'throw-difference' | 'throws-won' | 'name';

/** One line of the table of a round robin. */
export interface Standing {
  /** The place, counted from 1. No two entrants share one. */
  readonly rank: number;
  /** The entrant. */
  readonly name: string;
  /** 1 for each match won, and a half for each drawn. */
  readonly points: number;
  /** Matches won. */
  readonly won: number;
  /** Matches drawn. */
  readonly drawn: number;
  /** Matches lost. */
  readonly lost: number;
  /** Throws won, in all matches. */
  readonly throwsWon: number;
  /** Throws lost, in all matches. */
  readonly throwsLost: number;
  /** What put this entrant above the next, or `null` if points did or there is no next. */
  readonly tieBreak: TieBreak | null;
}

type Line = { -readonly [Key in Exclude<keyof Standing, 'rank' | 'tieBreak'>]: Standing[Key] };

function pointsOf({ winner }: ContestMatch<string>, name: string): number {
  return winner === null ? 0.5 : Number(winner === name);
}

export function* standingsOf(
  names: readonly string[],
  matches: readonly ContestMatch<string>[],
  compare: CompareNames,
): Task<Standing[]> {
  const blank = { points: 0, won: 0, drawn: 0, lost: 0, throwsWon: 0, throwsLost: 0 };
  const lines = new Map(names.map((name): [string, Line] => [name, { name, ...blank }]));
  const lineOf = (name: string): Line => lines.get(name) as Line;
  function* eachSide(visit: (match: ContestMatch<string>, side: number) => void): Task<void> {
    for (const [index, match] of matches.entries()) {
      visit(match, 0);
      visit(match, 1);
      if (index % 2048 === 2047) yield;
    }
  }

  yield* eachSide((match, side) => {
    const line = lineOf(match.players[side]);
    const points = pointsOf(match, line.name);
    line.points += points;
    line[points === 1 ? 'won' : points === 0 ? 'lost' : 'drawn']++;
    line.throwsWon += match.score[side];
    line.throwsLost += match.score[1 - side];
  });
  const amongLevel = new Map<Line, number>();
  const headToHead = (line: Line): number => amongLevel.get(line) ?? 0;
  yield* eachSide((match, side) => {
    const line = lineOf(match.players[side]);
    if (line.points !== lineOf(match.players[1 - side]).points) return;
    amongLevel.set(line, headToHead(line) + pointsOf(match, line.name));
  });

  const measures: [TieBreak | null, (line: Line) => number][] = [
    [null, (line) => line.points],
    ['head-to-head', headToHead],
    ['throw-difference', (line) => line.throwsWon - line.throwsLost],
    ['throws-won', (line) => line.throwsWon],
  ];
  const separate = (a: Line, b: Line): [TieBreak | null, order: number] => {
    const found = measures.find(([, measure]) => measure(a) !== measure(b));
    return found ? [found[0], found[1](b) - found[1](a)] : ['name', compare(a.name, b.name)];
  };
  const sorted = [...lines.values()].sort((a, b) => separate(a, b)[1]);
  return sorted.map((line, at) => ({
    rank: at + 1,
    ...line,
    tieBreak: at + 1 < sorted.length ? separate(line, sorted[at + 1])[0] : null,
  }));
}
