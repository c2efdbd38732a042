/** Runs once in each worker, before Vitest loads anything. */
import { register } from 'node:module';

register('./patch-hooks.mjs', import.meta.url);
