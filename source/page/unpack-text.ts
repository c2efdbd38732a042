/** Unpacks a text that the export put into the page. */

import * as v from 'valibot';
import { unpackValue } from '../homework/packed.ts';
import { fflate } from './compression.ts';

/** Returns the text. It throws if the page has been damaged. */
export function unpackText(packed: string): string {
  return v.parse(v.string(), unpackValue(fflate, packed, v.string(), Infinity).content);
}
