/** What the game knows of each language: `wordlists/TAG/language.json`. A folder need not have words. */
import fs from 'node:fs';
import type { Keys } from '../engine/alphabets.ts';
import type { Spelling } from '../engine/letters.ts';
import { MESSAGES_FOLDER, wordlistPath } from '../package-files.ts';
import { parseTag } from '../words/language-tag.ts';

export interface Language extends Keys {
  /** Its name in itself, and in English. */
  readonly name: string;
  readonly englishName: string;
  /** Its vowels, where they are not a, e, i, o and u. */
  readonly vowels?: string;
  /** Its harmless words and phrases that a blocklist would catch, with commas between them. */
  readonly harmless?: string;
}

const languages = new Map<string, Language>();
const folders = new Map<string, readonly string[]>();

/** The names in a folder that are language tags. */
function tagsIn(folder: string): readonly string[] {
  const tags = folders.get(folder) ?? fs.readdirSync(folder).filter((name) => parseTag(name) === name);
  folders.set(folder, tags);
  return tags;
}

function knownTags(): readonly string[] {
  return tagsIn(wordlistPath());
}

/** The languages that have a catalogue of messages. */
export function interfaceLanguages(): readonly string[] {
  return tagsIn(MESSAGES_FOLDER);
}

/** The languages that have built-in words. */
export function builtInLanguages(): string[] {
  return knownTags().filter(hasBuiltInWords);
}

/** Whether a language has categories and a daily word. */
export function hasBuiltInWords(tag: string): boolean {
  return knownTags().includes(tag) && fs.existsSync(wordlistPath(tag, 'daily.schedule'));
}

/** A language's facts. One that has no folder goes by its tag. */
export function languageOf(tag: string): Language {
  if (!knownTags().includes(tag)) return { name: tag, englishName: tag };
  const language =
    languages.get(tag) ?? (JSON.parse(fs.readFileSync(wordlistPath(tag, 'language.json'), 'utf8')) as Language);
  languages.set(tag, language);
  return language;
}

/** The tag that typed text stands for (`fr`, `fr_FR`, `French`, `français`), or `undefined`. */
export function findLanguage(text: string): string | undefined {
  const wanted = text.trim().toLowerCase();
  const isNamed = (tag: string): boolean =>
    [languageOf(tag).name, languageOf(tag).englishName].some((name) => name.toLowerCase() === wanted);
  return parseTag(wanted) ?? knownTags().find(isNamed);
}

/** A spelling or a set-up, with the keys of its language. */
export function withKeys<T extends Spelling>(spelling: T): T & { readonly keys: Keys } {
  return { ...spelling, keys: languageOf(spelling.language) };
}
