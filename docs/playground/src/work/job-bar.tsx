import type { VNode } from 'preact';
import { Button } from '../ui/controls.tsx';
import { Notice, sentence } from '../ui/notice.tsx';
import type { JobState } from './use-job.ts';

interface JobBarProps {
  readonly job: JobState<unknown, unknown> & { stop(): void };
  /** What is being done, such as "Searching". */
  readonly label: string;
  /** From 0 to 1, where it is known. */
  readonly fraction?: number;
  /** Offers to run a stopped job again, where nothing else on the page does. */
  onRetry?(): void;
}

/** The progress and Stop button of a running job, or why it ended early. */
export function JobBar({ job, label, fraction, onRetry }: JobBarProps): VNode | null {
  if (job.status === 'idle' || job.status === 'done') return null;
  const running = job.status === 'running';
  return (
    <div class="job">
      {running ? (
        <div>
          <span class="muted small">{label}…</span>
          <progress aria-label={label} value={fraction} />
        </div>
      ) : (
        <Notice tone={job.message ? 'bad' : 'plain'}>{sentence(job.message ?? 'stopped')}</Notice>
      )}
      {(running || onRetry) && (
        <Button onClick={running ? job.stop : onRetry}>{running ? 'Stop' : 'Run again'}</Button>
      )}
    </div>
  );
}
