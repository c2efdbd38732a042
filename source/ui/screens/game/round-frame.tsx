/** The parts of a round's screen that all of its panels share: the header, the word, the clue and the footer. */
import { type ReactElement, useState } from 'react';
import type { Line } from '../../../art/line.ts';
import { parseLetterGuess, splitIntoCells, splitIntoCharacters } from '../../../engine/letters.ts';
import type { View } from '../../../engine/view.ts';
import { listTitle, playerName } from '../../../messages/names.ts';
import { describeHeading } from '../../../messages/news-text.ts';
import { describePossible } from '../../../messages/round-text.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import { type Binding, type Bindings } from '../../bindings.ts';
import { Screen } from '../../components/screen.tsx';
import type { LetterCell } from '../../components/word-layout.ts';
import { useLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { ClueScreen } from './clue-screen.tsx';
import { RoundLayout, type RoundLayoutProps } from './round-layout.tsx';
import type { RoundState } from './use-round.ts';

/** The props that the panels of a round share. */
export interface PanelProps {
  readonly round: RoundState;
  /** The binding for Esc. It leaves the game from the board or the result, and closes any other panel. */
  readonly escape: Binding;
}

interface RoundFrameProps extends PanelProps, Pick<RoundLayoutProps, 'panelRows' | 'children'> {
  readonly bindings: Bindings;
  readonly message?: string;
  /** Replaces the word's cells, for example to preview a guess that is being typed. */
  readonly cells?: readonly LetterCell[];
}

/** Returns the word's cells. New letters are highlighted, and after a loss the missing ones are filled in. */
function createWordCells({ view, isFlashing }: RoundState): LetterCell[] {
  const isWon = view.outcome === 'won';
  const answerCells = splitIntoCells(view.answer ?? '');
  const answerCharacters = splitIntoCharacters(view.answer ?? '');
  // Korean is guessed jamo by jamo, but the answer is shown as whole syllables once the round is over.
  if (answerCharacters.length < answerCells.length) {
    return answerCharacters.map((text) => ({ text, state: isWon ? 'won' : 'unfound' }));
  }
  const lastTurn = isFlashing ? view.turns.at(-1) : undefined;
  const guessedLetters = lastTurn?.letters.map(({ letter }) => letter) ?? [];
  const giftedLetters = view.gifts.flatMap(({ letters = [] }) => letters);
  const newLetters = [...guessedLetters, ...giftedLetters];
  return view.pattern.map((text, index) => {
    if (text === null) {
      const answerCell = answerCells[index];
      return answerCell ? { text: answerCell, state: 'unfound' } : { text: '_', state: 'blank' };
    }
    if (isWon) return { text, state: 'won' };
    const isNew = newLetters.some((letter) => letter === parseLetterGuess(text, view));
    return { text, state: isNew ? 'new' : 'found' };
  });
}

/** Returns a clue. After the round, an entry with notes is put before it, as it is written. */
export function describeEntry(t: Translate, { written, answer }: View, clue: string | null): string | null {
  if (written === null || written === answer) return clue;
  return clue === null ? written : t('frame-labelled', { name: written, text: clue });
}

/** Returns the line below the word: the clue, the words that an evil host still has, or the offer of a clue. */
function createClueLine(t: Translate, { view, ending }: RoundState): RoundLayoutProps['clue'] {
  const clue = describeEntry(t, view, ending ? ending.clue : view.clue);
  if (clue !== null) return { text: clue, tone: 'plain' };
  if (ending) return undefined;
  if (view.rules === 'evil') return { text: describePossible(t, view), tone: 'lively' };
  if (!view.offersClue) return undefined;
  return { text: t(view.clueCost ? 'quest-offerClue' : 'board-offerClue'), tone: 'faint' };
}

/**
 * Shows a round, with `children` as its panel. ↓ opens the full clue, which may be truncated here. Space must not,
 * because players type it in a phrase.
 */
export function RoundFrame(props: RoundFrameProps): ReactElement {
  const { round, escape, bindings, message, cells, panelRows, children } = props;
  const t = useTranslate();
  const [isReadingClue, setIsReadingClue] = useState(false);
  const { isNarrow } = useLayout();
  const { view, dealt, heading, ending, confettiProgress, banner, portrait, helpTopic = 'round' } = round;

  const headingText = heading && describeHeading(t, heading);
  const topic = round.topic ?? listTitle(t, { id: dealt.origin.listId, title: dealt.origin.title });
  const rulesName = view.rules !== 'classic' && t(`settings-values-${view.rules}`);
  // A numbered series of words has no difficulty. Its title names the player, which matters on a shared computer.
  const titleParts = (
    heading?.code === 'wordOf'
      ? [headingText, dealt.origin.counts && playerName(t, dealt.origin.player)]
      : [topic && headingText, t(`settings-values-${view.difficulty}`), rulesName]
  ).filter(Boolean);
  // Without a topic, the heading is shown above the word, unless a banner is there.
  const fallbackTopic = banner ? '' : (headingText ?? '');
  const scoreStatus: Line = [
    [`${t('board-score')} `, 'faint'],
    [t.number(view.score.total), 'strong'],
    [`  ${t('board-combo')} `, 'faint'],
    [t.number(view.score.combo), 'strong'],
  ];
  const clue = createClueLine(t, round);
  // A faint line is only a placeholder, so there is nothing more to read.
  const readClueBinding = clue !== undefined &&
    clue.tone !== 'faint' && {
      keys: ['down'],
      label: '↓',
      description: t('board-readClue'),
      isHelpOnly: true,
      run: () => setIsReadingClue(true),
    };
  const status = round.status ?? (ending ? [] : scoreStatus);
  if (clue && isReadingClue)
    return <ClueScreen clue={clue.text} status={status} onClose={() => setIsReadingClue(false)} />;
  return (
    <Screen
      title={titleParts.slice(0, isNarrow ? 1 : undefined).join(' · ')}
      status={status}
      message={message}
      bindings={[...bindings, readClueBinding]}
      escape={escape}
      helpTopic={helpTopic}
    >
      {banner?.element}
      <RoundLayout
        bannerRows={banner?.rows}
        topic={topic || fallbackTopic}
        cells={cells ?? createWordCells(round)}
        letters={view.alphabet.rows.flat()}
        language={view.language}
        progress={round.progress ?? view}
        clue={clue}
        picture={round.picture}
        portrait={portrait}
        confettiProgress={confettiProgress}
        panelRows={panelRows}
      >
        {children}
      </RoundLayout>
    </Screen>
  );
}
