/** The Topics screen, which lists each topic with the player's progress. It reveals none of the words. */

import type { ReactElement } from 'react';
import type { Line, Span } from '../../art/line.ts';
import { DIFFICULTIES } from '../../engine/rules.ts';
import { listTopics, type Topic } from '../../game/lists/topics.ts';
import { openLearnToSpell } from '../../game/modes/learn-to-spell.ts';
import { listTitle } from '../../messages/names.ts';
import { wordKey } from '../../words/entry.ts';
import { bindKey, bindLeftRight } from '../bindings.ts';
import { Column } from '../components/column.tsx';
import { cycleValue } from '../components/options.tsx';
import { Screen } from '../components/screen.tsx';
import { Select, useSelection } from '../components/select.tsx';
import { Tabs } from '../components/tabs.tsx';
import { Label } from '../components/text.tsx';
import { useLayout } from '../layout.ts';
import { useServices } from '../services.ts';
import { useStored } from '../state/hooks.ts';
import { TOPICS, useModeChoice, usePlayTopic, useTopicOptions } from '../state/mode-choice.ts';
import { useEffectiveSettings, useGameActions } from '../state/playing.ts';

const BAR_WIDTH = 16;

/** Draws a progress bar. It is empty only if no word is won, and full only if every word is. */
function drawProgressBar({ won, total }: Topic): string {
  const filledWidth = won === total ? BAR_WIDTH : Math.min(BAR_WIDTH - 1, Math.ceil((BAR_WIDTH * won) / total));
  return '■'.repeat(filledWidth).padEnd(BAR_WIDTH, '·');
}

/** Lists the topics, with the latest one selected initially. Enter plays a topic, `s` teaches its spelling, and ← → change the difficulty. */
export function TopicsScreen(): ReactElement {
  const { store, t } = useServices();
  const { gap, isNarrow, isShort, isScreenReader } = useLayout();
  const { play } = useGameActions();
  const playTopic = usePlayTopic();
  const getOptions = useTopicOptions();
  const { listId, difficulty, choose } = useModeChoice(TOPICS);
  const topics = useStored(listTopics);
  const [settings] = useEffectiveSettings();
  const latestIndex = topics.findIndex(({ list }) =>
    listId === undefined ? wordKey(list.name) === wordKey(settings.list) : list.id === listId,
  );
  const selection = useSelection(topics.length, Math.max(0, latestIndex));
  const selected = topics[selection.index] as Topic;

  const difficultyIndex = DIFFICULTIES.indexOf(difficulty);
  const bindings = [
    bindKey('enter', t('topics-play'), () => playTopic(selected.list)),
    bindKey('s', t('modes-spell'), () => play(openLearnToSpell(store, getOptions(selected.list)))),
    bindLeftRight(t('frame-level'), (step) => choose({ difficulty: cycleValue(DIFFICULTIES, difficulty, step) })),
    selection.binding,
  ];
  const getRow = (index: number): Line => {
    const topic = topics[index] as Topic;
    const bar: Line = isNarrow || isScreenReader ? [] : [[drawProgressBar(topic), topic.won > 0 ? 'good' : 'faint']];
    const starsText = isScreenReader ? t('topics-stars', { stars: topic.stars }) : `★ ${t.number(topic.stars)}`;
    const stars: Span = [starsText, topic.stars > 0 ? 'warm' : 'faint'];
    return [listTitle(t, topic.list), t('topics-progress', topic), ...bar, stars];
  };
  return (
    <Screen title={t('topics-title')} bindings={bindings}>
      <Column flexShrink={1} rowGap={gap} alignItems="center">
        <Tabs labels={DIFFICULTIES.map((name) => t(`settings-values-${name}`))} currentIndex={difficultyIndex} />
        <Select selection={selection} getRow={getRow} numericColumns={[1]} spacing="ifLarge" />
        {!isShort && <Label tone="faint">{t('topics-about', selected)}</Label>}
      </Column>
    </Screen>
  );
}
