import { messageOf } from '../shell/link.ts';
import { JOBS, type JobName } from './jobs.ts';
import type { JobContext, Reply, Request } from './protocol.ts';

type Job = (input: unknown, context: JobContext<unknown>) => Promise<unknown>;

// More reports than a screen can show would only keep the page busy.
const REPORT_EVERY_MS = 60;

const running = new Map<number, AbortController>();
const reply: (message: Reply) => void = (message) => postMessage(message);

async function run(id: number, job: Job, input: unknown): Promise<void> {
  const controller = new AbortController();
  running.set(id, controller);
  let latest: unknown;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function onProgress(progress: unknown): void {
    latest = progress;
    timer ??= setTimeout(() => {
      timer = undefined;
      reply({ kind: 'progress', id, value: latest });
    }, REPORT_EVERY_MS);
  }

  try {
    reply({ kind: 'done', id, value: await job(input, { signal: controller.signal, onProgress }) });
  } catch (error) {
    if (!controller.signal.aborted) reply({ kind: 'failed', id, message: messageOf(error) });
  } finally {
    clearTimeout(timer);
    running.delete(id);
  }
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  if (data.kind === 'stop') running.get(data.id)?.abort();
  else void run(data.id, JOBS[data.job as JobName] as Job, data.input);
});
