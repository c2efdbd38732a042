/** `npm run translations`: updates the types of the messages, and lists what each language lacks. */
import fs from 'node:fs';
import path from 'node:path';
import { ENGLISH } from '../../source/messages/catalogues.ts';
import { MESSAGES_FOLDER } from '../../source/package-files.ts';
import { interfaceLanguages, readMessages } from '../../source/storage/languages.ts';
import { compare } from './compare.ts';
import { type Messages, parseMessages } from './parse.ts';
import { printTypes } from './types.ts';

function load(tag: string): Messages {
  return parseMessages(readMessages(tag), `${tag}.ftl`);
}

function main(): void {
  const english = load(ENGLISH);
  fs.writeFileSync(path.join(MESSAGES_FOLDER, 'message-ids.ts'), printTypes(english));
  const allErrors: string[] = [];
  for (const tag of interfaceLanguages().filter((other) => other !== ENGLISH)) {
    const { missing, errors } = compare(load(tag), english);
    console.log(`${tag}: ${english.size - missing.length} of ${english.size} messages`);
    for (const id of missing) console.log(`  lacks ${id}`);
    allErrors.push(...errors.map((error) => `${tag}.ftl: ${error}`));
  }
  // These come last, so that a long list of missing messages does not hide them.
  if (allErrors.length > 0) throw new Error(allErrors.join('\n'));
}

try {
  main();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
