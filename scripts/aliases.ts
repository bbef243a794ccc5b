import { fileURLToPath } from 'node:url';
import base from '../tsconfig.base.json' with { type: 'json' };

/** The `paths` of tsconfig.base.json as Vite aliases, so that tests need no build. */
export const sourceAliases = Object.entries(base.compilerOptions.paths).map(([name, [path]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(`../${path}`, import.meta.url)),
}));
