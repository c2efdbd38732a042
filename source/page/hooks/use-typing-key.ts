/** A hook for typing that begins while the focus is on no text box, as it is after a click on a button. */
import { useEffect } from 'react';

/** The names that browsers give to a dead key, and to a key that an input method takes. */
const COMPOSING_KEYS = ['Dead', 'Process'];

function isTypingKey(event: KeyboardEvent): boolean {
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
  const isCharacter = /^\S$/u.test(event.key) || event.key === 'Backspace';
  return !isShortcut && (isCharacter || COMPOSING_KEYS.includes(event.key));
}

/** Calls `onTyping` before such a key takes effect. A text box that gets the focus then also gets the character. */
export function useTypingKey(onTyping: () => void): void {
  useEffect(() => {
    const handleKey = (event: KeyboardEvent): void => {
      if (isTypingKey(event) && !(event.target instanceof HTMLSelectElement)) onTyping();
    };
    document.addEventListener('keydown', handleKey);
    return () => document.removeEventListener('keydown', handleKey);
  }, [onTyping]);
}
