/** The functions of fflate that homework's formats use. Passing on the whole module would bundle all of it. */
import { Gunzip, gzipSync, Inflate, strFromU8, strToU8 } from 'fflate/browser';
import type { Fflate } from '../homework/packed.ts';

export const fflate: Fflate = { Gunzip, gzipSync, Inflate, strFromU8, strToU8 };
