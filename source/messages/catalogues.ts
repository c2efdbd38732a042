/** Chooses the language of the interface, and loads its catalogue. */
import { interfaceLanguages, readMessages } from '../storage/languages.ts';
import { preferredLanguages } from '../storage/system/preferred-languages.ts';
import { parseTag } from '../words/language-tag.ts';
import { ENGLISH_FORMATS } from './english.ts';
import { createFormats } from './formats.ts';
import { createTranslate } from './translate.ts';
import type { Translate } from './translate-type.ts';

/** The language for scripts, and for a system whose language has no catalogue. */
export const ENGLISH = 'en';

/** `t` in English, which the text commands always use. */
export const english: Translate = createTranslate({
  tag: ENGLISH,
  read: () => readMessages(ENGLISH),
  formats: ENGLISH_FORMATS,
});

/** Returns the language tag for a value of the `interface` setting, which may be `auto`. */
export function resolveInterface(setting: string): string {
  if (setting !== 'auto') return setting;
  const tags = preferredLanguages().flatMap((locale) => parseTag(locale) ?? []);
  return tags.find((tag) => interfaceLanguages().includes(tag)) ?? ENGLISH;
}

/** Returns `t` for a language. A message that the language lacks is given in English. */
export function loadTranslate(tag: string): Translate {
  if (tag === ENGLISH) return english;
  return createTranslate({ tag, read: () => readMessages(tag), formats: createFormats(tag), fallback: english });
}
