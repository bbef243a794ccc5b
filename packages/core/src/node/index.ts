// Files and threads for the `/node` entries and the command. Bundled into them, never published.
export * from './file-error.ts';
export * from './threads.ts';
export * from './write-whole.ts';
