import { parentPort, type ResourceLimits, Worker } from 'node:worker_threads';
import { gameError, isGameError, type Problem, problem } from '../errors.ts';

/** A worker thread that answers requests. */
export interface Thread<Request, Reply> {
  /** Rejects with the handler's `GameError`, or with `worker-failed` if the thread dies. */
  call(request: Request, transfer?: readonly ArrayBuffer[]): Promise<Reply>;
  /** Ends the thread at once. Calls that are under way reject. */
  close(): Promise<void>;
}

// A message drops an error's `code`, so a problem travels as plain data.
type Answer<Reply> = { id: number; reply: Reply } | { id: number; problem: Problem };

/** Starts a thread from the text that importing `./x.worker.ts?worker-source` gives. */
export function startThread<Request, Reply>(
  source: string,
  resourceLimits?: ResourceLimits,
): Thread<Request, Reply> {
  // Inlined source, unlike a path, survives CommonJS and the user's bundler.
  const worker = new Worker(source, { eval: true, execArgv: [], resourceLimits });
  const waiting = new Map<number, [(reply: Reply) => void, (error: Error) => void]>();
  let calls = 0;
  let failure: Error | undefined;

  const die = (cause: string): void => {
    failure ??= gameError('worker-failed', `a worker thread stopped: ${cause}`);
    for (const [, reject] of waiting.values()) reject(failure);
    waiting.clear();
  };
  worker.on('error', (error) => die(String(error?.message ?? error)));
  worker.on('exit', (status) => die(`it exited with status ${status}`));
  worker.on('message', (answer: Answer<Reply>) => {
    const [resolve, reject] = waiting.get(answer.id) ?? [];
    waiting.delete(answer.id);
    if ('reply' in answer) resolve?.(answer.reply);
    else reject?.(gameError(answer.problem.code, answer.problem.message, answer.problem.place));
  });

  return {
    call: (request, transfer) =>
      new Promise((resolve, reject) => {
        if (failure) throw failure;
        worker.postMessage({ id: calls, request }, transfer);
        waiting.set(calls++, [resolve, reject]);
      }),
    async close(): Promise<void> {
      await worker.terminate();
    },
  };
}

/** The worker's side of {@link startThread}. `transferOf` lists buffers to move, not copy. */
export function serveThread<Request, Reply>(
  handle: (request: Request) => Reply | Promise<Reply>,
  transferOf?: (reply: Reply) => readonly ArrayBuffer[],
): void {
  parentPort?.on('message', async ({ id, request }: { id: number; request: Request }) => {
    try {
      const reply = await handle(request);
      parentPort?.postMessage({ id, reply }, transferOf?.(reply));
    } catch (error) {
      if (!isGameError(error)) throw error;
      parentPort?.postMessage({ id, problem: problem(error.code, error.message, error.place) });
    }
  });
}
