/** An evil host's answer to a letter. */
import { cellsOf, lettersOf, type Spelling } from './letters.ts';

/** Words that would all look the same after a guess. */
export interface WordFamily {
  readonly words: string[];
  /** How many cells the guess reveals in each of them. */
  readonly found: number;
}

/** Groups the candidates by what a letter would reveal. Families and their words keep the candidates' order. */
export function groupIntoFamilies(candidates: readonly string[], letter: string, spelling: Spelling): WordFamily[] {
  const families = new Map<string, WordFamily>();
  for (const word of candidates) {
    const cells = cellsOf(word);
    const shown = lettersOf(word, spelling).flatMap((own, at) => (own === letter ? `${at}${cells[at]}` : []));
    const key = shown.join();
    const family = families.get(key);
    if (family) family.words.push(word);
    else families.set(key, { words: [word], found: shown.length });
  }
  return [...families.values()];
}

/** The family that the host keeps: the largest, and on a tie the one that reveals least. */
export function chooseFamily(candidates: readonly string[], letter: string, spelling: Spelling): WordFamily {
  return groupIntoFamilies(candidates, letter, spelling).reduce((kept, family) =>
    (family.words.length - kept.words.length || kept.found - family.found) > 0 ? family : kept,
  );
}
