/** A spelling round: the word is looked at or asked by its clue, then typed, and then corrected. */
import { type ReactElement, useState } from 'react';
import { drawStars } from '../../../art/stars.ts';
import { splitIntoCharacters } from '../../../engine/letters.ts';
import { answerOf } from '../../../engine/round.ts';
import type { Game } from '../../../game/modes/mode.ts';
import { countProgress } from '../../../game/modes/series.ts';
import { findCorrection } from '../../../homework/correction.ts';
import { listTypingLetters } from '../../../homework/letters-offered.ts';
import { newsLines } from '../../../messages/news-text.ts';
import { createVerdict } from '../../../messages/verdict-text.ts';
import { printable } from '../../../words/entry.ts';
import { type Bindings, bindKey } from '../../bindings.ts';
import { CorrectionView } from '../../components/correction.tsx';
import { Art, Paragraph } from '../../components/text.tsx';
import type { LetterCell } from '../../components/word-layout.ts';
import { useLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { describeEntry } from '../game/round-frame.tsx';
import { SpellingFrame, type StepProps } from './spelling-frame.tsx';
import { TypingStep } from './typing-step.tsx';

/** The most rows that a correction takes. */
const CORRECTION_ROWS = 4;

function createCells(word: string, state: LetterCell['state']): LetterCell[] {
  return splitIntoCharacters(word).map((text) => ({ text, state }));
}

/** Shows the word. Enter hides it, and so does a letter, with which the typing then begins. */
function LookStep({ onHide, ...props }: StepProps & { readonly onHide: (typed: string) => void }): ReactElement {
  const t = useTranslate();
  const { dealt, heading, view } = props.round;
  const isRepeat = heading?.code === 'wordOf' && heading.isRepeat;
  const bindings: Bindings = [
    bindKey('enter', t('spelling-hide'), () => onHide('')),
    { keys: [' '], run: () => onHide('') },
    { keys: ['typed'], run: ({ text }) => onHide(printable(text)) },
  ];
  return (
    <SpellingFrame
      {...props}
      headline={{ text: t(isRepeat ? 'spelling-lookAgain' : 'spelling-look'), tone: 'accent' }}
      cells={createCells(answerOf(dealt.round), 'found')}
      clue={view.clue}
      panelRows={0}
      bindings={bindings}
    />
  );
}

/** Shows the right spelling, with a star or with the try set against it. */
function VerdictStep({ onNext, ...props }: StepProps & { readonly onNext: () => void }): ReactElement {
  const t = useTranslate();
  const { isTall } = useLayout();
  const { round } = props;
  const { view, dealt, ending } = round;
  const correction = findCorrection(dealt);
  const isWon = view.outcome === 'won';
  return (
    <SpellingFrame
      {...props}
      headline={createVerdict(t, dealt, correction)}
      cells={createCells(correction?.right ?? view.answer ?? '', isWon ? 'won' : 'found')}
      clue={describeEntry(t, view, view.clue)}
      panelRows={1 + (correction ? CORRECTION_ROWS : 0)}
      bindings={[bindKey('enter', t('result-next'), onNext)]}
    >
      {correction && <CorrectionView correction={correction} maxRows={CORRECTION_ROWS} />}
      {!correction && isWon && isTall && <Art lines={drawStars(1)} />}
      <Paragraph tone="faint" isCentred canShrink>
        {newsLines(t, ending?.news ?? []).join(' ')}
      </Paragraph>
    </SpellingFrame>
  );
}

interface SpellingRoundProps extends Omit<StepProps, 'progress'> {
  readonly game: Game;
  readonly onNext: () => void;
}

/** Shows the step that the round is at. A word that was hidden when the player left is shown again. */
export function SpellingRound({ game, onNext, ...props }: SpellingRoundProps): ReactElement {
  const { dealt, ending } = props.round;
  const { setup } = dealt.round;
  const [initialText, setInitialText] = useState<string>();
  const series = game.mode.series?.(game);
  const stepProps = { ...props, progress: series && countProgress(series, game) };
  const isShownFirst = setup.prompt !== 'clue';
  if (ending) return <VerdictStep {...stepProps} onNext={onNext} />;
  if (isShownFirst && initialText === undefined) return <LookStep {...stepProps} onHide={setInitialText} />;
  return (
    <TypingStep
      {...stepProps}
      initialText={initialText ?? ''}
      specialLetters={listTypingLetters(setup, series)}
      onLookAgain={isShownFirst ? () => setInitialText(undefined) : undefined}
    />
  );
}
