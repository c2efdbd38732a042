/** The live region through which a screen reader hears what has happened. */
import { createContext, type ReactElement, type ReactNode, useContext, useLayoutEffect, useState } from 'react';

interface Announcement {
  readonly text: string;
  /** The same text is read again if this changes. */
  readonly count: number;
}

const AnnounceContext = createContext<(announcement?: Announcement) => void>(() => {});

/** Renders the region after the screens. It must outlast them, because a screen reader ignores one that is new. */
export function Announcer({ children }: { readonly children: ReactNode }): ReactElement {
  const [announcement, announce] = useState<Announcement>();
  return (
    <AnnounceContext value={announce}>
      {children}
      <div role="status" className="unseen">
        <span key={announcement?.count}>{announcement?.text}</span>
      </div>
    </AnnounceContext>
  );
}

/** Announces sentences whenever they or the count change. They are removed with the component, so no word stays. */
export function useAnnouncement(sentences: readonly (string | false | null | undefined)[], count = 0): void {
  const announce = useContext(AnnounceContext);
  const text = sentences.flatMap((sentence) => (sentence ? sentence.replace(/[^.!?…]$/, '$&.') : [])).join(' ');
  useLayoutEffect(() => {
    announce({ text, count });
    return () => announce(undefined);
  }, [announce, text, count]);
}
