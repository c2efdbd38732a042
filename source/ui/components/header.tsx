/** The top line of a screen. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Line, spanText } from '../../art/line.ts';
import { stringWidth } from '../../art/text-width.ts';
import type { Store } from '../../storage/store.ts';
import { useAvailableSize } from '../layout.ts';
import { useTranslate } from '../services.ts';
import { useStored } from '../state/hooks.ts';
import { truncate } from '../text.ts';
import { Spans, TonedText } from './text.tsx';

const GAP = 2;

/** Returns `notSaving` while writes fail, and `notAllSaved` if they work again but an earlier change was lost. */
function readSaveWarning({ home }: Store): 'notSaving' | 'notAllSaved' | undefined {
  if (home.isNotSaving) return 'notSaving';
  return home.hasUnsavedChange ? 'notAllSaved' : undefined;
}

/** Renders the game's name if it fits, then the title, and at the right any warning about saving and the status. */
export function ScreenHeader({ title, status }: { readonly title: string; readonly status: Line }): ReactElement {
  const t = useTranslate();
  const { width } = useAvailableSize();
  const warning = useStored(readSaveWarning);
  const separator = status.length > 0 ? ' '.repeat(GAP) : '';
  const rightLine: Line = warning ? [[t(`frame-${warning}`), 'warm'], separator, ...status] : status;
  const leftWidth = width - stringWidth(rightLine.map(spanText).join('')) - GAP;
  const gameName = t('frame-name');
  const showsGameName = stringWidth(gameName + title) + GAP <= leftWidth;
  return (
    <Box height={1} flexShrink={0} columnGap={GAP}>
      {showsGameName && <TonedText tone="accent">{gameName}</TonedText>}
      {leftWidth > 0 && <TonedText tone="strong">{truncate(title, leftWidth)}</TonedText>}
      <Box flexGrow={1} justifyContent="flex-end">
        <Spans line={rightLine} />
      </Box>
    </Box>
  );
}
