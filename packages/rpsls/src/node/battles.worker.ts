import { serveThread } from '@games/core/node';
import { fight } from '../tournament/battles.ts';
import type { Battles } from './battle-pool.ts';

serveThread(
  (battles: Battles) => fight(battles, battles.shown),
  (outcomes) => [outcomes.buffer as ArrayBuffer],
);
