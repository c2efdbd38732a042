/** The panel for naming the whole word, which is typed into the blanks. */
import { type ReactElement, useState } from 'react';
import { fillBlanks } from '../../../engine/blanks.ts';
import { parseLetterGuess } from '../../../engine/letters.ts';
import { describeRefusal } from '../../../messages/round-text.ts';
import { MAX_WORD_LENGTH } from '../../../words/entry.ts';
import { bindKey } from '../../bindings.ts';
import { Paragraph } from '../../components/text.tsx';
import { TextField, useFieldBindings } from '../../components/text-field.tsx';
import type { LetterCell } from '../../components/word-layout.ts';
import { createDraft, draftText } from '../../edit-text.ts';
import { useTranslate } from '../../services.ts';
import { RoundFrame } from './round-frame.tsx';
import type { RoundState } from './use-round.ts';

interface AnswerProps {
  readonly round: RoundState;
  readonly onHints: () => void;
  readonly onClose: () => void;
}

/** One letter counts as a letter, for those who press Enter around each. A word that is refused stays, to be mended. */
export function Answer({ round, onHints, onClose }: AnswerProps): ReactElement {
  const t = useTranslate();
  const { view, refusal, move } = round;
  const [draft, onChange] = useState(createDraft());
  const text = draftText(draft).trim();
  const { pattern, fits, next, guess } = fillBlanks(view.pattern, text, view);
  const cells = pattern.slice(0, fits ? undefined : MAX_WORD_LENGTH).map((cell, at): LetterCell => {
    if (cell === null) return { text: '_', state: at === next ? 'caret' : 'blank' };
    return { text: cell, state: fits && view.pattern[at] !== null ? 'found' : 'typed' };
  });
  const submit = (): void => {
    const isLetter = parseLetterGuess(text, view) !== null;
    if (isLetter) move({ kind: 'letter', text });
    if (text === '' || isLetter || move({ kind: 'word', text: guess })) onClose();
  };
  const bindings = [
    bindKey('enter', t('board-guess'), submit),
    bindKey('tab', view.allowsHints ? t('board-hints') : t('board-more'), onHints),
    ...useFieldBindings({ draft, onChange }),
  ];
  const help =
    view.solveNow === null
      ? t('board-answerHelp')
      : `${t('board-solveNow', { points: view.solveNow })}. ${t('board-answerHelp')}`;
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
