/** The shareable one-line summary of a game, and the key that copies it. */
import type { ReactElement } from 'react';
import type { Share } from '../../game/modes/news.ts';
import { shareForms } from '../../messages/news-text.ts';
import { type Binding, bindKey } from '../bindings.ts';
import { useAvailableSize } from '../layout.ts';
import { useServices, useTranslate } from '../services.ts';
import { useStateUntilNextKey } from '../state/hooks.ts';
import { findFirstFitting } from '../text.ts';
import { Label } from './text.tsx';

/**
 * Returns the binding that copies the line, and the confirmation to show afterwards. A terminal does not report whether
 * copying worked, so the line is also printed on exit.
 */
export function useSharing(share?: Share): { readonly binding: Binding | false; readonly message?: string } {
  const { t, terminal } = useServices();
  const [message, setMessage] = useStateUntilNextKey<string>();
  const copyLine = (line: string): void => {
    terminal.copy(line);
    terminal.printOnExit(line, line);
    setMessage(t('share-sent'));
  };
  return {
    binding: share !== undefined && bindKey('s', t('share-action'), () => copyLine(shareForms(t, share)[0] ?? '')),
    message,
  };
}

/** Renders the longest version of the line that fits. It never wraps. */
export function ShareLine({ share }: { readonly share: Share }): ReactElement {
  const t = useTranslate();
  const { width } = useAvailableSize();
  return <Label>{findFirstFitting(shareForms(t, share), width)}</Label>;
}
