/** The fork before a word, where the player chooses between topics. */
import type { ReactElement } from 'react';
import { QUEST_WORDS, type QuestSetup } from '../../../engine/quest/setup.ts';
import { listHardships } from '../../../engine/quest/stakes.ts';
import { questState } from '../../../game/modes/quest.ts';
import { describeHeading, describeLength, describeNews } from '../../../messages/news-text.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import { useLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { type Offer, OffersScreen, type QuestChoiceProps } from './offers-screen.tsx';

const CARD_WIDTH = 32;
/** The longest word that fits on a card with spaces between its blanks. */
const MAX_SPACED_LENGTH = CARD_WIDTH / 2 - 1;

/** Returns what the first fork says: that the quest is a replay, or its newest hardship, or else its goal. */
function describeStart(t: Translate, { isReplay, stake }: QuestSetup): string {
  const hardship = listHardships(stake).at(-1);
  if (isReplay) return t('news-replayedSeed');
  return hardship ? describeNews(t, { code: 'hardship', hardship }) : t('quest-firstFork');
}

/** Shows a card for each path, with its topic, the blanks of its word and any extra coins that it pays. */
export function ForkScreen({ game, options }: QuestChoiceProps): ReactElement {
  const t = useTranslate();
  const { isScreenReader, isNarrow } = useLayout();
  const paths = options.filter((option) => option.code === 'path');
  const hasBounty = paths.some(({ bounty }) => bounty > 0);
  const noBountyText = hasBounty ? t('quest-longerWord') : '';
  const offers = paths.map((path): Offer => {
    const blanks = path.shape.length > MAX_SPACED_LENGTH ? path.shape : path.shape.split('').join(' ');
    const bountyLabel = isScreenReader ? `+${t('quest-coins', { coins: path.bounty })}` : `+$${path.bounty}`;
    return {
      option: path,
      title: path.title || t('quest-hiddenTopic'),
      details: [
        ...(isScreenReader || isNarrow ? [] : [blanks]),
        [describeLength(t, path), 'faint'],
        [path.bounty > 0 ? bountyLabel : '', 'warm'],
      ],
      description: path.bounty > 0 ? t('quest-bounty', { coins: path.bounty }) : noBountyText,
      actionLabel: t('quest-go'),
    };
  });
  const { words: wordsWon } = questState(game);
  const prompt = wordsWon === 0 ? describeStart(t, game.setup) : t('quest-fork');
  const title = describeHeading(t, { code: 'wordOf', number: wordsWon + 1, total: QUEST_WORDS });
  return (
    <OffersScreen game={game} title={title} prompt={prompt} offers={offers} location="word" cardWidth={CARD_WIDTH} />
  );
}
