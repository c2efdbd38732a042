/** The quest's part of the help: the player's charms, the hardships of this quest, and the rules. */
import type { ReactElement } from 'react';
import { CHARMS, type CharmName } from '../../../engine/quest/charms.ts';
import type { QuestSetup } from '../../../engine/quest/setup.ts';
import { listHardships } from '../../../engine/quest/stakes.ts';
import { type QuestGame, questState } from '../../../game/modes/quest.ts';
import { describeNews } from '../../../messages/news-text.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import { Section } from '../../components/pager.tsx';
import { Paragraph } from '../../components/text.tsx';
import { useTranslate } from '../../services.ts';

/** For a charm that rewards rare letters, returns the sentence that lists those of the quest's language. */
export function describeCharmLetters(t: Translate, charm: CharmName, { letters }: QuestSetup): string | undefined {
  return CHARMS[charm].when.letter === 'rare'
    ? describeNews(t, { code: 'rareLetters', rare: letters.rare })
    : undefined;
}

function TextSection({
  title,
  texts,
}: {
  readonly title: string;
  readonly texts: readonly string[];
}): ReactElement | null {
  if (texts.length === 0) return null;
  return (
    <Section title={title}>
      {texts.map((text) => (
        <Paragraph key={text}>{text}</Paragraph>
      ))}
    </Section>
  );
}

/** Shows the sections of the help that are about the quest. Those on a game of its own come first. */
export function QuestHelp({ game }: { readonly game?: QuestGame }): ReactElement {
  const t = useTranslate();
  const charmTexts = !game
    ? []
    : questState(game).charms.map((charm) => {
        const text = [t(`quest-charms-${charm}-about`), describeCharmLetters(t, charm, game.setup)].join(' ').trim();
        return t('frame-labelled', { name: t(`quest-charms-${charm}-name`), text });
      });
  const { hostRules = [], stake = 1 } = game?.setup ?? {};
  const hardshipTexts = [
    ...hostRules.map((rule) => describeNews(t, { code: 'hostRule', rule })),
    ...listHardships(stake).map((hardship) => describeNews(t, { code: 'hardship', hardship })),
  ];
  return (
    <>
      <TextSection title={t('quest-yourCharms')} texts={charmTexts} />
      <TextSection title={t('quest-help-thisQuest')} texts={hardshipTexts} />
      <TextSection title={t('help-rulesTitle')} texts={[t('quest-help-hearts')]} />
      <TextSection title={t('board-score')} texts={[t('quest-help-score')]} />
      <TextSection title={t('quest-help-coinsTitle')} texts={[t('quest-help-coins')]} />
      <TextSection title={t('board-clueTitle')} texts={[t('quest-help-clue')]} />
    </>
  );
}
