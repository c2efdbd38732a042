/** Random tests are seeded and quick. `SEED` picks another run, and `SCALE` multiplies its size. */
import fc from 'fast-check';

export const SEED = Number(process.env.SEED ?? 1);

/** A number of trials, times `SCALE`. */
export const scaled = (trials) => trials * Number(process.env.SCALE ?? 1);

fc.configureGlobal({ seed: SEED, numRuns: scaled(100) });
