/** The line of a board that lists what is known not to be in the word. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { stringWidth } from '../../../art/text-width.ts';
import { TonedText } from '../../components/text.tsx';
import { useAvailableSize } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { findFirstFitting, truncate } from '../../text.ts';

const GAP = 3;

interface MissedGuessesProps {
  /** The player's wrong letters and words. */
  readonly guesses: readonly string[];
  /** The letters that a charm crossed out. */
  readonly crossedOut?: readonly string[];
}

/** Returns the ways to write a list, the widest first: with its label, without it, and without spaces. */
function listVariants(label: string, items: readonly string[]): string[] {
  const spaced = items.join(' ');
  const compact = items.map((item) => (item.length > 1 ? ` ${item}` : item)).join('');
  return items.length > 0 ? [`${label}  ${spaced}`, spaced, compact] : [];
}

/** Shows the wrong guesses, and then the crossed-out letters, on one line and as fully as they fit. */
export function MissedGuesses({ guesses, crossedOut = [] }: MissedGuessesProps): ReactElement {
  const t = useTranslate();
  const { width } = useAvailableSize();
  const [crossedInFull = '', ...shorterCrossed] = listVariants(t('quest-crossedOut'), crossedOut);
  const crossedVariants = [crossedInFull, ...shorterCrossed.map((letters) => `✗ ${letters}`)];
  const reservedWidth = crossedOut.length > 0 ? stringWidth(crossedVariants.at(-1) ?? '') + GAP : 0;
  const missed = truncate(findFirstFitting(listVariants(t('board-missed'), guesses), width - reservedWidth), width);
  const spareWidth = width - (missed ? stringWidth(missed) + GAP : 0);
  const crossed = truncate(findFirstFitting(crossedVariants, spareWidth), spareWidth);
  return (
    <Box flexShrink={0} height={1} columnGap={GAP}>
      {missed !== '' && <TonedText tone="bad">{missed}</TonedText>}
      {crossed !== '' && <TonedText tone="faint">{crossed}</TonedText>}
    </Box>
  );
}
