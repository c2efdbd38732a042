/** What charms do, in words. */

import type { ReactElement } from 'react';
import { CHARMS, type CharmName } from '../../../engine/quest/charms.ts';
import { type QuestGame, questState } from '../../../game/modes/quest.ts';
import { describeNews } from '../../../messages/news-text.ts';
import { Section } from '../../components/pager.tsx';
import { Paragraph } from '../../components/text.tsx';
import { useTranslate } from '../../services.ts';

/** The function that says what a charm does in a quest, whose language decides which letters are rare. */
export function useCharmAbout(game?: QuestGame): (charm: CharmName) => string {
  const t = useTranslate();
  const rare = describeNews(t, { code: 'rareLetters', rare: game?.setup.letters.rare ?? [] });
  return (charm) => t(`quest-charms-${charm}-about`) + (CHARMS[charm].when.guess === 'rare' ? ` ${rare}` : '');
}

/** The charms of the quest under way, for the help. */
export function CharmList({ game }: { readonly game?: QuestGame }): ReactElement | null {
  const t = useTranslate();

  const about = useCharmAbout(game);
  const charms = game ? questState(game).charms : [];
  if (charms.length === 0) return null;
  return (
    <Section title={t('quest-yourCharms')}>
      {charms.map((charm) => (
        <Paragraph key={charm}>
          {t('frame-labelled', { name: t(`quest-charms-${charm}-name`), text: about(charm) })}
        </Paragraph>
      ))}
    </Section>
  );
}
