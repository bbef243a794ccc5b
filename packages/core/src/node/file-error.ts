import { gameError, isGameError } from '../errors.ts';

const CAUSES: Readonly<Record<string, readonly [code: string, cause: string]>> = {
  ENOENT: ['file-not-found', 'there is no such file or folder'],
  ENOTDIR: ['file-not-found', 'a part of the path is not a folder'],
  EISDIR: ['file-error', 'it is a folder'],
  EACCES: ['permission-denied', 'permission is denied'],
  EPERM: ['permission-denied', 'permission is denied'],
  EROFS: ['permission-denied', 'the file system is read-only'],
  ENOSPC: ['disk-full', 'the disk is full'],
  EDQUOT: ['disk-full', 'the disk quota is used up'],
  EFBIG: ['disk-full', 'the file is larger than the system allows'],
};

/** Turns a failure of the file system into a `GameError`, and returns any other error as it is. */
export function fileError(error: unknown, action: 'read' | 'write', file: string): unknown {
  if (isGameError(error) || !(error instanceof Object)) return error;
  const { code = '', syscall, message } = error as NodeJS.ErrnoException;
  // A path with a null byte is refused before any system call.
  if (syscall === undefined && code !== 'ERR_INVALID_ARG_VALUE') return error;
  const [ours, cause] = CAUSES[code] ?? ['file-error', message];
  return gameError(ours, `cannot ${action} ${file}: ${cause}`, { file });
}
