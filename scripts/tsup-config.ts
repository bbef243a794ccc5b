import { copyFile } from 'node:fs/promises';
import type { Options } from 'tsup';
import { esbuildWorkerSource } from './worker-source.ts';

/** What every package's build has in common. `@games/*` resolves to source, and is bundled. */
export const baseConfig: Options = {
  target: 'es2022',
  sourcemap: true,
  clean: true,
  removeNodeProtocol: false,
  esbuildPlugins: [esbuildWorkerSource()],
};

export function libraryConfig(options: Options): Options {
  return {
    ...baseConfig,
    format: ['esm', 'cjs'],
    // tsup sets `baseUrl` itself, which TypeScript 6 deprecates and `paths` are relative to.
    dts: { compilerOptions: { ignoreDeprecations: '6.0', baseUrl: '../..' } },
    ...options,
  };
}

/** For the builds that hold the code of rpsls, and with it two libraries. */
export async function copyBundledLicences(): Promise<void> {
  const licences = { 'd3-dsv': 'LICENSE', 'get-east-asian-width': 'license' };
  for (const [name, file] of Object.entries(licences)) {
    await copyFile(`../rpsls/node_modules/${name}/${file}`, `dist/${name}.license`);
  }
}
