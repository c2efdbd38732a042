/** A screen that scrolls when its content is taller than the window. */
import { Box, type DOMElement, measureElement } from 'ink';
import { type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { bindUpDown } from '../bindings.ts';
import { getPageSize, useAvailableSize, useLayout } from '../layout.ts';
import { useTranslate } from '../services.ts';
import { Column } from './column.tsx';
import { Screen, type ScreenProps } from './screen.tsx';
import { Label } from './text.tsx';

interface ViewportProps {
  /** The number of rows that are scrolled out of view at the top. */
  readonly scrollTop: number;
  /** Whether to show that there is more content below. */
  readonly hasMore: boolean;
  /** Called after each render with the largest useful `scrollTop`. */
  readonly onMeasure: (maxScrollTop: number) => void;
  readonly children: ReactNode;
}

/** Clips its children to the available height, and shifts them up by `scrollTop`. */
function Viewport({ scrollTop, hasMore, onMeasure, children }: ViewportProps): ReactElement {
  const t = useTranslate();
  const { gap } = useLayout();
  const { width } = useAvailableSize();
  const viewportRef = useRef<DOMElement>(null);
  const contentRef = useRef<DOMElement>(null);
  useLayoutEffect(() => {
    if (!viewportRef.current || !contentRef.current) return;
    onMeasure(Math.max(0, measureElement(contentRef.current).height - measureElement(viewportRef.current).height));
  });
  return (
    <Box ref={viewportRef} flexDirection="column" flexGrow={1} flexBasis={0} width={width}>
      <Box flexDirection="column" flexGrow={1} flexBasis={0} overflowY="hidden">
        <Box ref={contentRef} flexDirection="column" flexShrink={0} marginTop={-scrollTop} rowGap={gap}>
          {children}
        </Box>
      </Box>
      {hasMore && <Label tone="faint">{t('frame-more')}</Label>}
    </Box>
  );
}

interface PagerProps extends ScreenProps {
  /** The maximum width of the content. */
  readonly maxWidth?: number;
  /** Content that stays fixed above the scrolling area. */
  readonly above?: ReactNode;
}

/**
 * Renders its children in a scrolling column. For a screen reader Ink clips nothing, so the terminal layer does the
 * paging instead.
 */
export function Pager({ bindings = [], maxWidth = 76, above, children, ...screenProps }: PagerProps): ReactElement {
  const t = useTranslate();
  const { rows, gap, isLarge, isScreenReader } = useLayout();
  const [requestedScrollTop, setRequestedScrollTop] = useState(0);
  const [maxScrollTop, setMaxScrollTop] = useState(0);
  const scrollTop = Math.min(requestedScrollTop, maxScrollTop);
  const scrollBy = (step: number): void => setRequestedScrollTop(Math.max(0, Math.min(maxScrollTop, scrollTop + step)));
  const canScroll = maxScrollTop > 0 && !isScreenReader;
  const scrollBinding = canScroll && bindUpDown(t('frame-scroll'), getPageSize(rows), scrollBy);
  // The screen's first two bindings keep their priority in the footer.
  const allBindings = bindings.toSpliced(2, 0, scrollBinding);
  return (
    <Screen {...screenProps} bindings={allBindings}>
      <Column maxWidth={maxWidth} flexGrow={1} flexShrink={1} rowGap={gap} marginY={isLarge ? 2 : 0}>
        {above}
        <Viewport
          scrollTop={scrollTop}
          hasMore={scrollTop < maxScrollTop && !isScreenReader}
          onMeasure={setMaxScrollTop}
        >
          {children}
        </Viewport>
      </Column>
    </Screen>
  );
}

/** Renders a titled block inside a `Pager`. */
export function Section({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactElement {
  return (
    <Column>
      <Label tone="accent">{title}</Label>
      {children}
    </Column>
  );
}
