/** The choice of a topic before a word. */

import type { ReactElement } from 'react';
import { QUEST_WORDS } from '../../../engine/quest/plan.ts';
import { questState } from '../../../game/modes/quest.ts';
import { describeHeading, describeLength } from '../../../messages/news-text.ts';
import { useLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { type Offer, type StopProps, StopScreen } from './stop.tsx';

const CARD_WIDTH = 32;

/** Each signpost shows its topic, the blanks of its word, and what it pays on top. */
export function Fork({ game, options }: StopProps): ReactElement {
  const t = useTranslate();
  const { isScreenReader, isNarrow } = useLayout();
  const signs = options.filter((option) => option.code === 'path');
  const hasBounty = signs.some(({ bounty }) => bounty > 0);
  const offers = signs.map((sign): Offer => {
    const blanks = sign.shape.length > CARD_WIDTH / 2 - 1 ? sign.shape : sign.shape.split('').join(' ');
    const bounty = isScreenReader ? `+${t('quest-coins', { coins: sign.bounty })}` : `+$${sign.bounty}`;
    return {
      option: sign,
      title: sign.title,
      details: [
        ...(isScreenReader || isNarrow ? [] : [blanks]),
        [describeLength(t, sign), 'faint'],
        [sign.bounty > 0 ? bounty : '', 'warm'],
      ],
      about: sign.bounty > 0 ? t('quest-bounty', { coins: sign.bounty }) : hasBounty ? t('quest-noBounty') : '',
      action: t('quest-go'),
    };
  });
  const { words } = questState(game);
  const prompt = words === 0 ? t('quest-firstFork') : t('quest-fork');
  const title = describeHeading(t, { code: 'wordOf', number: words + 1, total: QUEST_WORDS });
  return <StopScreen {...{ game, title, prompt, offers }} at="word" cardWidth={CARD_WIDTH} />;
}
