/** The editor's search, which looks at words and clues and ignores case and accents. */
import type { Entry } from '../../../words/entry.ts';

const folded = new WeakMap<readonly Entry[], readonly string[]>();

function fold(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');
}

/** The entries that hold the query: first those with it in the word, then those with it in the clue. */
export function matching<T extends Entry>(entries: readonly T[], query: string): readonly T[] {
  const wanted = fold(query.trim());
  if (wanted === '') return entries;
  const texts = folded.get(entries) ?? entries.map(({ word, clue }) => fold(`${word}\t${clue ?? ''}`));
  folded.set(entries, texts);
  const [inWord, inClue]: [T[], T[]] = [[], []];
  entries.forEach((entry, at) => {
    const text = texts[at] ?? '';
    const place = text.indexOf(wanted);
    if (place >= 0) (place < text.indexOf('\t') ? inWord : inClue).push(entry);
  });
  return inWord.concat(inClue);
}
