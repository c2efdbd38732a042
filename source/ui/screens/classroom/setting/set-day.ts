/** The day on which homework was set. */
import { today } from '../../../../game/today.ts';
import type { Translate } from '../../../../messages/translate-type.ts';

/** Returns the local day and month of a time in ISO 8601. */
export function describeSetDay(t: Translate, setAt: string): string {
  return t.day(today(new Date(setAt)));
}
