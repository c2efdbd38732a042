/** The box in which a whole word is typed, with a keyboard that has every character of the list. */
import { type FormEvent, type ReactElement, type ReactNode, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Alphabet } from '../../engine/alphabets.ts';
import { splitIntoCharacters } from '../../engine/letters.ts';
import type { Setup } from '../../engine/round.ts';
import { createSeriesAlphabet, listTypingLetters } from '../../homework/letters-offered.ts';
import { clean, MAX_WORD_LENGTH } from '../../words/entry.ts';
import { usePage } from '../context.ts';
import { useTypingKey } from '../hooks/use-typing-key.ts';
import { Button } from './button.tsx';
import { Keyboard } from './keyboard.tsx';
import { Icon } from './pixel-art.tsx';
import { isTouchDevice, NO_TYPING_HELP } from './text-input.ts';

/** Longer text is set smaller, so that all of it shows on a phone. */
const LONG_TEXT_LENGTH = 12;
const DIGITS = '0123456789'.split('');

/** Returns the keys for typing any word of the assignment. */
function useTypingAlphabet(setup: Setup): Alphabet {
  const { homework, language } = usePage();
  const { assignment } = homework;
  return useMemo(() => {
    const { rows } = createSeriesAlphabet({ ...setup, accents: 'exact' }, assignment, language.keys);
    const hasDigits = assignment.entries.some(({ word, answer = word }) => /\d/.test(answer));
    return { rows, special: [...listTypingLetters(setup, assignment), ...(hasDigits ? DIGITS : [])] };
  }, [setup, assignment, language]);
}

/** Deletes the selection, or else the character before the caret. */
function deleteBackward(box: HTMLInputElement): void {
  const start = box.selectionStart ?? 0;
  const end = box.selectionEnd ?? 0;
  const lastCharacter = start === end ? splitIntoCharacters(box.value.slice(0, start)).at(-1) : undefined;
  box.setRangeText('', start - (lastCharacter?.length ?? 0), end, 'end');
}

interface WordFormProps {
  readonly setup: Setup;
  readonly initialText?: string;
  readonly onChange: (text: string) => void;
  readonly onSubmit: (text: string) => void;
  /** Buttons that go between the box and the keyboard. */
  readonly children?: ReactNode;
}

/**
 * Renders the form. A touch device's own keyboard may suggest words, so it comes up only if the pupil asks for it, or
 * if the game has no layout for the script.
 */
export function WordForm({ setup, initialText = '', onChange, onSubmit, children }: WordFormProps): ReactElement {
  const { t } = usePage();
  const alphabet = useTypingAlphabet(setup);
  const input = useRef<HTMLInputElement>(null);
  const [isDeviceKeyboardOff, setIsDeviceKeyboardOff] = useState(() => isTouchDevice() && alphabet.rows.length > 0);
  const [text, setText] = useState(initialText);
  useTypingKey(() => input.current?.focus());

  const update = ({ value }: HTMLInputElement): void => {
    setText(clean(value));
    onChange(clean(value));
  };
  const edit = (change: (box: HTMLInputElement) => void): void => {
    if (!input.current) return;
    change(input.current);
    update(input.current);
  };
  const insert = (character: string): void =>
    edit((box) => box.setRangeText(character, box.selectionStart ?? 0, box.selectionEnd ?? 0, 'end'));
  const openDeviceKeyboard = (): void => {
    input.current?.blur();
    flushSync(() => setIsDeviceKeyboardOff(false));
    input.current?.focus();
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onSubmit(text);
  };
  return (
    <>
      <form className="word-form" onSubmit={submit}>
        <input
          {...NO_TYPING_HELP}
          ref={input}
          className={text.length > LONG_TEXT_LENGTH ? 'long' : undefined}
          aria-label={t('spelling-field')}
          placeholder={t('spelling-field')}
          dir="auto"
          lang={setup.language}
          defaultValue={initialText}
          maxLength={2 * MAX_WORD_LENGTH}
          inputMode={isDeviceKeyboardOff ? 'none' : 'text'}
          enterKeyHint="done"
          autoFocus
          onInput={({ currentTarget }) => update(currentTarget)}
        />
        <Button type="submit" kind="main" icon="tick" label={t('page-check')} />
      </form>
      <div className="actions">{children}</div>
      <Keyboard alphabet={alphabet} onPress={insert}>
        {isDeviceKeyboardOff && (
          <button type="button" className="key wide" aria-label={t('page-deviceKeyboard')} onClick={openDeviceKeyboard}>
            <Icon name="keyboard" />
          </button>
        )}
        <button type="button" className="key" onClick={() => insert("'")}>
          '
        </button>
        <button type="button" className="key space" onClick={() => insert(' ')}>
          {t('board-space')}
        </button>
        <button type="button" className="key" onClick={() => insert('-')}>
          -
        </button>
        <button type="button" className="key wide" aria-label={t('page-delete')} onClick={() => edit(deleteBackward)}>
          <Icon name="delete" />
        </button>
      </Keyboard>
    </>
  );
}
