/** A line to pass on, and the key that does so. */
import type { ReactElement } from 'react';
import type { Share } from '../../game/modes/news.ts';
import { describeNews, shareForms } from '../../messages/news-text.ts';
import { type Binding, bindKey } from '../bindings.ts';
import { useAvailableSize } from '../layout.ts';
import { useServices, useTranslate } from '../services.ts';
import { useStateUntilNextKey } from '../state/hooks.ts';
import { findFirstFitting } from '../text.ts';
import { Label } from './text.tsx';

/** The key that shares, and what to say once it has. A terminal does not tell whether it copied, so the line is printed too. */
export function useSharing(share?: Share): { readonly binding: Binding | false; readonly message?: string } {
  const { t, terminal } = useServices();
  const [message, setMessage] = useStateUntilNextKey<string>();
  const send = (line: string): void => {
    terminal.copy(line);
    terminal.printOnExit(line);
    setMessage(t('share-sent'));
  };
  return {
    binding: share !== undefined && bindKey('s', t('share-action'), () => send(describeNews(t, share))),
    message,
  };
}

/** The longest form of the line that fits. It never wraps. */
export function ShareLine({ share }: { readonly share: Share }): ReactElement {
  const { width } = useAvailableSize();
  return <Label>{findFirstFitting(shareForms(useTranslate(), share), width)}</Label>;
}
