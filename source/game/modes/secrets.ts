/** What one player may type for the others to guess. */
import { givesAway } from '../../engine/clues.ts';
import { UserError } from '../../errors.ts';
import { builtInWords, clueWords } from '../../storage/built-in.ts';
import {
  DICTIONARY_LANGUAGE,
  offensiveWords,
  referenceWords,
  rudeWords,
  unsuitableWords,
} from '../../storage/dictionary.ts';
import { builtInLanguages, languageOf } from '../../storage/languages.ts';
import { type Entry, faultOf } from '../../words/entry.ts';

const MIN_FOREIGN_LENGTH = 5;
const blocklists = new Map<string, ReadonlySet<string>>();

/** A text's words, in lower case. */
function wordsIn(text: string): string[] {
  return (
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}]+/gu) ?? []
  );
}

function harmlessIn(language: string): string[] {
  return languageOf(language).harmless?.toLowerCase().split(', ') ?? [];
}

/**
 * Our own blocklist, and the language's public one. Of the other public lists it takes only words that the dictionary
 * lacks, since ours has judged those that it has, and only long ones, which are seldom harmless in another language.
 * An English word of ours passes in a language whose own answers or clues have it.
 */
function blocklistFor(language: string): ReadonlySet<string> {
  const known = blocklists.get(language);
  if (known) return known;
  const rudeIn = (tag: string): string[] =>
    rudeWords(tag)
      .map((word) => word.toLowerCase())
      .filter((word) => !harmlessIn(tag).includes(word));
  const judged = new Set(referenceWords());
  const others = [...offensiveWords(), ...builtInLanguages().flatMap(rudeIn)].filter(
    ({ length }) => length >= MIN_FOREIGN_LENGTH,
  );
  const unjudged = [...rudeIn(DICTIONARY_LANGUAGE), ...others].filter((word) => !judged.has(word));
  const own = new Set([...builtInWords(language), ...clueWords(language)].map((word) => word.toLowerCase()));
  const blocked = new Set([
    ...unsuitableWords().filter((word) => !own.has(word)),
    ...unjudged,
    ...(language === DICTIONARY_LANGUAGE ? [] : rudeIn(language)),
  ]);
  blocklists.set(language, blocked);
  return blocked;
}

/** Whether a text holds a blocked word, also with a letter drawn out, all letters spaced out, or in English with accents. */
function isBlocked(text: string, language: string): boolean {
  const rest = harmlessIn(language).reduce(
    (left, phrase) => left.replaceAll(` ${phrase} `, ' '),
    ` ${wordsIn(text).join(' ')} `,
  );
  const words = wordsIn(rest);
  const spacedOut = words.every((word) => word.length === 1) ? [words.join('')] : [];
  const forms = [...words, ...spacedOut].flatMap((word) => [
    word,
    word.replace(/(.)\1{2,}/gu, '$1'),
    language === DICTIONARY_LANGUAGE ? word.normalize('NFD').replace(/\p{M}/gu, '') : word,
  ]);
  return forms.some((word) => blocklistFor(language).has(word));
}

/** Throws unless a secret can be played before a class. The problem never holds the word. */
export function checkSecret(entry: Entry, language: string): void {
  const fault = faultOf(entry);
  if (fault) throw new UserError({ code: 'badSecret', fault });
  if (isBlocked(entry.word, language)) throw new UserError({ code: 'blockedSecret' });
  if (isBlocked(entry.clue ?? '', language)) throw new UserError({ code: 'blockedClue' });
  if (givesAway(entry.clue ?? '', entry.word)) throw new UserError({ code: 'clueShowsSecret' });
}
