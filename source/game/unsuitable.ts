/** Detects rude words in text that one player types and another will see. */
import { UserError } from '../errors.ts';
import { builtInWords, clueWords } from '../storage/built-in.ts';
import {
  DICTIONARY_LANGUAGE,
  offensiveWords,
  referenceWords,
  rudeWords,
  unsuitableWords,
} from '../storage/dictionary.ts';
import { builtInLanguages, languageOf } from '../storage/languages.ts';
import { rudePatterns } from '../storage/rude-patterns.ts';
import { withoutMarks } from '../words/plain-spelling.ts';
import { compilePatterns, undoDisguises, withPlainSpellings } from '../words/word-patterns.ts';

/** The blocklist of one language. */
interface Filter {
  readonly words: ReadonlySet<string>;
  readonly patterns: RegExp;
  /** Exceptions: a match of `words` or `patterns` is allowed if it lies inside a match of this. */
  readonly harmless: RegExp;
}

/** Words on the public English blocklists that are shorter than this are often ordinary words in another language. */
const MIN_FOREIGN_LENGTH = 5;

const filters = new Map<string, Filter>();

/**
 * Returns the whole words that are blocked in a language: those on its public blocklist and on the English ones. The
 * public English lists only add words that are not in the dictionary, because this project's own list covers the
 * dictionary. An English word is allowed if the language's built-in words or clues contain it.
 */
function blockedWords(language: string): Set<string> {
  const lowerCase = (words: readonly string[]): string[] => words.map((word) => word.toLowerCase());
  const dictionary = new Set(referenceWords());
  const builtIn = new Set(lowerCase([...builtInWords(language), ...clueWords(language)]));
  const isEnglish = language === DICTIONARY_LANGUAGE;
  const isLong = (word: string): boolean => word.length >= MIN_FOREIGN_LENGTH;
  const publicEnglish = [
    ...offensiveWords().filter(isLong),
    ...rudeWords(DICTIONARY_LANGUAGE).filter((word) => isEnglish || isLong(word)),
  ];
  const english = [...unsuitableWords(), ...lowerCase(publicEnglish).filter((word) => !dictionary.has(word))];
  return new Set([
    ...english.filter((word) => !builtIn.has(word)),
    ...(isEnglish ? [] : lowerCase(rudeWords(language))),
  ]);
}

function buildFilter(language: string): Filter {
  const { here, harmless } = rudePatterns(language);
  const everywhere = builtInLanguages().flatMap((tag) => rudePatterns(tag).everywhere);
  return {
    words: blockedWords(language),
    patterns: compilePatterns([...everywhere, ...here].map(withPlainSpellings)),
    harmless: compilePatterns(harmless),
  };
}

/** Lower-cases text, and removes accents that its language does not use, since they could disguise a word. */
function normalize(text: string, language: string): string {
  const { keyboard = '', moreLetters = '' } = languageOf(language);
  return text
    .normalize('NFKC')
    .toLocaleLowerCase(language)
    .replace(/[^ -~]/gu, (letter) => ((keyboard + moreLetters).includes(letter) ? letter : withoutMarks(letter)));
}

function hasBlockedWord(variant: string, { words, patterns, harmless }: Filter): boolean {
  const harmlessMatches = [...variant.matchAll(harmless)];
  const isAllowed = (match: RegExpExecArray): boolean =>
    harmlessMatches.some(
      (exception) =>
        exception.index <= match.index && match.index + match[0].length <= exception.index + exception[0].length,
    );
  const blocked = [...variant.matchAll(/\S+/g)].filter(([word]) => words.has(word));
  return ![...blocked, ...variant.matchAll(patterns)].every(isAllowed);
}

/** Returns whether text has a word that is unsuitable for a child in its language, or clearly rude in another. */
export function isUnsuitable(text: string, language: string): boolean {
  const filter = filters.get(language) ?? buildFilter(language);
  filters.set(language, filter);
  return undoDisguises(normalize(text, language)).some((variant) => hasBlockedWord(variant, filter));
}

/** Throws if a word or a name is unsuitable in its language. The error never contains the text. */
export function requireSuitable(text: string, language: string): void {
  if (isUnsuitable(text, language)) throw new UserError({ code: 'blockedSecret' });
}
