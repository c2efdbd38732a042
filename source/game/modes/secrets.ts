/** What one player may type for the others to guess. */
import { givesAway } from '../../engine/clues.ts';
import { UserError } from '../../errors.ts';
import { referenceWords, rudeWords, unsuitableWords } from '../../storage/dictionary.ts';
import { languageOf } from '../../storage/languages.ts';
import { type Entry, faultOf } from '../../words/entry.ts';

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

/** Our own blocklist, and of the public ones what ours cannot judge: other languages, and words that no dictionary has. */
function blocklistFor(language: string): ReadonlySet<string> {
  const known = blocklists.get(language);
  if (known) return known;
  const judged = new Set(referenceWords());
  const rude = [
    ...rudeWords('en').filter((word) => !judged.has(word)),
    ...(language === 'en' ? [] : rudeWords(language)),
  ];
  const blocked = new Set([...unsuitableWords(), ...rude.map((word) => word.toLowerCase())]);
  for (const word of wordsIn(languageOf(language).harmless ?? '')) blocked.delete(word);
  blocklists.set(language, blocked);
  return blocked;
}

/** Whether a text holds a blocked word, also with accents added or with all its letters spaced out. */
function isBlocked(text: string, language: string): boolean {
  const words = wordsIn(text);
  const spacedOut = words.every((word) => word.length <= 2) ? [words.join('')] : [];
  const forms = [...words, ...spacedOut].flatMap((word) =>
    language === 'en' ? word.normalize('NFD').replace(/\p{M}/gu, '') : word,
  );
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
