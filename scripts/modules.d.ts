/** A worker and all that it imports, bundled into one script. See `worker-source.ts`. */
declare module '*?worker-source' {
  const source: string;
  export default source;
}
