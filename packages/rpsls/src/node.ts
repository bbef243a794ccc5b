/**
 * Tournaments as folders of CSV files, streamed at any size, in 12 modes. For Node only.
 *
 * @packageDocumentation
 */
export type { GeneratedFolder, GenerateFolderOptions } from './node/generate-folder.ts';
export { generateFolder } from './node/generate-folder.ts';
export type { Mode } from './node/modes.ts';
export { MODES } from './node/modes.ts';
export { playFolder, playFolders } from './node/play-folders.ts';
export { previewFolder } from './node/preview-folder.ts';
export type { FolderOptions, FolderResult, FoldersOptions } from './node/types.ts';
