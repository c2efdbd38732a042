/** Puts a correction into words, for a screen reader. */
import { splitIntoCharacters } from '../engine/letters.ts';
import type { CorrectedCharacter, Correction } from '../homework/correction.ts';
import type { Translate } from './translate-type.ts';

function nameCharacter(t: Translate, character: string): string {
  return character === ' ' ? t('board-space') : character;
}

/** Returns text letter by letter, so that a screen reader spells it. */
export function spellOut(t: Translate, text: string): string {
  return splitIntoCharacters(text)
    .map((character) => nameCharacter(t, character))
    .join(' ');
}

function describeDifference(t: Translate, character: CorrectedCharacter): string {
  const typed = nameCharacter(t, character.typed);
  const right = nameCharacter(t, character.right);
  if (typed === '') return t('spelling-spokenMissing', { right });
  return right === '' ? t('spelling-spokenExtra', { typed }) : t('spelling-spokenReplaced', { typed, right });
}

/** Returns both spellings letter by letter and, if they are close, each difference. */
export function describeCorrection(t: Translate, { typed, right, characters, isClose }: Correction): string {
  const differences = characters.filter(({ differs }) => differs && isClose);
  const spellings = t('spelling-spokenCorrection', { typed: spellOut(t, typed), right: spellOut(t, right) });
  return [spellings, ...differences.map((character) => describeDifference(t, character))].join(' ');
}
