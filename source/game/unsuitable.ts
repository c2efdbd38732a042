/** Tells whether text that one player typed is unfit to show to another. */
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

/** What is refused in one language. */
interface Filter {
  readonly words: ReadonlySet<string>;
  readonly patterns: RegExp;
  /** What the other two find inside one of these is allowed. */
  readonly harmless: RegExp;
}

/** Shorter words of the public English lists are often ordinary words in another language. */
const MIN_FOREIGN_LENGTH = 5;

const filters = new Map<string, Filter>();

/**
 * The whole words of the blocklists: the language's public one, and the English ones. The public English lists add only
 * words that the dictionary lacks, since ours covers those that it has. An English word passes in a language whose own
 * answers or clues have it.
 */
function blockedWords(language: string): Set<string> {
  const lowerCase = (words: readonly string[]): string[] => words.map((word) => word.toLowerCase());
  const dictionary = new Set(referenceWords());
  const own = new Set(lowerCase([...builtInWords(language), ...clueWords(language)]));
  const isEnglish = language === DICTIONARY_LANGUAGE;
  const isLong = (word: string): boolean => word.length >= MIN_FOREIGN_LENGTH;
  const publicEnglish = [
    ...offensiveWords().filter(isLong),
    ...rudeWords(DICTIONARY_LANGUAGE).filter((word) => isEnglish || isLong(word)),
  ];
  const english = [...unsuitableWords(), ...lowerCase(publicEnglish).filter((word) => !dictionary.has(word))];
  return new Set([...english.filter((word) => !own.has(word)), ...(isEnglish ? [] : lowerCase(rudeWords(language)))]);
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

/** Lower-case text without the marks that its language does not use, which would only be a disguise. */
function normalized(text: string, language: string): string {
  const { keyboard = '', moreLetters = '' } = languageOf(language);
  return text
    .normalize('NFKC')
    .toLocaleLowerCase(language)
    .replace(/[^ -~]/gu, (letter) => ((keyboard + moreLetters).includes(letter) ? letter : withoutMarks(letter)));
}

function isRefused(reading: string, { words, patterns, harmless }: Filter): boolean {
  const allowed = [...reading.matchAll(harmless)];
  const isAllowed = (found: RegExpExecArray): boolean =>
    allowed.some((each) => each.index <= found.index && found.index + found[0].length <= each.index + each[0].length);
  const blocked = [...reading.matchAll(/\S+/g)].filter(([word]) => words.has(word));
  return ![...blocked, ...reading.matchAll(patterns)].every(isAllowed);
}

/** Whether text holds a word that is unfit for a child: one of its own language, or a plainly rude one of another. */
export function isUnsuitable(text: string, language: string): boolean {
  const filter = filters.get(language) ?? buildFilter(language);
  filters.set(language, filter);
  return undoDisguises(normalized(text, language)).some((reading) => isRefused(reading, filter));
}

/** Throws if a word or a name is unsuitable in its language. The problem never holds the text. */
export function requireSuitable(text: string, language: string): void {
  if (isUnsuitable(text, language)) throw new UserError({ code: 'blockedSecret' });
}
