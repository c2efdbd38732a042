/** The step of a spelling round in which the word is typed. */
import { type ReactElement, useState } from 'react';
import { splitIntoCharacters } from '../../../engine/letters.ts';
import { describeRefusal } from '../../../messages/round-text.ts';
import { clean, MAX_WORD_LENGTH, printable } from '../../../words/entry.ts';
import { type Bindings, bindKey } from '../../bindings.ts';
import { ConfirmScreen } from '../../components/choices.tsx';
import { Column } from '../../components/column.tsx';
import { useLetterPicker } from '../../components/letter-picker.tsx';
import { Paragraph } from '../../components/text.tsx';
import { TextField, useFieldBindings } from '../../components/text-field.tsx';
import type { LetterCell } from '../../components/word-layout.ts';
import { createDraft, type Draft, deleteBackward, draftText, insertText } from '../../edit-text.ts';
import { useTranslate } from '../../services.ts';
import { SpellingFrame, type StepProps } from './spelling-frame.tsx';

const FIELD_WIDTH = 44;

interface TypingStepProps extends StepProps {
  readonly initialText: string;
  /** The letters that Tab offers. */
  readonly specialLetters: readonly string[];
  /** Set if the word was shown first. Enter in the empty field then shows it again. */
  readonly onLookAgain?: () => void;
}

/** Returns the typed characters as cells, with a blank at the cursor. They say nothing of the word's length. */
function createTypedCells({ before, after }: Draft): LetterCell[] {
  const toCells = (text: string): LetterCell[] =>
    splitIntoCharacters(text.slice(0, 2 * MAX_WORD_LENGTH)).map((character) => ({ text: character, state: 'typed' }));
  return [...toCells(before), { text: '_', state: 'caret' }, ...toCells(after)];
}

/** Shows the field for the word. Tab opens the special letters, and picking one inserts it. */
export function TypingStep({ initialText, specialLetters, onLookAgain, ...props }: TypingStepProps): ReactElement {
  const t = useTranslate();
  const { view, refusal, makeMove } = props.round;
  const [draft, setDraft] = useState(createDraft(initialText));
  const [dialog, setDialog] = useState<'letters' | 'giveUp'>();
  const closeDialog = (): void => setDialog(undefined);
  const fieldBindings = useFieldBindings({ draft, onChange: setDraft });
  const picker = useLetterPicker(specialLetters, t('spelling-insert'), (letter) => {
    setDraft(insertText(draft, letter));
    // In another script every letter is picked, so the picker stays open.
    if (/\p{scx=Latn}/u.test(letter)) closeDialog();
  });

  if (dialog === 'giveUp') {
    return (
      <ConfirmScreen
        title={t('spelling-field')}
        text={[t('spelling-unknown')]}
        cancelLabel={t('spelling-tryIt')}
        confirmLabel={t('spelling-dontKnow')}
        onConfirm={() => makeMove({ kind: 'resign' })}
        onClose={closeDialog}
      />
    );
  }
  const text = clean(draftText(draft));
  const emptyEnter = onLookAgain
    ? bindKey('enter', t('spelling-showAgain'), onLookAgain)
    : bindKey('enter', t('spelling-skip'), () => setDialog('giveUp'));
  const typingBindings = [
    text === '' ? emptyEnter : bindKey('enter', t('spelling-check'), () => void makeMove({ kind: 'word', text })),
    specialLetters.length > 0 && bindKey('tab', t('spelling-letters'), () => setDialog('letters')),
    // A question mark does not count in a spelling, so that key can open the help until the typing begins.
    ...fieldBindings.map((binding) =>
      text === '' ? { ...binding, keys: binding.keys.map((key) => (key === 'text' ? 'typed' : key)) } : binding,
    ),
  ];
  const pickerBindings: Bindings = [
    ...picker.bindings.slice(0, 1),
    bindKey('tab', t('spelling-closeLetters'), closeDialog),
    ...picker.bindings.slice(1),
    { keys: ['text'], run: (key) => setDraft(insertText(draft, printable(key.text))) },
    { keys: ['backspace'], run: () => setDraft(deleteBackward(draft)) },
  ];
  const isPicking = dialog === 'letters';
  const noteRows = refusal ? 2 : 1;
  const lettersNote = specialLetters.length > 0 ? t('spelling-special', { letters: specialLetters.join(' ') }) : '';
  return (
    <SpellingFrame
      {...props}
      headline={{ text: t(onLookAgain ? 'spelling-fromMemory' : 'spelling-fromClue'), tone: 'accent' }}
      cells={createTypedCells(draft)}
      isTyping
      clue={view.clue}
      panelRows={1 + (isPicking ? picker.rows : noteRows)}
      bindings={isPicking ? pickerBindings : typingBindings}
      escape={isPicking ? bindKey('escape', t('frame-back'), closeDialog) : props.escape}
    >
      <Column maxWidth={FIELD_WIDTH}>
        <TextField label={t('spelling-field')} draft={draft} onChange={setDraft} hasFocus={!isPicking} />
        {isPicking ? (
          picker.grid
        ) : (
          <Paragraph tone={refusal ? 'warm' : 'faint'} maxRows={noteRows}>
            {refusal ? describeRefusal(t, refusal, view) : lettersNote}
          </Paragraph>
        )}
      </Column>
    </SpellingFrame>
  );
}
