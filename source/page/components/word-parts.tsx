/** The small parts that hangman and spelling both show around a word. */
import type { ReactElement } from 'react';
import type { Tone } from '../../art/line.ts';
import type { View } from '../../engine/view.ts';
import { usePage } from '../context.ts';
import { Button } from './button.tsx';

/** A longer clue is set smaller, so that the keyboard stays on a phone's screen. */
const LONG_CLUE_LENGTH = 90;

/** Renders the clue, if it is shown. After the round it follows the entry as it is written, where that has notes. */
export function Clue({ view: { clue, written, answer } }: { readonly view: View }): ReactElement | null {
  const entry = written !== answer && written;
  if (!clue && !entry) return null;
  return (
    <p className={(clue ?? '').length > LONG_CLUE_LENGTH ? 'clue long' : 'clue'} dir="auto" translate="no">
      {entry && <bdi className="entry">{entry}</bdi>}
      {clue}
    </p>
  );
}

/** Renders the line that says what has happened, or what to do. */
export function Headline({ text, tone = 'plain' }: { readonly text: string; readonly tone?: Tone }): ReactElement {
  return <p className={`headline tone-${tone}`}>{text}</p>;
}

/** Renders a button that speaks a word, if the device has a voice for it. */
export function HearButton({ word }: { readonly word: string }): ReactElement | undefined {
  const { t, speak } = usePage();
  return speak && <Button icon="speaker" label={t('page-hear')} onClick={() => speak(word)} />;
}

interface OnwardButtonsProps {
  readonly word: string;
  readonly label: string;
  readonly onPress: () => void;
}

/** Renders the button that leads on from a word that is shown, beside the one that speaks it. */
export function OnwardButtons({ word, label, onPress }: OnwardButtonsProps): ReactElement {
  return (
    <div className="actions">
      <HearButton word={word} />
      <Button kind="main" icon="arrow" label={label} onClick={onPress} autoFocus />
    </div>
  );
}
