/** The topics, each with the player's progress. It shows no word of any. */

import type { ReactElement } from 'react';
import type { Line } from '../../art/line.ts';
import { DIFFICULTIES } from '../../engine/rules.ts';
import { listTopics, type Topic } from '../../game/lists/topics.ts';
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
import { useTranslate } from '../services.ts';
import { useStored } from '../state/hooks.ts';
import { useEffectiveSettings, useGameActions } from '../state/playing.ts';

const BAR_WIDTH = 16;

/** It is empty only before the first win, and full only after the last. */
function drawBar({ won, total }: Topic): string {
  const full = won === total ? BAR_WIDTH : Math.min(BAR_WIDTH - 1, Math.ceil((BAR_WIDTH * won) / total));
  return '■'.repeat(full).padEnd(BAR_WIDTH, '·');
}

/** Enter plays a topic, and ← → change the difficulty. It opens on the list that Play deals from. */
export function TopicsScreen(): ReactElement {
  const t = useTranslate();
  const { gap, isNarrow, isShort, isScreenReader } = useLayout();
  const { playList } = useGameActions();
  const [{ list, difficulty }, change] = useEffectiveSettings();
  const topics = useStored(listTopics);
  const playing = topics.findIndex((topic) => wordKey(topic.list.name) === wordKey(list));
  const selection = useSelection(topics.length, Math.max(0, playing));
  const selected = topics[selection.index] as Topic;

  const level = DIFFICULTIES.indexOf(difficulty);
  const bindings = [
    bindKey('enter', t('topics-play'), () => playList(selected.list)),
    bindLeftRight(t('frame-level'), (by) => change('difficulty', cycleValue(DIFFICULTIES, difficulty, by))),
    selection.binding,
  ];
  const rowAt = (at: number): Line => {
    const topic = topics[at] as Topic;
    const bar: Line = isNarrow || isScreenReader ? [] : [[drawBar(topic), topic.won > 0 ? 'good' : 'faint']];
    const stars = [
      isScreenReader ? t('topics-stars', { stars: topic.stars }) : `★ ${t.number(topic.stars)}`,
      topic.stars > 0 ? 'warm' : 'faint',
    ] as const;
    return [listTitle(t, topic.list), t('topics-progress', topic), ...bar, stars];
  };
  return (
    <Screen title={t('topics-title')} bindings={bindings}>
      <Column flexShrink={1} rowGap={gap} alignItems="center">
        <Tabs labels={DIFFICULTIES.map((name) => t(`settings-values-${name}`))} currentIndex={level} />
        <Select selection={selection} getRow={rowAt} numericColumns={[1]} />
        {!isShort && <Label tone="faint">{t('topics-about', selected)}</Label>}
      </Column>
    </Screen>
  );
}
