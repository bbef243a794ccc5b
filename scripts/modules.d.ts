/** A worker and all that it imports, bundled into one script. See `worker-source.ts`. */
declare module '*?worker-source' {
  const source: string;
  export default source;
}

/** An AssemblyScript module, compiled to WebAssembly. See `wasm-bytes.ts`. */
declare module '*?wasm' {
  const bytes: () => Uint8Array<ArrayBuffer>;
  export default bytes;
}
