/** A row of names, one of which is the current one. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { useAvailableSize } from '../layout.ts';
import { truncate } from '../text.ts';
import { TonedText } from './text.tsx';

/** The columns of the two arrows, and of a tab's brackets, each with its gap. */
const ARROWS = 3;
const BRACKETS = 3;

/** The names around the current one, as many as fit. The current one has brackets, so colour is not the only sign. */
export function Tabs({
  labels,
  currentIndex: current,
}: {
  readonly labels: readonly string[];
  readonly currentIndex: number;
}): ReactElement {
  const room = useAvailableSize().width - ARROWS;
  const names = labels.map((label) => truncate(label, room - BRACKETS));
  const fits = (from: number, to: number): boolean =>
    names.slice(from, to).reduce((sum, name) => sum + stringWidth(name) + BRACKETS, 0) <= room;
  let from = 0;
  let to = current + 1;
  while (from < current && !fits(from, current + 2)) from++;
  while (to < names.length && fits(from, to + 1)) to++;
  return (
    <Box height={1} flexShrink={0} columnGap={1}>
      <TonedText tone="faint">‹</TonedText>
      {names.slice(from, to).map((name, at) => (
        <TonedText key={from + at} tone={from + at === current ? 'accent' : 'faint'}>
          {from + at === current ? `[${name}]` : ` ${name} `}
        </TonedText>
      ))}
      <TonedText tone="faint">›</TonedText>
    </Box>
  );
}
