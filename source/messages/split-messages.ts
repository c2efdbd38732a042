/** Splits a Fluent file into its messages without parsing them. Each stands alone, since none may refer to another. */

/** In Fluent, each message and each comment begins at the start of a line. A message's other lines are indented. */
const ENTRY = /^([a-zA-Z][\w-]*).*(?:\r?\n(?![a-zA-Z#]).*)*/gm;

/** Returns the source text of each message, by its id. */
export function splitMessages(text: string): Map<string, string> {
  return new Map(Array.from(text.matchAll(ENTRY), ([source, id = '']) => [id, source]));
}
