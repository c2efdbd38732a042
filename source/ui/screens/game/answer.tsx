/** The panel for guessing the whole word. The typed letters are previewed in the word's blanks. */
import type { ReactElement } from 'react';
import { fillBlanks, parseTypedAnswer } from '../../../engine/blanks.ts';
import { describeRefusal } from '../../../messages/round-text.ts';
import { MAX_WORD_LENGTH } from '../../../words/entry.ts';
import { bindKey } from '../../bindings.ts';
import { Paragraph } from '../../components/text.tsx';
import { type Editable, TextField, useFieldBindings } from '../../components/text-field.tsx';
import type { LetterCell } from '../../components/word-layout.ts';
import { draftText } from '../../edit-text.ts';
import { useTranslate } from '../../services.ts';
import { RoundFrame } from './round-frame.tsx';
import type { RoundState } from './use-round.ts';

interface AnswerPanelProps extends Editable {
  readonly round: RoundState;
  readonly onOpenActions: () => void;
  readonly onClose: () => void;
}

/**
 * Shows a text field for the guess. A single letter is played as a letter guess, for players who press Enter before and
 * after each letter. If a word is refused, the panel stays open so that the player can correct it.
 */
export function AnswerPanel({ round, draft, onChange, onOpenActions, onClose }: AnswerPanelProps): ReactElement {
  const t = useTranslate();
  const { view, dealt, refusal, makeMove } = round;
  const text = draftText(draft).trim();
  const { pattern, fits, next: nextBlank } = fillBlanks(view.pattern, text, view);
  const shownPattern = fits ? pattern : pattern.slice(0, MAX_WORD_LENGTH);
  const cells = shownPattern.map((cell, index): LetterCell => {
    if (cell === null) return { text: '_', state: index === nextBlank ? 'caret' : 'blank' };
    return { text: cell, state: fits && view.pattern[index] !== null ? 'found' : 'typed' };
  });
  const handleSubmit = (): void => {
    if (text === '') return onClose();
    const move = parseTypedAnswer(dealt.round, text);
    if (makeMove(move) || move.kind === 'letter') onClose();
  };
  const bindings = [
    bindKey('enter', t('board-guess'), handleSubmit),
    bindKey('tab', view.allowsHints ? t('board-hints') : t('board-more'), onOpenActions),
    ...useFieldBindings({ draft, onChange }),
  ];
  const offer = view.solveNow === null ? round.ownScore?.solveOffer : t('board-solveNow', { points: view.solveNow });
  const help = (offer ? `${offer}. ` : '') + t('board-answerHelp');
  return (
    <RoundFrame
      round={round}
      cells={cells}
      bindings={bindings}
      escape={bindKey('escape', t('frame-cancel'), onClose)}
      panelRows={3}
    >
      <TextField label={t('board-answer')} draft={draft} onChange={onChange} />
      <Paragraph tone={refusal ? 'warm' : 'faint'} rows={2}>
        {refusal ? describeRefusal(t, refusal, view) : help}
      </Paragraph>
    </RoundFrame>
  );
}
