/** Unpacks a text that the export put into the page. */
import * as fflate from 'fflate/browser';
import * as v from 'valibot';
import { unpackValue } from '../homework/packed.ts';

/** Returns the text. It throws if the page has been damaged. */
export function unpackText(packed: string): string {
  return v.parse(v.string(), unpackValue(fflate, packed, v.string(), Infinity).content);
}
