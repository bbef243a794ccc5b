/** What the worker hands to a job: the same two things that the packages' async functions take. */
export interface JobContext<Progress> {
  readonly signal: AbortSignal;
  onProgress(progress: Progress): void;
}

export type Request =
  | { readonly kind: 'run'; readonly id: number; readonly job: string; readonly input: unknown }
  | { readonly kind: 'stop'; readonly id: number };

export type Reply =
  | { readonly kind: 'progress' | 'done'; readonly id: number; readonly value: unknown }
  | { readonly kind: 'failed'; readonly id: number; readonly message: string };
