/** The page before a game of a mode that keeps records: what it is, the best so far, and the difficulty. */
import type { ReactElement, ReactNode } from 'react';
import { DIFFICULTIES } from '../../engine/rules.ts';
import { bindLeftRight } from '../bindings.ts';
import { useLayout } from '../layout.ts';
import { useTranslate } from '../services.ts';
import { useEffectiveSettings } from '../state/playing.ts';
import { type ChoiceItem, useChoices } from './choices.tsx';
import { Column } from './column.tsx';
import { cycleValue } from './options.tsx';
import { Screen, type ScreenProps } from './screen.tsx';
import { Tabs } from './tabs.tsx';
import { Paragraph } from './text.tsx';

interface StartScreenProps extends Pick<ScreenProps, 'title' | 'helpTopic'> {
  /** Shown where the window is tall. */
  readonly art: ReactNode;
  readonly intro: string;
  readonly best?: string;
  readonly choices: readonly (ChoiceItem | false)[];
  /** Whether the command line has settled the difficulty. */
  readonly isDifficultyFixed?: boolean;
}

/** ← → change the difficulty, as they do under Topics. */
export function StartScreen({
  art,
  intro,
  best,
  choices,
  isDifficultyFixed: isSettled,
  ...screen
}: StartScreenProps): ReactElement {
  const t = useTranslate();
  const { gap, isTall } = useLayout();
  const [{ difficulty }, change] = useEffectiveSettings();
  const { bindings, list } = useChoices(choices);
  const level =
    !isSettled &&
    bindLeftRight(t('frame-level'), (by) => change('difficulty', cycleValue(DIFFICULTIES, difficulty, by)));
  return (
    <Screen {...screen} bindings={bindings.toSpliced(1, 0, level)}>
      {isTall && art}
      <Column maxWidth={52} flexShrink={1} rowGap={gap} marginTop={isTall ? 1 : 0} alignItems="center">
        <Paragraph isCentred canShrink>
          {intro}
        </Paragraph>
        <Column alignItems="center">
          {!isSettled && (
            <Tabs
              labels={DIFFICULTIES.map((name) => t(`settings-values-${name}`))}
              currentIndex={DIFFICULTIES.indexOf(difficulty)}
            />
          )}
          <Paragraph tone="warm" rows={1} isCentred>
            {best ?? ''}
          </Paragraph>
        </Column>
        <Column alignItems="center">{list}</Column>
      </Column>
    </Screen>
  );
}
