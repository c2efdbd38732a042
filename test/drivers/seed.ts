/** Configures random tests. The variable `SEED` changes their seed, and `SCALE` multiplies their number of runs. */
import fc from 'fast-check';

export const SEED = Number(process.env.SEED ?? 1);

/** Multiplies a number of trials by `SCALE`. */
export const scaled = (trials) => trials * Number(process.env.SCALE ?? 1);

fc.configureGlobal({ seed: SEED, numRuns: scaled(100) });
