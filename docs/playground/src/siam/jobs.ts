import {
  type Analysis,
  createPlayer,
  createRandom,
  type Level,
  type Move,
  type State,
} from '@games/siam';
import { freshSeed } from '../shell/link.ts';
import type { JobContext } from '../work/protocol.ts';

export async function siamMove(
  { state, level, seconds }: { state: State; level: Level; seconds: number },
  { signal, onProgress }: JobContext<Analysis>,
): Promise<Move> {
  const player = createPlayer(level, { timeLimitMs: 1000 * seconds, onProgress });
  return player(state, createRandom(freshSeed()), signal);
}
