import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { startJob } from './client.ts';
import type { JOBS, JobName } from './jobs.ts';
import type { JobContext } from './protocol.ts';

type Input<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
type Result<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
type Progress<Name extends JobName> =
  Parameters<(typeof JOBS)[Name]>[1] extends JobContext<infer Report> ? Report : never;

export interface JobState<Result, Progress> {
  readonly status: 'idle' | 'running' | 'done' | 'stopped' | 'failed';
  /** The last report. It outlives a stop. */
  readonly progress?: Progress;
  readonly result?: Result;
  /** Why it failed. */
  readonly message?: string;
}

interface JobControls<Input, Result> {
  /** Replaces the run before it. */
  start(input: Input, onDone?: (result: Result) => void): void;
  stop(): void;
  /** Stops, and forgets what was found. */
  clear(): void;
}

export type Job<Name extends JobName> = JobState<Result<Name>, Progress<Name>> &
  JobControls<Input<Name>, Result<Name>>;

/** One of the worker's jobs, as state. It stops when its component leaves the page. */
export function useJob<Name extends JobName>(name: Name): Job<Name> {
  const [state, setState] = useState<JobState<Result<Name>, Progress<Name>>>({ status: 'idle' });
  const cancel = useRef<() => void>();
  useLayoutEffect(() => () => cancel.current?.(), []);

  const controls = useMemo<JobControls<Input<Name>, Result<Name>>>(
    () => ({
      start(input, onDone): void {
        cancel.current?.();
        setState({ status: 'running' });
        cancel.current = startJob(name, input, (reply) => {
          if (reply.kind === 'failed') setState({ status: 'failed', message: reply.message });
          else if (reply.kind === 'progress') {
            setState({ status: 'running', progress: reply.value as Progress<Name> });
          } else {
            setState({ status: 'done', result: reply.value as Result<Name> });
            onDone?.(reply.value as Result<Name>);
          }
        });
      },
      stop(): void {
        cancel.current?.();
        setState((last) => (last.status === 'running' ? { ...last, status: 'stopped' } : last));
      },
      clear(): void {
        cancel.current?.();
        setState({ status: 'idle' });
      },
    }),
    [name],
  );
  return { ...state, ...controls };
}
