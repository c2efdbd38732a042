/** The start screen of a mode that keeps records: an introduction, the best result so far, and the difficulty. */
import type { ReactElement, ReactNode } from 'react';
import { DIFFICULTIES } from '../../engine/rules.ts';
import { bindLeftRight } from '../bindings.ts';
import { useLayout } from '../layout.ts';
import { useTranslate } from '../services.ts';
import type { ModeChoiceState } from '../state/mode-choice.ts';
import { type ChoiceItem, useChoices } from './choices.tsx';
import { Column } from './column.tsx';
import { cycleValue } from './options.tsx';
import { Screen, type ScreenProps } from './screen.tsx';
import { Tabs } from './tabs.tsx';
import { Paragraph } from './text.tsx';

interface StartScreenProps extends Pick<ScreenProps, 'title' | 'helpTopic'> {
  /** Shown only in a tall window. */
  readonly art: ReactNode;
  readonly intro: string;
  /** A sentence about the best result so far. */
  readonly best?: string;
  readonly choices: readonly (ChoiceItem | false)[];
  /** The mode's difficulty. It is left out if the command line has fixed the difficulty. */
  readonly modeChoice?: ModeChoiceState;
}

/** Renders the start screen. ← and → change the difficulty, as on the Topics screen. */
export function StartScreen({ art, intro, best, choices, modeChoice, ...screenProps }: StartScreenProps): ReactElement {
  const t = useTranslate();
  const { gap, isTall } = useLayout();
  const { bindings, list } = useChoices(choices);
  const difficultyBinding =
    modeChoice !== undefined &&
    bindLeftRight(t('frame-level'), (step) =>
      modeChoice.choose({ difficulty: cycleValue(DIFFICULTIES, modeChoice.difficulty, step) }),
    );
  return (
    <Screen {...screenProps} bindings={bindings.toSpliced(1, 0, difficultyBinding)}>
      {isTall && art}
      <Column maxWidth={52} flexShrink={1} rowGap={gap} marginTop={isTall ? 1 : 0} alignItems="center">
        <Paragraph isCentred canShrink>
          {intro}
        </Paragraph>
        <Column alignItems="center">
          {modeChoice && (
            <Tabs
              labels={DIFFICULTIES.map((name) => t(`settings-values-${name}`))}
              currentIndex={DIFFICULTIES.indexOf(modeChoice.difficulty)}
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
