/** A one-line text field. */
import { Box, Text } from 'ink';
import TextInput from 'ink-text-input';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { charactersOf, type Draft } from '../edit-text.ts';
import { within } from '../text.ts';
import { TextLine } from './lines.tsx';

interface TextFieldProps {
  readonly label: string;
  readonly draft: Draft;
  readonly width: number;
  readonly hasFocus?: boolean;
  readonly isSecret?: boolean;
}

/**
 * Shows a draft, scrolled to keep the cursor in view. ink-text-input draws the text, and `edit-text.ts` takes the
 * keys, because the library's own editing splits accents and emoji and has no Home, End or Ctrl+U.
 */
export function TextField({ label, draft, width, hasFocus = true, isSecret }: TextFieldProps): ReactElement {
  const shown = (text: string): string[] => charactersOf(text).map((character) => (isSecret ? '•' : character));
  const room = width - stringWidth(label) - 4;
  const before = within(shown(draft.before.slice(-400)).reverse(), room - 2)
    .reverse()
    .join('');
  const [underCursor = ' ', ...after] = within(shown(draft.after.slice(0, 400)), room - stringWidth(before));
  return (
    <Box width={width} height={1} flexShrink={0}>
      <Text wrap="truncate-end">
        <TextLine line={[hasFocus ? [`❯ ${label}  `, 'accent'] : `  ${label}  `]} />
        <TextInput value={before} focus={false} onChange={() => {}} />
        <TextLine line={[[underCursor, hasFocus ? 'cursor' : 'plain'], after.join('')]} />
      </Text>
    </Box>
  );
}
