/** Decides how an evil host answers a guess. It has no fixed word, and keeps as many candidates as it can. */
import { lettersOf, type Spelling, splitIntoCells } from './letters.ts';

/** A group of words that would give the same board after a guess. */
export interface WordFamily {
  readonly words: string[];
  /** How many cells the guess reveals in each of them. */
  readonly found: number;
}

/** Returns the index and the text of each cell of a word that a letter reveals. */
function findRevealed(word: string, letter: string, spelling: Spelling): string[] {
  // In a word of only a to z, each character is its own letter. This shortcut matters with the dictionary's thousands.
  const isPlain = /^[a-z]*$/.test(word);
  const cells = isPlain ? word : splitIntoCells(word);
  const letters = isPlain ? word : lettersOf(word, spelling);
  const revealed: string[] = [];
  for (let index = 0; index < letters.length; index++) {
    if (letters[index] === letter) revealed.push(`${index}${cells[index]}`);
  }
  return revealed;
}

/** Groups the candidates by what a letter would reveal. Families and their words keep the candidates' order. */
export function groupIntoFamilies(candidates: readonly string[], letter: string, spelling: Spelling): WordFamily[] {
  const families = new Map<string, WordFamily>();
  for (const word of candidates) {
    const revealed = findRevealed(word, letter, spelling);
    const key = revealed.join();
    const family = families.get(key);
    if (family) family.words.push(word);
    else families.set(key, { words: [word], found: revealed.length });
  }
  return [...families.values()];
}

/** Returns the family that the host keeps: the largest or, on a tie, the one that reveals the fewest cells. */
export function chooseFamily(candidates: readonly string[], letter: string, spelling: Spelling): WordFamily {
  return groupIntoFamilies(candidates, letter, spelling).reduce((best, family) => {
    const isLarger = family.words.length > best.words.length;
    const winsTie = family.words.length === best.words.length && family.found < best.found;
    return isLarger || winsTie ? family : best;
  });
}
