import { gameError } from '../src/errors.ts';
import { serveThread } from '../src/node/index.ts';

serveThread((request) => {
  if (request === 'refuse') throw gameError('bad-syntax', 'no', { line: 2 });
  if (request === 'crash') throw new TypeError('a bug');
  if (request === 'exit') process.exit(3);
  return request * 2;
});
