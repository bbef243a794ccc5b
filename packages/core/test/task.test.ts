import { expect, test } from 'vitest';
import { runTask, runTaskAsync } from '../src/index.ts';

function* count(last: number, onEnd = () => {}) {
  try {
    for (let n = 0; n < last; n++) yield n % 2 === 0 ? n : undefined;
    return 'done';
  } finally {
    onEnd();
  }
}

test('both drivers give the result, and only reports reach onProgress', async () => {
  const seen = [];
  expect(runTask(count(5))).toBe('done');
  expect(await runTaskAsync(count(5), { onProgress: (n) => seen.push(n) })).toBe('done');
  expect(seen).toEqual([0, 2, 4]);
});

test('a timer can stop endless work, which gets to clean up', async () => {
  const stop = new AbortController();
  let ended = false;
  setTimeout(() => stop.abort('enough'), 5);
  const task = count(Infinity, () => {
    ended = true;
  });
  await expect(runTaskAsync(task, { signal: stop.signal })).rejects.toBe('enough');
  expect(ended).toBe(true);
});

test('a signal that is aborted already starts nothing', async () => {
  const seen = [];
  const options = { signal: AbortSignal.abort('no'), onProgress: (n) => seen.push(n) };
  await expect(runTaskAsync(count(5), options)).rejects.toBe('no');
  expect(seen).toEqual([]);
});

test('an exception in onProgress stops the work', async () => {
  const onProgress = () => JSON.parse('{');
  await expect(runTaskAsync(count(Infinity), { onProgress })).rejects.toThrow(SyntaxError);
});

test.for([
  [count, undefined, 'bad-argument'],
  [count(1), { signal: new AbortController() }, 'bad-argument'],
  [count(1), { onProgress: 1 }, 'bad-argument'],
  [count(1), { onprogress: () => {} }, 'unknown-option'],
])('bad arguments reject (%#)', async ([task, options, code]) => {
  await expect(runTaskAsync(task, options)).rejects.toMatchObject({ code });
});
