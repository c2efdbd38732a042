/** A screen of text that scrolls when it is longer than the window. */
import { type ReactElement, useRef, useState } from 'react';
import type { Bindings } from '../bindings.ts';
import { Lines } from '../components/lines.tsx';
import { Screen } from '../components/screen.tsx';
import { useApp } from '../context.ts';
import { moveBinding } from '../selection.ts';
import type { Line } from '../text.ts';

interface PagerProps {
  readonly title: string;
  readonly lines: (width: number) => readonly Line[];
  readonly bindings?: Bindings;
  /** The text is no wider than this, however wide the window. */
  readonly widest?: number;
}

/** Shows the lines, with a mark while there are more below. */
export function Pager({ title, lines, bindings = [], widest = 76 }: PagerProps): ReactElement {
  const [top, setTop] = useState(0);
  const lastTop = useRef(0);
  // oxlint-disable-next-line react/refs -- it is read when a key is pressed, not while drawing
  const scroll = moveBinding('scroll', useApp().size.rows, (step) =>
    setTop(Math.max(0, Math.min(lastTop.current, Math.min(top, lastTop.current) + step))),
  );
  return (
    <Screen title={title} bindings={[...bindings.slice(0, 1), scroll, ...bindings.slice(1)]}>
      {({ width: room, height }) => {
        const width = Math.min(room, widest);
        const all = lines(width);
        lastTop.current = Math.max(0, all.length - height);
        const first = Math.min(top, lastTop.current);
        const page = all.slice(first, first + height);
        return <Lines width={width} lines={first < lastTop.current ? page.with(-1, [['↓ more', 'faint']]) : page} />;
      }}
    </Screen>
  );
}
