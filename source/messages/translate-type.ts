/** The type of `t`, the function that gives a message in the player's language. */
import type { Formats } from './formats.ts';
import type { MessageValues, SimpleMessageId } from './message-ids.ts';

/** The id of any message in `en.ftl`. */
export type MessageId = SimpleMessageId | keyof MessageValues;

/** The values that one message needs. */
export type ValuesOf<Id> = Id extends keyof MessageValues ? MessageValues[Id] : object;

/** The values that are enough for every message in a union of ids: the intersection of their values. */
type ValuesOfAll<Id> = (Id extends unknown ? (values: ValuesOf<Id>) => void : never) extends (values: infer All) => void
  ? All
  : never;

/** Returns a message by its id. A wrong id or a missing value is a type error. It also has the language's formatters. */
export interface Translate extends Formats {
  (id: SimpleMessageId): string;
  <Id extends MessageId>(id: Id, values: ValuesOfAll<Id>): string;
}
