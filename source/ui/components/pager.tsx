/** A screen that scrolls when its body is higher than the window. */
import { Box, type DOMElement, measureElement } from 'ink';
import { type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { bindUpDown } from '../bindings.ts';
import { useAvailableSize, useLayout } from '../layout.ts';
import { useTranslate } from '../services.ts';
import { Column } from './column.tsx';
import { Screen, type ScreenProps } from './screen.tsx';
import { Label } from './text.tsx';

interface ViewportProps {
  readonly top: number;
  readonly hasMore: boolean;
  /** Told how far the content can be scrolled. */
  readonly onMeasure: (maxTop: number) => void;
  readonly children: ReactNode;
}

function Viewport({ top, hasMore, onMeasure, children }: ViewportProps): ReactElement {
  const t = useTranslate();
  const { gap } = useLayout();
  const { width } = useAvailableSize();
  const outer = useRef<DOMElement>(null);
  const content = useRef<DOMElement>(null);
  useLayoutEffect(() => {
    if (!outer.current || !content.current) return;
    onMeasure(Math.max(0, measureElement(content.current).height - measureElement(outer.current).height));
  });
  return (
    <Box ref={outer} flexDirection="column" flexGrow={1} flexBasis={0} width={width}>
      <Box flexDirection="column" flexGrow={1} flexBasis={0} overflowY="hidden">
        <Box ref={content} flexDirection="column" flexShrink={0} marginTop={-top} rowGap={gap}>
          {children}
        </Box>
      </Box>
      {hasMore && <Label tone="faint">{t('frame-more')}</Label>}
    </Box>
  );
}

interface PagerProps extends ScreenProps {
  /** The body is no wider than this, however wide the window. */
  readonly maxWidth?: number;
  /** What stays above the body. */
  readonly above?: ReactNode;
}

/** Shows blocks one below another. A screen reader's pages are turned by the terminal, since nothing is clipped there. */
export function Pager({ bindings = [], maxWidth = 76, above, children, ...screen }: PagerProps): ReactElement {
  const t = useTranslate();
  const { rows, gap, isLarge, isScreenReader } = useLayout();
  const [wanted, setWanted] = useState(0);
  const [maxTop, setMaxTop] = useState(0);
  const top = Math.min(wanted, maxTop);
  const scroll =
    maxTop > 0 &&
    !isScreenReader &&
    bindUpDown(t('frame-scroll'), Math.max(5, rows - 8), (step) =>
      setWanted(Math.max(0, Math.min(maxTop, top + step))),
    );
  return (
    <Screen {...screen} bindings={bindings.toSpliced(2, 0, scroll)}>
      <Column maxWidth={maxWidth} flexGrow={1} flexShrink={1} rowGap={gap} marginY={isLarge ? 2 : 0}>
        {above}
        <Viewport top={top} hasMore={top < maxTop && !isScreenReader} onMeasure={setMaxTop}>
          {children}
        </Viewport>
      </Column>
    </Screen>
  );
}

/** A block of a pager, under its title. */
export function Section({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactElement {
  return (
    <Column>
      <Label tone="accent">{title}</Label>
      {children}
    </Column>
  );
}
