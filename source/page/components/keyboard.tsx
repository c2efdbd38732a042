/** The keyboard on the screen. */
import type { CSSProperties, MouseEvent, ReactElement, ReactNode } from 'react';
import type { Alphabet } from '../../engine/alphabets.ts';
import { usePage } from '../context.ts';

/** What is known of a letter in hangman. `advised` is the best guess. */
export type KeyState = 'hit' | 'missed' | 'advised';

/** Keeps the focus in the text box when a key is clicked. */
function keepFocus(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest('button')) event.preventDefault();
}

interface KeyboardProps {
  readonly alphabet: Alphabet;
  readonly findState?: (letter: string) => KeyState | undefined;
  /** Without it, the keys are disabled. */
  readonly onPress?: (letter: string) => void;
  /** A last row of other keys. */
  readonly children?: ReactNode;
}

/** Renders a button for each letter: first the special letters that the layout lacks, and then the layout's rows. */
export function Keyboard({ alphabet: { rows, special }, findState, onPress, children }: KeyboardProps): ReactElement {
  const { t, homework } = usePage();
  const otherLetters = special.filter((letter) => !rows.some((row) => row.includes(letter)));
  const renderKey = (letter: string): ReactElement => {
    const state = findState?.(letter);
    return (
      <button
        key={letter}
        type="button"
        className={`key ${state ?? ''}`}
        lang={homework.assignment.language}
        disabled={!onPress}
        // A key that has been used stays focusable, so that a keyboard user keeps their place.
        aria-disabled={state === 'hit' || state === 'missed' || undefined}
        aria-description={state === 'missed' ? t('board-missed') : undefined}
        onClick={() => onPress?.(letter)}
      >
        {letter}
      </button>
    );
  };
  const style = { '--across': Math.max(10, ...rows.map(({ length }) => length)) } as CSSProperties;
  return (
    <div
      role="group"
      aria-label={t('page-letters')}
      className="keyboard"
      style={style}
      translate="no"
      onMouseDown={keepFocus}
    >
      {otherLetters.length > 0 && <div className="keys special">{otherLetters.map(renderKey)}</div>}
      {rows.map((row, index) => (
        <div key={index} className="keys">
          {row.map(renderKey)}
        </div>
      ))}
      {children && <div className="keys">{children}</div>}
    </div>
  );
}
