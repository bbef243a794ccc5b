import { startThread, type Thread } from '@games/core/node';
import source from './answers.worker.ts?worker-source';
import type { Parcel, Reply } from './parcel.ts';

/** Worker threads that share out parcels. */
export interface Crew {
  call(parcel: Parcel): Promise<Reply>;
  close(): Promise<void>;
}

// A worker's garbage dies young, and V8 would let it pile up to 48 MB a thread. A low ceiling
// also makes it collect the rest sooner.
const LIMITS = { maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 256 };

/** Starts a thread only when all the others are busy. */
export function createCrew(most: number): Crew {
  const members: { thread: Thread<Parcel, Reply>; load: number }[] = [];
  return {
    async call(parcel): Promise<Reply> {
      if (members.length < most && members.every(({ load }) => load > 0)) {
        members.push({ thread: startThread(source, LIMITS), load: 0 });
      }
      const member = members.reduce((best, other) => (other.load < best.load ? other : best));
      member.load++;
      const reply = await member.thread.call(parcel);
      member.load--;
      return reply;
    },
    async close(): Promise<void> {
      await Promise.all(members.map(({ thread }) => thread.close()));
    },
  };
}
