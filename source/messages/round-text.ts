/** Translates what happens in a round, for every front end. */
import { isLetter } from '../engine/letters.ts';
import { CHARM_NAMES } from '../engine/quest/charms.ts';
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

/** Returns a sentence for each charm that the last move triggered. */
export function describeGifts(t: Translate, { gifts, hits }: View): string[] {
  return gifts.flatMap(({ charm, lives, coins, letters = [] }) => {
    // A saved round may name a charm that the game no longer has.
    const known = CHARM_NAMES.find((name) => name === charm);
    if (!known) return [];
    const isShown = letters.some((letter) => hits.includes(letter));
    const effects = [
      lives && `+${t('quest-hearts', { hearts: lives })}`,
      coins && `+${t('quest-coins', { coins })}`,
      letters.length > 0 && t(isShown ? 'quest-shows' : 'quest-crossesOut', { letters: letters.join(' ') }),
    ];
    return t('frame-labelled', {
      name: t(`quest-charms-${known}-name`),
      text: `${effects.filter(Boolean).join(', ')}.`,
    });
  });
}
