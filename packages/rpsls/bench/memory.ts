import { equal } from 'node:assert/strict';
import { BracketsManager } from 'brackets-manager';
import { InMemoryDatabase } from 'brackets-memory-db';
import type { Bench } from '../../../bench/harness.ts';
import { duel, generateTournament, playTournament, type Tournament } from '../dist/index.js';

/** The same tournament, with the peer keeping the bracket. */
async function playWithManager({ pairs, signs }: Tournament): Promise<string> {
  const manager = new BracketsManager(new InMemoryDatabase());
  const names = pairs.flat() as string[];
  await manager.create.stage({
    name: 'Cup',
    tournamentId: 0,
    type: 'single_elimination',
    seeding: names,
    settings: { seedOrdering: ['natural'] },
  });
  const shown = new Map(signs.map(({ name, round, sign }) => [`${round} ${name}`, sign]));
  let winner = '';
  for (let round = 0; 2 ** round < names.length; round++) {
    for (const match of (await manager.storage.select('match', { round_id: round })) ?? []) {
      const [a, b] = [match.opponent1, match.opponent2].map((side) => names[Number(side?.id)]);
      const [x, y] = [a, b].map((name) => shown.get(`${round} ${name}`) ?? 'rock');
      const firstWins = x === y ? a < b : duel(x, y).winner === 0;
      winner = firstWins ? a : b;
      const side = firstWins ? 'opponent1' : 'opponent2';
      await manager.update.match({ id: match.id, [side]: { result: 'win' } });
    }
  }
  return winner;
}

export async function memory(bench: Bench): Promise<void> {
  const players = bench.quick ? 64 : 1024;
  const tournament = generateTournament({ players, seed: 'memory' });
  const { winner } = playTournament(tournament);
  const { ours, theirs } = await bench.time({
    ours: () => equal(playTournament(tournament).matches.length, players - 1),
    theirs: async () => equal(await playWithManager(tournament), winner),
  });
  const name = `playTournament, ${players.toLocaleString('en')} players`;
  bench.report({ name, value: ours, unit: 'ms', atMost: 5 });
  bench.report({
    name: `${name}, against brackets-manager`,
    value: theirs / ours,
    unit: '×',
    atLeast: 90,
    detail: `brackets-manager 1.11.1 takes ${theirs.toFixed(0)} ms`,
  });
}
