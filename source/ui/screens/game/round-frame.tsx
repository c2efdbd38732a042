/** The screen around each panel of a round. */

import type { ReactElement } from 'react';
import type { Line } from '../../../art/line.ts';
import { parseLetterGuess, splitIntoCells, splitIntoCharacters } from '../../../engine/letters.ts';
import { listTitle, playerName } from '../../../messages/names.ts';
import { describeHeading } from '../../../messages/news-text.ts';
import { describePossible } from '../../../messages/round-text.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import { type Binding, type Bindings, bindKey } from '../../bindings.ts';
import { Screen } from '../../components/screen.tsx';
import type { LetterCell } from '../../components/word-layout.ts';
import { useLayout } from '../../layout.ts';
import { useNavigation } from '../../navigation/context.ts';
import { useTranslate } from '../../services.ts';
import { RoundLayout, type RoundLayoutProps } from './round-layout.tsx';
import type { RoundState } from './use-round.ts';

/** What each panel is given. `escape` leaves the panel, or from the board and the result, the game. */
export interface PanelProps {
  readonly round: RoundState;
  readonly escape: Binding;
}

interface RoundFrameProps extends PanelProps, Pick<RoundLayoutProps, 'panelRows' | 'children'> {
  readonly bindings: Bindings;
  readonly message?: string;
  /** The word, where it is to show more than the round does. */
  readonly cells?: readonly LetterCell[];
}

function boardCells({ view, isFlashing }: RoundState): LetterCell[] {
  const answer = splitIntoCells(view.answer ?? '');
  const written = splitIntoCharacters(view.answer ?? '');
  // In the end, Korean jamo join up into their syllables.
  if (written.length < answer.length)
    return written.map((text) => ({ text, state: view.outcome === 'won' ? 'won' : 'unfound' }));
  const found = isFlashing ? view.turns.at(-1)?.letters.map(({ letter }) => letter) : undefined;
  const lit = [...(found ?? []), ...view.gifts.flatMap(({ letters = [] }) => letters)];
  return view.pattern.map((text, at) => {
    if (text === null) return answer[at] ? { text: answer[at], state: 'unfound' } : { text: '_', state: 'blank' };
    const isNew = lit.some((letter) => letter === parseLetterGuess(text, view));
    return { text, state: view.outcome === 'won' ? 'won' : isNew ? 'new' : 'found' };
  });
}

/** What stands below the word: its clue, or against an evil host the words still possible. */
function clueLine(t: Translate, { view, ending, noClue }: RoundState): RoundLayoutProps['clue'] {
  const clue = ending ? ending.clue : view.clue;
  if (clue !== null) return { text: clue, tone: 'plain' };
  if (ending) return undefined;
  if (view.rules === 'evil') return { text: describePossible(t, view), tone: 'lively' };
  const text = view.offersClue ? t('board-offerClue') : noClue;
  return text === undefined ? undefined : { text, tone: 'faint' };
}

/** Draws a round with a panel. Space opens the clue on a screen of its own, for when it is cut short. */
export function RoundFrame(props: RoundFrameProps): ReactElement {
  const { round, escape, bindings, message, cells, panelRows, children } = props;
  const t = useTranslate();
  const navigation = useNavigation();
  const { isNarrow } = useLayout();
  const { view, dealt, heading, ending, celebration, banner, portrait, helpTopic = 'round' } = round;

  const name = heading && describeHeading(t, heading);
  const topic = round.topic ?? listTitle(t, { id: dealt.origin.listId, title: dealt.origin.title });
  const rules = view.rules !== 'classic' && t(`settings-values-${view.rules}`);
  // The words of a numbered series have no difficulty. On a shared computer, it matters whose they are.
  const title = (
    heading?.code === 'wordOf'
      ? [name, dealt.origin.counts && playerName(t, dealt.origin.player)]
      : [topic && name, t(`settings-values-${view.difficulty}`), rules]
  ).filter(Boolean);
  const status: Line = [
    [`${t('board-score')} `, 'faint'],
    [t.number(view.score.total), 'strong'],
    [`  ${t('board-combo')} `, 'faint'],
    [t.number(view.score.combo), 'strong'],
  ];
  const clue = clueLine(t, round);
  const readClue =
    clue !== undefined &&
    clue.tone !== 'faint' &&
    bindKey(' ', t('board-readClue'), () => navigation.push({ name: 'clue', clue: clue.text }));
  return (
    <Screen
      title={title.slice(0, isNarrow ? 1 : undefined).join(' · ')}
      status={round.status ?? (ending ? [] : status)}
      message={message}
      bindings={[...bindings, readClue && { ...readClue, isHelpOnly: true }]}
      escape={escape}
      helpTopic={helpTopic}
    >
      {banner?.element}
      <RoundLayout
        rowsTaken={banner?.rows}
        topic={topic || (banner ? '' : (name ?? ''))}
        cells={cells ?? boardCells(round)}
        letters={view.alphabet.rows.flat()}
        language={view.language}
        progress={round.progress ?? view}
        {...{ clue, portrait, celebration, panelRows }}
      >
        {children}
      </RoundLayout>
    </Screen>
  );
}
