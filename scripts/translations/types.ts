/** Generates `source/messages/message-ids.ts` from the English messages. */
import type { Messages, ValueKind } from './parse.ts';

const TYPES: Readonly<Record<ValueKind, string>> = {
  list: 'readonly string[]',
  number: 'number',
  text: 'string',
  printed: 'Printed',
};

/** Returns the text of the file. */
export function printTypes(english: Messages): string {
  const withValues: string[] = [];
  const simpleIds: string[] = [];
  for (const [id, values] of english) {
    const fields = Array.from(values, ([name, kind]) => `${name}: ${TYPES[kind]}`);
    if (fields.length > 0) withValues.push(`  '${id}': { ${fields.join('; ')} };`);
    else simpleIds.push(`  | '${id}'`);
  }
  return `/** The ids and values of the messages. \`npm run translations\` generates this file from \`en.ftl\`; do not edit it. */

type Printed = string | number;

/** The values that each message needs, by its id. */
export interface MessageValues {
${withValues.join('\n')}
}

/** The id of a message that needs no values. */
export type SimpleMessageId =
${simpleIds.join('\n')};
`;
}
