/** The final screen of Learn to spell. */
import type { ReactElement } from 'react';
import { findList } from '../../../game/lists/catalog.ts';
import type { EndStage } from '../../../game/modes/driver.ts';
import { openLearnToSpell, type SpellSetup } from '../../../game/modes/learn-to-spell.ts';
import { newGame } from '../../../game/modes/mode.ts';
import { practice } from '../../../game/modes/practice.ts';
import { countProgress, listFirstGoes } from '../../../game/modes/series.ts';
import { bindKey } from '../../bindings.ts';
import { Pager } from '../../components/pager.tsx';
import { Paragraph } from '../../components/text.tsx';
import { useNavigation } from '../../navigation/context.ts';
import { useServices } from '../../services.ts';
import { useTopicOptions } from '../../state/mode-choice.ts';
import { useGameActions } from '../../state/playing.ts';
import { SeriesStars, WordMarks } from './word-marks.tsx';

/** Shows each word's mark, and offers more words of the list, or Practice. */
export function SpellingEnding({ stage: { game } }: { readonly stage: EndStage<SpellSetup> }): ReactElement {
  const { store, t } = useServices();
  const { back } = useNavigation();
  const { play } = useGameActions('replace');
  const getOptions = useTopicOptions();
  const { setup } = game;
  const { won, total, marks } = countProgress(setup, game);
  const goAgain = (): void => {
    const list = findList(store, setup.source.list, setup.language);
    if (list) play(openLearnToSpell(store, getOptions(list)));
    else back();
  };
  const bindings = [
    bindKey('enter', t('doHomework-done'), back),
    bindKey('a', t('spelling-again'), goAgain),
    won < total && bindKey('p', t('doHomework-practise'), () => play(newGame(store, practice, {}))),
  ];
  return (
    <Pager title={t('modes-spell')} bindings={bindings}>
      <SeriesStars marks={marks} />
      <Paragraph tone="good">{t('news-speltRight', { won, total })}</Paragraph>
      <WordMarks goes={listFirstGoes(setup, game)} />
    </Pager>
  );
}
