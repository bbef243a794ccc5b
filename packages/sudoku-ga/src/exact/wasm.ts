/** The exports of a module, unless the host has no WebAssembly or no SIMD, or forbids compiling. */
export function instantiate<Exports>(bytes: () => Uint8Array<ArrayBuffer>): Exports | undefined {
  try {
    const module = new WebAssembly.Module(bytes());
    return new WebAssembly.Instance(module).exports as Exports;
  } catch {
    return undefined;
  }
}
