/** Today's word once it has been played, and the sharing of its result. */
import type { ReactElement } from 'react';
import type { DailyResult } from '../../engine/results.ts';
import { describeStreak, shareLine } from '../../game/modes/daily.ts';
import { type Services, useApp } from '../context.ts';
import { ChoiceScreen } from './choice.tsx';

export const COPIED = 'Copied to share. Also printed on exit.';

/** Copies a daily result's line, and keeps it to print after the exit. */
export function shareDaily({ copy, sitting }: Services, result: DailyResult): void {
  copy(shareLine(result));
  sitting.lastWords.add(shareLine(result));
}

interface DailyDoneProps {
  readonly title: string;
  readonly result: DailyResult;
  readonly onAgain: () => void;
}

/** Shows today's result, and offers an uncounted second go. */
export function DailyDoneScreen({ title, result, onAgain }: DailyDoneProps): ReactElement {
  const { store, go } = useApp();
  return (
    <ChoiceScreen
      title={title}
      text={[
        `You have played today's word. A new one comes tomorrow. ${describeStreak(store)}.`,
        shareLine(result),
        COPIED,
      ]}
      choices={[
        { label: 'Back to the menu', run: go.back },
        { label: 'Play it again (does not count)', run: onAgain },
      ]}
    />
  );
}
