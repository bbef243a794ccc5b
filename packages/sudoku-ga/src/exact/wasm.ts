/** The exports of a module, unless the host has no WebAssembly or no SIMD, or forbids compiling. */
export function instantiate<Exports>(bytes: readonly number[]): Exports | undefined {
  try {
    const module = new WebAssembly.Module(new Uint8Array(bytes));
    return new WebAssembly.Instance(module).exports as Exports;
  } catch {
    return undefined;
  }
}
