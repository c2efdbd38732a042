/**
 * A one-line text field. ink-text-input inserts and deletes at the cursor. It is given only the text before the cursor,
 * because it cannot scroll and its own arrow keys split accented letters and emoji.
 */
import { Box, Text, Transform } from 'ink';
import TextInput from 'ink-text-input';
import type { ReactElement } from 'react';
import { addFillers, stringWidth } from '../../art/text-width.ts';
import { printable } from '../../words/entry.ts';
import type { Binding } from '../bindings.ts';
import { type Draft, deleteBackward, draftText, EDITING_KEYS } from '../edit-text.ts';
import { useAvailableSize, useLayout } from '../layout.ts';
import { useServices } from '../services.ts';
import { splitGraphemes, takeWhileFits, truncate } from '../text.ts';
import { Spans, TonedText } from './text.tsx';

const MAX_LENGTH = 2000;
/** Only this many code units on each side of the cursor are measured. No window is wide enough to show more. */
const MAX_VISIBLE_LENGTH = 400;
const MASK = '•';
/** The columns taken by the focus marker before the label and by the gap after it. */
const LABEL_PADDING = 4;
/** The columns reserved for the character under the cursor, which may be double-width. */
const CURSOR_WIDTH = 2;
/** What a terminal sends for the Backspace key. */
const BACKSPACE = '\x7f';

/** The value and the change handler of a controlled text field. */
export interface Editable {
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
}

/** Returns the bindings of the focused field. They match every character, so letter commands cannot be used with it. */
export function useFieldBindings({ draft, onChange }: Editable): Binding[] {
  const { sendToInk } = useServices().terminal;
  const remainingLength = Math.max(0, MAX_LENGTH - draftText(draft).length);
  const insert = (text: string): void => sendToInk(printable(text.slice(0, remainingLength).replace(/[\r\n]+$/, '')));
  return [
    { keys: ['text', 'paste'], run: ({ text }) => insert(text) },
    { keys: ['backspace'], run: () => sendToInk(BACKSPACE) },
    ...EDITING_KEYS.map(([keys, edit]) => ({ keys, run: () => onChange(edit(draft)) })),
  ];
}

interface TextFieldProps extends Editable {
  readonly label: string;
  /** The width of the label column, for aligning several fields. */
  readonly labelWidth?: number;
  readonly hasFocus?: boolean;
  readonly isSecret?: boolean;
}

/** Renders a label and a draft, scrolled horizontally to keep the cursor visible. */
export function TextField({
  label,
  draft,
  onChange,
  hasFocus = true,
  isSecret,
  ...props
}: TextFieldProps): ReactElement {
  const { width } = useAvailableSize();
  const { isScreenReader } = useLayout();
  const labelWidth = Math.min(props.labelWidth ?? stringWidth(label), Math.floor(width / 2));
  const textWidth = width - labelWidth - LABEL_PADDING;
  const applyMask = (text: string): string => (isSecret ? MASK.repeat(text.length) : text);
  // Keep the end of the text before the cursor, by fitting its characters in reverse order.
  const charactersBefore = splitGraphemes(applyMask(draft.before.slice(-MAX_VISIBLE_LENGTH)));
  const visibleBefore = takeWhileFits(charactersBefore.toReversed(), textWidth - CURSOR_WIDTH)
    .reverse()
    .join('');
  const scrolledOff = draft.before.slice(0, draft.before.length - visibleBefore.length);
  const value = draft.before.slice(scrolledOff.length);
  const charactersAfter = splitGraphemes(applyMask(draft.after.slice(0, MAX_VISIBLE_LENGTH)));
  const [underCursor = ' ', ...visibleAfter] = takeWhileFits(charactersAfter, textWidth - stringWidth(visibleBefore));
  // ink-text-input deletes one code unit, which may be part of a character, so deletion is redone here.
  const handleChange = (next: string): void =>
    onChange(next.length < value.length ? deleteBackward(draft) : { ...draft, before: scrolledOff + next });
  return (
    <Box height={1} flexShrink={0}>
      <Box width={labelWidth + LABEL_PADDING} flexShrink={0}>
        <TonedText tone={hasFocus ? 'accent' : 'plain'}>
          {`${hasFocus ? '❯' : ' '} ${isScreenReader ? label : truncate(label, labelWidth)}`}
        </TonedText>
      </Box>
      <Text wrap="truncate">
        <Transform transform={addFillers}>
          {/* Changing `key` remounts TextInput, which moves its internal cursor to the end of the value. */}
          <TextInput
            key={value}
            value={value}
            onChange={handleChange}
            focus={hasFocus}
            showCursor={false}
            mask={isSecret ? MASK : undefined}
          />
        </Transform>
        <Spans line={[[underCursor, hasFocus ? 'caret' : 'plain'], visibleAfter.join('')]} />
      </Text>
    </Box>
  );
}
