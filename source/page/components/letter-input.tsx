/** Takes hangman's letters from a real keyboard. Dead keys and input methods work only in a text box, so it is one. */
import { type ReactElement, useEffect, useRef } from 'react';
import { usePage } from '../context.ts';
import { useTypingKey } from '../hooks/use-typing-key.ts';
import { isTouchDevice, NO_TYPING_HELP } from './text-input.ts';

interface LetterInputProps {
  /** Gets a character, or all that an input method or a paste has entered at once. */
  readonly onText: (text: string) => void;
  readonly onEnter: () => void;
}

/** Renders a text box that shows only while a character is being composed in it. */
export function LetterInput({ onText, onEnter }: LetterInputProps): ReactElement {
  const { t, homework } = usePage();
  const input = useRef<HTMLInputElement>(null);
  useTypingKey(() => input.current?.focus({ preventScroll: true }));
  useEffect(() => {
    // A character that is not being composed need not enter the box at all, which saves laying the page out twice.
    const takeCharacter = (event: InputEvent): void => {
      if (event.inputType !== 'insertText' || event.isComposing) return;
      event.preventDefault();
      if (event.data?.trim()) onText(event.data);
    };
    const box = input.current;
    box?.addEventListener('beforeinput', takeCharacter);
    return () => box?.removeEventListener('beforeinput', takeCharacter);
  }, [onText]);
  const takeText = (box: HTMLInputElement): void => {
    const text = box.value.trim();
    box.value = '';
    if (text !== '') onText(text);
  };
  return (
    <input
      {...NO_TYPING_HELP}
      ref={input}
      className="letter-input"
      aria-label={t('page-typeLetter')}
      placeholder=" "
      lang={homework.assignment.language}
      inputMode={isTouchDevice() ? 'none' : 'text'}
      autoFocus
      onInput={({ currentTarget, nativeEvent }) => nativeEvent.isComposing || takeText(currentTarget)}
      onCompositionEnd={({ currentTarget }) => takeText(currentTarget)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.nativeEvent.isComposing || event.repeat) return;
        event.preventDefault();
        onEnter();
      }}
    />
  );
}
