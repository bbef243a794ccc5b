import type { Task } from '@games/core';
import type { CompareNames } from '../names.ts';
import { BYE, type Field, playRounds, secondOf, winnerOf } from './rounds.ts';
import type { Pair, TournamentMatch, TournamentResult } from './types.ts';

/** The names by number, and the pairs that they form. */
export function* listPairs(field: Field): Task<{ names: string[]; pairs: Pair[] }> {
  const names: string[] = [];
  const pairs: Pair[] = [];
  for (let slot = 0; slot < field.slots.length; slot += 2) {
    const first = field.nameOf(field.slots[slot]);
    const second = field.slots[slot + 1] === BYE ? null : field.nameOf(field.slots[slot + 1]);
    names.push(first);
    if (second !== null) names.push(second);
    pairs.push([first, second]);
    if (pairs.length % 1024 === 0) yield;
  }
  return { names, pairs };
}

/** Plays a field and spells the result out as objects. */
export function* playField<S extends string>(
  field: Field<S>,
  tieBreak: CompareNames,
): Task<TournamentResult<S>> {
  const levels = yield* playRounds(field, tieBreak);
  const { names, pairs } = yield* listPairs(field);
  const signOf = (player: number, round: number): S =>
    field.table.signs[field.signs.get(player, round)];
  const matches: TournamentMatch<S>[] = [];
  for (let round = 0; round < levels.length - 1; round++) {
    const winners = levels[round + 1];
    for (let match = 0; match < winners.length; match++) {
      const first = levels[round][2 * match];
      const second = secondOf(levels[round], match);
      if (second === BYE) continue;
      matches.push({
        round,
        winner: names[winners[match]],
        players: [names[first], names[second]],
        signs: [signOf(first, round), signOf(second, round)],
      });
      if (matches.length % 2048 === 0) yield;
    }
  }
  return { winner: winnerOf(field, levels), matches, pairs, warnings: field.warnings };
}
