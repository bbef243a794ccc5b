import { defineConfig } from 'vite';
import { sourceAliases } from '../../scripts/aliases.ts';

export default defineConfig({
  // Relative, so that the site works under any sub-path.
  base: './',
  resolve: { alias: sourceAliases },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  worker: { format: 'es' },
  build: { outDir: '../../site/playground', emptyOutDir: true },
});
