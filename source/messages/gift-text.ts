/** Translates what a quest has given or taken after a move. */
import { CHARM_NAMES } from '../engine/quest/charms.ts';
import type { Gift } from '../engine/round.ts';
import type { View } from '../engine/view.ts';
import type { Translate } from './translate-type.ts';

/** Returns what a charm's gift did, such as `+1 heart`. */
function describeEffects(t: Translate, gift: Gift, hits: readonly string[]): string {
  const { lives, coins, combo, multiplier, factor, letters = [] } = gift;
  const isShown = letters.some((letter) => hits.includes(letter));
  const effects = [
    lives && `+${t('quest-hearts', { hearts: lives })}`,
    coins && `+${t('quest-coins', { coins })}`,
    combo && t('quest-gift-combo', { combo }),
    multiplier && t('quest-gift-multiplier', { multiplier }),
    factor && t('quest-gift-factor', { factor }),
    letters.length > 0 && t(isShown ? 'quest-shows' : 'quest-crossesOut', { letters: letters.join(' ') }),
  ];
  return `${effects.filter(Boolean).join(', ')}.`;
}

/** Returns a sentence for each gift of the latest move, apart from a clue. */
export function describeGifts(t: Translate, { gifts, hits }: View): string[] {
  return gifts.flatMap((gift) => {
    const { lives, coins, penalty } = gift;
    if (gift.charm === undefined) {
      if (penalty)
        return t(gift.after === 0 ? 'quest-gift-entryPenalty' : 'quest-gift-missPenalty', { hearts: penalty });
      if (lives) return t('quest-gift-scoreHearts', { hearts: lives });
      return coins ? t('quest-gift-naming', { coins }) : [];
    }
    // A saved round may name a charm that the game no longer has.
    const charm = CHARM_NAMES.find((name) => name === gift.charm);
    if (!charm) return [];
    return t('frame-labelled', { name: t(`quest-charms-${charm}-name`), text: describeEffects(t, gift, hits) });
  });
}
