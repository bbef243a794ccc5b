// Makes `import bytes from './x.ts?wasm'` compile AssemblyScript, in esbuild and in Vite.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import type { Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin as VitePlugin } from 'vite';

const SUFFIX = /\?wasm$/;
// Warning 112 is about vectors in exports, and also fires between the files of one module.
const FLAGS = '-O3 --enable simd --runtime stub --noAssert --disableWarning 112'.split(' ');

/** By output file. tsup builds its two formats at once, and they share one compilation. */
const compilations = new Map<string, Promise<void>>();

async function compile(entry: string, output: string): Promise<void> {
  const asc = await import('assemblyscript/asc');
  // Packages are built side by side, and none may read half a file.
  const draft = `${output}.${process.pid}.wasm`;
  const { error, stderr } = await asc.main([entry, '--outFile', draft, ...FLAGS]);
  if (error) throw new Error(`${entry} does not compile:\n${stderr.toString()}`);
  renameSync(draft, output);
}

/** An expression for the bytes that needs no `atob`. */
function inline(bytes: Uint8Array): string {
  // V8 stops to optimise a longer loop, which adds a millisecond to the first call.
  if (bytes.length > 4000) return `new Uint8Array(JSON.parse('[${bytes.join()}]'))`;
  // A character for each byte compresses best. Most bytes are small, and the offset makes those printable.
  const text = JSON.stringify(String.fromCharCode(...bytes.map((byte) => byte + 40)));
  return `new Uint8Array(${bytes.length}).map((_, at) => ${text}.charCodeAt(at) - 40)`;
}

/** The compiler takes seconds to load, so its output is kept until a file in the folder changes. */
async function bytesModule(entry: string): Promise<string> {
  const folder = dirname(entry);
  const { version } = createRequire(entry)('assemblyscript/package.json');
  const hash = createHash('sha256').update([entry, version, ...FLAGS].join());
  for (const name of readdirSync(folder)) hash.update(readFileSync(join(folder, name)));
  const cached = join(folder, '../node_modules/.cache', `${hash.digest('hex')}.wasm`);
  if (!existsSync(cached) && !compilations.has(cached)) {
    compilations.set(cached, compile(entry, cached));
  }
  await compilations.get(cached);
  return `export default () => ${inline(readFileSync(cached))};`;
}

export function esbuildWasmBytes(): EsbuildPlugin {
  return {
    name: 'wasm-bytes',
    setup(bundler): void {
      bundler.onResolve({ filter: SUFFIX }, ({ path, resolveDir }) => ({
        path,
        namespace: 'wasm-bytes',
        pluginData: resolve(resolveDir, path.replace(SUFFIX, '')),
      }));
      bundler.onLoad({ filter: SUFFIX, namespace: 'wasm-bytes' }, async ({ pluginData }) => ({
        contents: await bytesModule(pluginData),
      }));
    },
  };
}

export function viteWasmBytes(): VitePlugin {
  return {
    name: 'wasm-bytes',
    enforce: 'pre',
    load: (id) => (SUFFIX.test(id) ? bytesModule(id.replace(SUFFIX, '')) : null),
  };
}
