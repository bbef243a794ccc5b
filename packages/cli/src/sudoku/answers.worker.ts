import { serveThread } from '@games/core/node';
import { answer } from './answers.ts';
import { type Parcel, type Reply, unpack } from './parcel.ts';

serveThread(({ question, bytes }: Parcel): Reply => {
  const start = performance.now();
  const lines: string[] = [];
  let failed = false;
  for (const grid of unpack(bytes)) {
    const one = answer(grid, question);
    lines.push(one?.text ?? '');
    failed ||= one?.failed === true;
  }
  return { text: lines.join('\n'), failed, ms: performance.now() - start };
});
