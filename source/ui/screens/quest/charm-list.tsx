/** Descriptions of what the charms do. */
import type { ReactElement } from 'react';
import { CHARMS, type CharmName } from '../../../engine/quest/charms.ts';
import { type QuestGame, questState } from '../../../game/modes/quest.ts';
import { describeNews } from '../../../messages/news-text.ts';
import { Section } from '../../components/pager.tsx';
import { Paragraph } from '../../components/text.tsx';
import { useTranslate } from '../../services.ts';

/**
 * Returns a function that describes a charm. A charm that rewards rare letters also lists those of the quest's
 * language.
 */
export function useDescribeCharm(game?: QuestGame): (charm: CharmName) => string {
  const t = useTranslate();
  const rareLettersText = describeNews(t, { code: 'rareLetters', rare: game?.setup.letters.rare ?? [] });
  return (charm) => {
    const description = t(`quest-charms-${charm}-about`);
    return CHARMS[charm].when.guess === 'rare' ? `${description} ${rareLettersText}` : description;
  };
}

/** Lists the charms that the player owns, for the help screen. Renders nothing if there are none. */
export function CharmList({ game }: { readonly game?: QuestGame }): ReactElement | null {
  const t = useTranslate();
  const describeCharm = useDescribeCharm(game);
  const charms = game ? questState(game).charms : [];
  if (charms.length === 0) return null;
  return (
    <Section title={t('quest-yourCharms')}>
      {charms.map((charm) => (
        <Paragraph key={charm}>
          {t('frame-labelled', { name: t(`quest-charms-${charm}-name`), text: describeCharm(charm) })}
        </Paragraph>
      ))}
    </Section>
  );
}
