/** Chooses the interface's language, and loads its catalogue alone. */
import { interfaceLanguages } from '../storage/languages.ts';
import { parseTag } from '../words/language-tag.ts';
import type { Messages } from './messages.ts';

/** The language of scripts, and of a system whose own the game lacks. */
export const ENGLISH = 'en';

/** The language that a value of the `interface` setting stands for. */
export function interfaceFor(setting: string): string {
  if (setting !== 'auto') return setting;
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Windows has none of these. Of the formatters that know its language, this one loads fastest.
  const tag = parseTag(LC_ALL || LC_MESSAGES || LANG || new Intl.PluralRules().resolvedOptions().locale);
  return interfaceLanguages().find((known) => known === tag) ?? ENGLISH;
}

/** A language's catalogue. The bundler finds every folder that fits this path, so a new one needs no code. */
export async function loadMessages(tag: string): Promise<Messages> {
  return (await import(`./${tag}/index.ts`)) as Messages;
}
