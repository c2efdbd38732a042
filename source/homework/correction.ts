/** Sets a try against the right spelling, letter by letter. */
import { diffArrays } from 'diff';
import type { Spelling } from '../engine/letters.ts';
import { findForgivenTry, type Go, listWrongTries } from '../engine/misspellings.ts';
import { answerOf, listRightForms } from '../engine/round.ts';
import { type SpelledCharacter, splitSpelledText } from '../engine/spelled-text.ts';

/** A typed character and the right one. One of them is empty where a character is missing or too many. */
export interface CorrectedCharacter {
  readonly typed: string;
  readonly right: string;
  readonly differs: boolean;
}

/** A try, and the right form that it is compared with. */
export interface Correction {
  readonly typed: string;
  readonly right: string;
  readonly characters: readonly CorrectedCharacter[];
  /** Whether at least half of the characters are right. */
  readonly isClose: boolean;
}

function pairCharacters(
  typed: readonly SpelledCharacter[],
  right: readonly SpelledCharacter[],
  differs: boolean,
): CorrectedCharacter[] {
  return Array.from({ length: Math.max(typed.length, right.length) }, (_, index) => ({
    typed: typed[index]?.text ?? '',
    right: right[index]?.text ?? '',
    differs,
  }));
}

function countDifferences(characters: readonly CorrectedCharacter[]): number {
  return characters.filter(({ differs }) => differs).length;
}

/** Compares a try with a right form. A difference in an accent is marked even where it is forgiven. */
export function compareSpelling(typed: string, right: string, language: string): Correction {
  const exact: Spelling = { language, accents: 'exact' };
  const typedCharacters = splitSpelledText(typed, exact);
  const rightCharacters = splitSpelledText(right, exact);
  const changes = diffArrays(typedCharacters, rightCharacters, { comparator: (a, b) => a.key === b.key });
  const characters: CorrectedCharacter[] = [];
  for (const [index, { added, removed, count }] of changes.entries()) {
    // Characters that replace others are paired with them, when those come.
    if (removed && changes[index + 1]?.added) continue;
    const replaced = changes[index - 1]?.removed ? changes[index - 1]?.count : 0;
    const typedPart = typedCharacters.splice(0, added ? replaced : count);
    const rightPart = rightCharacters.splice(0, removed ? 0 : count);
    characters.push(...pairCharacters(typedPart, rightPart, added || removed));
  }
  const isClose = 2 * countDifferences(characters) <= characters.length;
  // Two different phrases share letters by chance, and marking around those would make both unreadable.
  const isOtherPhrase = !isClose && typed.includes(' ') && right.includes(' ');
  const whole = (): CorrectedCharacter[] =>
    pairCharacters(splitSpelledText(typed, exact), splitSpelledText(right, exact), true);
  return { typed, right, characters: isOtherPhrase ? whole() : characters, isClose };
}

/**
 * Returns the correction of a finished go's last wrong try, or else of a try whose accents were forgiven. The try is
 * set against the answer, unless it comes close to an alternative and closer than to the answer.
 */
export function findCorrection(go: Go): Correction | undefined {
  const { round } = go;
  const typed = listWrongTries(go).at(-1) ?? findForgivenTry(round);
  if (typed === undefined) return undefined;
  const compareWith = (form: string): Correction => compareSpelling(typed, form, round.setup.language);
  const [closest] = listRightForms(round)
    .map(compareWith)
    .filter(({ isClose }) => isClose)
    .sort((a, b) => countDifferences(a.characters) - countDifferences(b.characters));
  return closest ?? compareWith(answerOf(round));
}
