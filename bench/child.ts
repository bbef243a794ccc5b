// Runs one benchmark in a process of its own, so that none inherits another's heap or JIT state.
import { type Benchmarks, createBench } from './harness.ts';

const [suite, name, settings] = process.argv.slice(2);
const benchmarks: Benchmarks = (await import(suite)).default;
await benchmarks[name](createBench(JSON.parse(settings), (entry) => process.send?.(entry)));
