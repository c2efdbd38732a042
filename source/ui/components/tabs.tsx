/** A row of tabs. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { stringWidth } from '../../art/text-width.ts';
import { useAvailableSize } from '../layout.ts';
import { truncate } from '../text.ts';
import { TonedText } from './text.tsx';

/** The columns reserved for the two arrows, and for each tab's brackets. Both include a gap. */
const ARROWS_WIDTH = 3;
const BRACKETS_WIDTH = 3;

interface TabsProps {
  readonly labels: readonly string[];
  readonly currentIndex: number;
}

/** Renders as many tabs around the current one as fit. The current tab is in brackets, so it shows without colour. */
export function Tabs({ labels, currentIndex }: TabsProps): ReactElement {
  const maxWidth = useAvailableSize().width - ARROWS_WIDTH;
  const names = labels.map((label) => truncate(label, maxWidth - BRACKETS_WIDTH));
  const fits = (start: number, end: number): boolean =>
    names.slice(start, end).reduce((sum, name) => sum + stringWidth(name) + BRACKETS_WIDTH, 0) <= maxWidth;
  let start = 0;
  let end = currentIndex + 1;
  // Drop tabs from the left until the current tab and the next one fit, then add tabs on the right.
  while (start < currentIndex && !fits(start, currentIndex + 2)) start++;
  while (end < names.length && fits(start, end + 1)) end++;
  return (
    <Box height={1} flexShrink={0} columnGap={1}>
      <TonedText tone="faint">‹</TonedText>
      {names.slice(start, end).map((name, offset) => (
        <TonedText key={start + offset} tone={start + offset === currentIndex ? 'accent' : 'faint'}>
          {start + offset === currentIndex ? `[${name}]` : ` ${name} `}
        </TonedText>
      ))}
      <TonedText tone="faint">›</TonedText>
    </Box>
  );
}
