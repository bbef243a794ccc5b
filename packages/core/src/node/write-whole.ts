import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { gameError } from '../errors.ts';
import { resolveSeed } from '../random.ts';
import { fileError } from './file-error.ts';

export type Chunk = string | Uint8Array;

/** A temporary file beside the target, which replaces the target only once it is complete. */
export interface Draft {
  readonly path: string;
  commit(): void;
  /** Does nothing after a commit. */
  discard(): void;
}

// One exit listener serves all drafts, since Node warns past ten.
const unfinished: Set<string> = /* @__PURE__ */ new Set();

function removeUnfinished(): void {
  for (const path of unfinished) rmSync(path, { force: true });
}

/** Call it on the main thread even if a worker writes the draft, so that a dead worker leaves none. */
export function createDraft(file: string): Draft {
  const existing = statSync(file, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) {
    throw gameError('file-error', `cannot write ${file}: it is not an ordinary file`, { file });
  }
  // A rename would replace a link, and would ignore that the file is read-only.
  const target = existing ? realpathSync(file) : file;
  if (existing) accessSync(target, constants.W_OK);
  const path = `${target}.${resolveSeed(undefined)}.tmp`;
  closeSync(openSync(path, 'wx'));
  if (unfinished.size === 0) process.on('exit', removeUnfinished);
  unfinished.add(path);
  return {
    path,
    commit(): void {
      if (existing) chmodSync(path, existing.mode);
      renameSync(path, target);
    },
    discard(): void {
      rmSync(path, { force: true });
      unfinished.delete(path);
      if (unfinished.size === 0) process.off('exit', removeUnfinished);
    },
  };
}

/** Writes a file whole or not at all. */
export async function writeWhole(
  file: string,
  chunks: Iterable<Chunk> | AsyncIterable<Chunk>,
  signal?: AbortSignal,
): Promise<void> {
  let draft: Draft | undefined;
  try {
    draft = createDraft(file);
    await writeFile(draft.path, chunks, { signal });
    draft.commit();
  } catch (error) {
    signal?.throwIfAborted();
    throw fileError(error, 'write', file);
  } finally {
    draft?.discard();
  }
}

/** Writes a file whole or not at all, blocking the thread. */
export function writeWholeSync(file: string, chunks: Iterable<Chunk>): void {
  let draft: Draft | undefined;
  try {
    draft = createDraft(file);
    for (const chunk of chunks) writeFileSync(draft.path, chunk, { flag: 'a' });
    draft.commit();
  } catch (error) {
    throw fileError(error, 'write', file);
  } finally {
    draft?.discard();
  }
}
