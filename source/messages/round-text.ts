/** Translates what happens in a round, for every front end. */
import { isLetter } from '../engine/letters.ts';
import type { Refusal, Turn } from '../engine/round.ts';
import type { Advice } from '../engine/solver/advice.ts';
import type { View } from '../engine/view.ts';
import type { Translate } from './translate-type.ts';

/** Returns why a move was refused. */
export function describeRefusal(t: Translate, reason: Refusal, { pattern }: View): string {
  if (reason !== 'wrong-length') return t(`round-refusals-${reason}`);
  return t('round-wrongLength', { letters: pattern.filter((cell) => cell === null || isLetter(cell)).length });
}

/** Returns the outcome of a move, without a full stop. */
export function describeTurn(t: Translate, { move, result, letters }: Turn): string {
  const { letter = '', found = 0 } = letters[0] ?? {};
  switch (move.kind) {
    case 'letter':
      return found === 0 ? t('round-noLetter', { letter }) : t('round-letterFound', { letter, times: found });
    case 'word':
      return result === 'hit' ? t('round-rightWord') : t('round-wrongWord', { word: move.text });
    case 'reveal':
      return t('round-revealed', { letter });
    default:
      return t(`round-taken-${move.kind}`);
  }
}

/** Returns the hint that names the best guess and its chance. */
export function describeAdvice(t: Translate, { letter, chances, fits }: Advice): string {
  const best = letter ?? '';
  const chance = chances.get(best) ?? 0;
  return fits.length === 0
    ? t('round-blindAdvice', { letter: best, chance })
    : t('round-advice', { letter: best, chance, words: fits.length });
}

/** Returns how many words are still possible in an evil round, with some examples. */
export function describePossible(t: Translate, { possible, examples }: View): string {
  return examples.length > 0
    ? t('frame-labelled', { name: t('round-possible', { words: possible }), text: `${examples.join(', ')}…` })
    : t('round-possible', { words: possible });
}
