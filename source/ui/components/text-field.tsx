/**
 * A one-line text field. ink-text-input has the focus, and does the typing and erasing at the cursor. It is given only
 * the text before the cursor, because it cannot scroll and its own arrow keys split accents and emoji.
 */
import { Box, Text } from 'ink';
import TextInput from 'ink-text-input';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { printable } from '../../words/entry.ts';
import type { Binding } from '../bindings.ts';
import { type Draft, deleteBackward, draftText, EDITING_KEYS } from '../edit-text.ts';
import { useAvailableSize, useLayout } from '../layout.ts';
import { useServices } from '../services.ts';
import { splitGraphemes, takeWhileFits, truncate } from '../text.ts';
import { Spans, TonedText } from './text.tsx';

const MAX_LENGTH = 2000;
/** No window shows more code units than this on either side of the cursor. */
const MAX_SHOWN = 400;
const MASK = '•';

export interface Editable {
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
}

/** The keys of the field that has the focus. They take every character, so no command works by letter beside them. */
export function useFieldBindings({ draft, onChange }: Editable): Binding[] {
  const { sendToInk } = useServices().terminal;
  const room = Math.max(0, MAX_LENGTH - draftText(draft).length);
  return [
    { keys: ['text', 'paste'], run: ({ text }) => sendToInk(printable(text.slice(0, room).replace(/[\r\n]+$/, ''))) },
    { keys: ['backspace'], run: () => sendToInk('\x7f') },
    ...EDITING_KEYS.map(([keys, edit]) => ({ keys, run: () => onChange(edit(draft)) })),
  ];
}

interface TextFieldProps extends Editable {
  readonly label: string;
  /** The columns for the label, where several fields line up. */
  readonly labelWidth?: number;
  readonly hasFocus?: boolean;
  readonly isSecret?: boolean;
}

/** Shows a draft, scrolled to keep the cursor in view. */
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
  const room = width - labelWidth - 4;
  const masked = (text: string): string => (isSecret ? MASK.repeat(text.length) : text);
  const shown = takeWhileFits(splitGraphemes(masked(draft.before.slice(-MAX_SHOWN))).reverse(), room - 2)
    .reverse()
    .join('');
  const scrolledOff = draft.before.slice(0, draft.before.length - shown.length);
  const value = draft.before.slice(scrolledOff.length);
  const [underCursor = ' ', ...after] = takeWhileFits(
    splitGraphemes(masked(draft.after.slice(0, MAX_SHOWN))),
    room - stringWidth(shown),
  );
  // The library erases one code unit, which may be part of a character.
  const change = (next: string): void =>
    onChange(next.length < value.length ? deleteBackward(draft) : { ...draft, before: scrolledOff + next });
  return (
    <Box height={1} flexShrink={0}>
      <Box width={labelWidth + 4} flexShrink={0}>
        <TonedText tone={hasFocus ? 'accent' : 'plain'}>
          {`${hasFocus ? '❯' : ' '} ${isScreenReader ? label : truncate(label, labelWidth)}`}
        </TonedText>
      </Box>
      <Text wrap="truncate">
        {/* A new key puts the library's own cursor at the end of its value. */}
        <TextInput
          key={value}
          value={value}
          onChange={change}
          focus={hasFocus}
          showCursor={false}
          mask={isSecret ? MASK : undefined}
        />
        <Spans line={[[underCursor, hasFocus ? 'caret' : 'plain'], after.join('')]} />
      </Text>
    </Box>
  );
}
