/** The top line of a screen. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { type Line, spanText } from '../../art/line.ts';
import type { Store } from '../../storage/store.ts';
import { useAvailableSize } from '../layout.ts';
import { useTranslate } from '../services.ts';
import { useStored } from '../state/hooks.ts';
import { truncate } from '../text.ts';
import { Spans, TonedText } from './text.tsx';

function readWarning({ home }: Store): 'notSaving' | 'notAllSaved' | undefined {
  return home.isNotSaving ? 'notSaving' : home.hasUnsavedChange ? 'notAllSaved' : undefined;
}

/** The game's name where there is room, the title, and at the right a status or a warning about saving. */
export function ScreenHeader({ title, status }: { readonly title: string; readonly status: Line }): ReactElement {
  const t = useTranslate();
  const { width } = useAvailableSize();
  const warning = useStored(readWarning);
  const right: Line = warning ? [[t(`frame-${warning}`), 'warm'], status.length > 0 ? '  ' : '', ...status] : status;
  const room = width - stringWidth(right.map(spanText).join('')) - 2;
  return (
    <Box height={1} flexShrink={0} columnGap={2}>
      {stringWidth(t('frame-name') + title) + 2 <= room && <TonedText tone="accent">{t('frame-name')}</TonedText>}
      {room > 0 && <TonedText tone="strong">{truncate(title, room)}</TonedText>}
      <Box flexGrow={1} justifyContent="flex-end">
        <Spans line={right} />
      </Box>
    </Box>
  );
}
