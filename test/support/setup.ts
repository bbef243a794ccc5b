import fc from 'fast-check';

// Seeded, so that a failure can be repeated. TEST_SEED tries other cases.
fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 1) });
