// What every async twin promises.
import { describe, expect, test, vi } from 'vitest';
import { CALLS } from './calls/index.ts';
import { ENTRIES } from './support/entries.ts';

const PROMPT_MS = 50;

const twins = Object.entries(CALLS).flatMap(([entry, calls]) =>
  Object.entries(calls)
    .filter(([name]) => name.endsWith('Async'))
    .map(([name, call]) => ({
      title: `${name} of ${entry}`,
      twin: ENTRIES[entry][name],
      plain: ENTRIES[entry][name.slice(0, -'Async'.length)],
      ...call,
    })),
);

/** The options come last in every call. */
const withOptions = (args: unknown[], more: object) => [
  ...args.slice(0, -1),
  { ...(args.at(-1) as object), ...more },
];

/** Milliseconds of this process's own work, so that a busy machine cannot fail the test. */
function stopwatch() {
  const [wall, cpu] = [performance.now(), process.cpuUsage()];
  return () => Math.min(performance.now() - wall, process.cpuUsage(cpu).user / 1000);
}

/** Lets timers tick for a while, aborts, and gives the longest that anything had to wait. */
async function longestWait(start: (signal: AbortSignal) => Promise<unknown>) {
  const controller = new AbortController();
  const reason = new Error('enough');
  const waits: number[] = [];
  let waited = stopwatch();
  const timer = setInterval(() => {
    waits.push(waited());
    waited = stopwatch();
    if (waits.length === 10) controller.abort(reason);
  }, 1);
  try {
    await expect(start(controller.signal)).rejects.toBe(reason);
  } finally {
    clearInterval(timer);
  }
  return Math.max(...waits, waited());
}

describe.for(twins)('$title', ({ twin, plain, args, long, compare = (result) => result }) => {
  test('gives the answer of the plain function', async () => {
    expect(compare(await twin(...args()))).toEqual(compare(plain(...args())));
  });

  test('rejects, and does not throw, on a bad option', async () => {
    await expect(twin(...withOptions(args(), { sigmal: 1 }))).rejects.toMatchObject({
      code: 'unknown-option',
    });
  });

  test('does not start when the signal is aborted already', async () => {
    const onProgress = vi.fn();
    const signal = AbortSignal.abort('no');
    await expect(twin(...withOptions(args(), { signal, onProgress }))).rejects.toBe('no');
    expect(onProgress).not.toHaveBeenCalled();
  });

  // The retries allow for a first run that compiles, or a pause to collect garbage.
  test('lets timers run, and honours an abort promptly', { retry: 3 }, async () => {
    const input = long();
    const wait = await longestWait((signal) => twin(...withOptions(input, { signal })));
    expect(wait).toBeLessThan(PROMPT_MS);
  });

  test('reports progress as plain data, and stops when onProgress throws', async () => {
    const onProgress = (progress: unknown) => {
      expect(JSON.parse(JSON.stringify(progress))).toEqual(progress);
      throw new RangeError('seen');
    };
    await expect(twin(...withOptions(long(), { onProgress }))).rejects.toThrow(RangeError);
  });

  test('is not disturbed by other runs', async () => {
    const expected = compare(plain(...args()));
    const controller = new AbortController();
    const other = twin(...withOptions(long(), { signal: controller.signal })).catch(() => {});
    // A whole run at each report stands in for whatever may happen while this one is paused.
    let intrusions = 0;
    const onProgress = () => intrusions++ < 3 && plain(...args());
    const runs = [twin(...args()), twin(...withOptions(args(), { onProgress }))];
    const results = await Promise.all(runs);
    controller.abort();
    await other;
    expect(results.map(compare)).toEqual([expected, expected]);
  });
});

test('the timing check notices work that does not pause', async () => {
  const wait = await longestWait(async (signal) => {
    for (const busy = stopwatch(); busy() <= PROMPT_MS; );
    await new Promise((resolve) => signal.addEventListener('abort', resolve));
    signal.throwIfAborted();
  });
  expect(wait).toBeGreaterThan(PROMPT_MS);
});
