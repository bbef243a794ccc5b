import {
  createRandom,
  type Move,
  type Player,
  playMatch,
  type Rules,
  type State,
  siam,
  startPosition,
} from '../dist/index.js';

export type SiamPlayer = Player<State, Move>;

/** From the side of the first player. */
export interface Tally {
  wins: number;
  draws: number;
  losses: number;
}

/** A game that lasts longer counts as a draw. */
const MAX_PLIES = 300;

/** Two to five random plies, so that no two games are alike. */
export function opening(index: number, rules?: Partial<Rules>): State {
  const random = createRandom('opening', index);
  let state = startPosition({ maxPlies: MAX_PLIES, ...rules });
  while (state.ply < 2 + (index % 4)) {
    const moves = siam.legalMoves(state);
    state = siam.play(state, moves[random.nextUint32() % moves.length]);
  }
  return state;
}

/** Plays each opening twice, once with each colour. */
export async function playGames(
  first: SiamPlayer,
  second: SiamPlayer,
  games: number,
  rules?: Partial<Rules>,
): Promise<Tally> {
  const tally: Tally = { wins: 0, draws: 0, losses: 0 };
  for (let game = 0; game < games; game++) {
    const seat = game % 2;
    const { outcome } = await playMatch(siam, {
      start: opening(game >> 1, rules),
      players: seat === 0 ? [first, second] : [second, first],
      seed: game,
    });
    const winner = outcome?.winner ?? null;
    if (winner === null) tally.draws++;
    else tally[winner === seat ? 'wins' : 'losses']++;
  }
  return tally;
}

/** A draw is half a point. */
export function percentOf({ wins, draws, losses }: Tally): number {
  return (100 * (wins + draws / 2)) / (wins + draws + losses);
}

export function describeTally({ wins, draws, losses }: Tally): string {
  return `${wins} won, ${draws} drawn, ${losses} lost`;
}
