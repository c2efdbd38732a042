/** A hook that chooses the language of the page's own texts. */
import { useEffect, useMemo, useState } from 'react';
import type { PageData, PageLanguage } from '../../homework/page-data.ts';
import { createFormats } from '../../messages/formats.ts';
import { createTranslate } from '../../messages/translate.ts';
import type { Translate } from '../../messages/translate-type.ts';
import { parseTag } from '../../words/language-tag.ts';
import { unpackText } from '../unpack-text.ts';
import { readStored, writeStored } from '../work/local-storage.ts';

/** The chosen language, with its `t` and the way to choose another. */
export interface LanguageChoice {
  readonly language: PageLanguage;
  readonly t: Translate;
  readonly chooseLanguage: (tag: string) => void;
}

function loadTranslate({ tag, packedMessages }: PageLanguage, fallback?: Translate): Translate {
  return createTranslate({ tag, read: () => unpackText(packedMessages), formats: createFormats(tag), fallback });
}

/** Returns the language that was last chosen in this browser, or else the first of the browser's own that there is. */
export function useLanguage(languages: PageData['languages']): LanguageChoice {
  const [english] = languages;
  const [chosenTag, setChosenTag] = useState(() => readStored('language'));
  const wantedTags = [chosenTag, ...navigator.languages.map(parseTag)];
  const [language = english] = wantedTags.flatMap((wanted) => languages.filter(({ tag }) => tag === wanted));
  const t = useMemo(() => loadTranslate(language, loadTranslate(english)), [language, english]);
  useEffect(() => document.documentElement.setAttribute('lang', language.tag), [language]);
  const chooseLanguage = (tag: string): void => {
    setChosenTag(tag);
    writeStored('language', tag);
  };
  return { language, t, chooseLanguage };
}
