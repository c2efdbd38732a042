/** Reads each language's `wordlists/TAG/language.json` and its file of messages. A language may have no words. */

import fs from 'node:fs';
import path from 'node:path';
import { type KeyboardLayout, SCRIPT_LETTERS } from '../engine/keyboards.ts';
import type { Spelling } from '../engine/letters.ts';
import { MESSAGES_FOLDER, wordlistPath } from '../package-files.ts';
import { findLanguageName, findTagByName, normalizeLanguageName } from '../words/language-names.ts';
import { parseTag } from '../words/language-tag.ts';
import { compileVocabulary, type ReaderVocabulary, type ReaderWords } from '../words/vocabulary.ts';

/** The model-written words of the headings over a class list's names. */
export interface ClassListWords {
  /** The words for a name, a part of one, or a pupil. */
  readonly nameWords?: readonly string[];
  /** How such words start, as in `Schülerin`. */
  readonly nameStarts?: readonly string[];
  /** How such words end, as in `Vorname`. */
  readonly nameEndings?: readonly string[];
  /** Words that make a heading whatever comes before them, as in `Preferred name`. */
  readonly lastWords?: readonly string[];
  /** The other words that a heading may have, such as the `i` of `Imię i nazwisko`. */
  readonly linkingWords?: readonly string[];
  /** Headings that are also pupils' names, and so count only beside another heading. */
  readonly alsoFirstNames?: readonly string[];
  /** How a heading starts that is for some other name, such as `Username`. */
  readonly otherNameStarts?: readonly string[];
}

/** The contents of a `language.json`. Even without words, it gives the lists in its language a name and a keyboard. */
export interface Language extends KeyboardLayout {
  /** Its own name, such as `Español`. */
  readonly name: string;
  readonly englishName: string;
  /** Its vowels, if they are not a, e, i, o and u. */
  readonly vowels?: string;
  /** Multiplies the hearts that a quest gives, for a language whose words cause more or fewer misses than usual. */
  readonly heartFactor?: number;
  /** The words that the reader of word lists recognizes, and those that head a class list. */
  readonly reader?: ReaderWords;
  readonly classList?: ClassListWords;
}

const languages = new Map<string, Language>();
let readerVocabulary: ReaderVocabulary | undefined;
const folders = new Map<string, readonly string[]>();

/** Returns the language tags in a folder: the names of its entries that have this ending, without the ending. */
function tagsIn(folder: string, ending = ''): readonly string[] {
  const cached = folders.get(folder);
  if (cached) return cached;
  const tags = fs
    .readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .map((name) => path.basename(name, ending))
    .filter((name) => parseTag(name) === name);
  folders.set(folder, tags);
  return tags;
}

function knownTags(): readonly string[] {
  return tagsIn(wordlistPath());
}

/** Returns the languages that have a file of messages. */
export function interfaceLanguages(): readonly string[] {
  return tagsIn(MESSAGES_FOLDER, '.ftl');
}

/** Returns the text of a language's file of messages, without the byte order mark that an editor may have added. */
export function readMessages(tag: string): string {
  return new TextDecoder().decode(fs.readFileSync(path.join(MESSAGES_FOLDER, `${tag}.ftl`)));
}

/** Returns the languages that have built-in words. */
export function builtInLanguages(): string[] {
  return knownTags().filter(hasBuiltInWords);
}

/** Returns whether a language has categories and a daily word. */
export function hasBuiltInWords(tag: string): boolean {
  return knownTags().includes(tag) && fs.existsSync(wordlistPath(tag, 'daily.schedule'));
}

function readLanguage(tag: string): Language {
  if (knownTags().includes(tag)) return JSON.parse(fs.readFileSync(wordlistPath(tag, 'language.json'), 'utf8'));
  return {
    name: findLanguageName(tag, tag) ?? tag,
    englishName: findLanguageName(tag, 'en') ?? tag,
    moreLetters: SCRIPT_LETTERS[new Intl.Locale(tag).maximize().script ?? ''],
  };
}

/** Returns a language's data. For a language that has no folder, it comes from `Intl`. */
export function languageOf(tag: string): Language {
  const language = languages.get(tag) ?? readLanguage(tag);
  languages.set(tag, language);
  return language;
}

/** Finds the tag for typed text, such as `fr_FR`, `French` or `français`. Returns `undefined` if it is no language. */
export function findLanguage(text: string): string | undefined {
  const tag = parseTag(text);
  const wanted = normalizeLanguageName(text);
  if (wanted === '') return undefined;
  if (tag && (knownTags().includes(tag) || findLanguageName(tag, 'en'))) return tag;
  const isNamed = (known: string): boolean =>
    [languageOf(known).name, languageOf(known).englishName].some((name) => normalizeLanguageName(name) === wanted);
  return knownTags().find(isNamed) ?? findTagByName(text, interfaceLanguages());
}

/** Returns the tag for a stored language. Unlike typed text, it may be any well-formed tag, even an unknown one. */
export function storedLanguage(text: string | null): string | undefined {
  return text === null ? undefined : (parseTag(text) ?? findLanguage(text));
}

/** Adds the language's keyboard layout to a spelling or a set-up. */
export function withKeys<T extends Spelling>(spelling: T): T & { readonly keys: KeyboardLayout } {
  return { ...spelling, keys: languageOf(spelling.language) };
}

/** Returns the reader's vocabulary. The first call reads every `language.json`, so it must not be made at startup. */
export function loadReaderVocabulary(): ReaderVocabulary {
  readerVocabulary ??= compileVocabulary(knownTags().flatMap((tag) => languageOf(tag).reader ?? []));
  return readerVocabulary;
}

/** Returns each language's words for the headings of a class list. */
export function loadClassListWords(): ClassListWords[] {
  return knownTags().flatMap((tag) => languageOf(tag).classList ?? []);
}
