// What the packages of this repository share. It is bundled into them and never published.
export { attempt, fail, gameError, ok, problem, unwrap } from '../errors.ts';
export { requireRandom, resolveSeed } from '../random.ts';
export { randomBelow, randomFraction, shuffleInPlace } from '../sampling.ts';
export { ASYNC_OPTIONS, createPacer, driveAsync, requireAsyncOptions } from '../task.ts';
export * from './arguments.ts';
export * from './bits.ts';
export * from './encoding.ts';
