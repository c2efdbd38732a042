/** Translates the objects that lower layers report: a `code` with its values. */
import { printable } from '../words/entry.ts';
import type { MessageId, Translate, ValuesOf } from './translate-type.ts';

/** Every code that has a message `GROUP-CODE`, with the values that its message needs. */
type Coded<Group extends string> = {
  [Id in MessageId]: Id extends `${Group}-${infer Code}` ? { readonly code: Code } & ValuesOf<Id> : never;
}[MessageId];

/** French has one before some punctuation. `printable` would turn it into an ordinary space. */
const NO_BREAK_SPACE = '\u00a0';

/** Returns the message `GROUP-CODE` without control characters. A code that has no message is a type error. */
export function translateCoded<Group extends string>(
  t: Translate,
  group: Group,
  coded: NoInfer<Coded<Group>> & { readonly code: string },
): string {
  const text = (t as (id: string, values: object) => string)(`${group}-${coded.code}`, coded);
  return text.split(NO_BREAK_SPACE).map(printable).join(NO_BREAK_SPACE);
}
