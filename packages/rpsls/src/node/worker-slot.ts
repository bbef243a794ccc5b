import { isGameError } from '@games/core';
import { startThread, type Thread } from '@games/core/node';

/** A thread that starts when it is first called, and again after it has died. */
export class WorkerSlot<Request, Reply> {
  private thread: Thread<Request, Reply> | undefined;
  private closing: Promise<unknown> | undefined;

  constructor(private readonly source: string) {}

  async call(request: Request, transfer?: readonly unknown[]): Promise<Reply> {
    this.thread ??= startThread(this.source);
    const { thread } = this;
    try {
      return await thread.call(request, transfer as readonly ArrayBuffer[] | undefined);
    } catch (error) {
      const hasDied = isGameError(error) && error.code === 'worker-failed';
      if (hasDied && this.thread === thread) await this.close();
      throw error;
    }
  }

  /** Resolves once no thread of this slot runs any more. */
  async close(): Promise<void> {
    this.closing = Promise.all([this.closing, this.thread?.close()]);
    this.thread = undefined;
    await this.closing;
  }
}
