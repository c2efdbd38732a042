/** The interface's language, as the command line and the current player's settings have it. */
import { useLayoutEffect, useState } from 'react';
import { interfaceFor, loadMessages } from '../../messages/catalogues.ts';
import type { Messages } from '../../messages/messages.ts';
import { useSettings } from './hooks.ts';
import { useVisit } from './visit.ts';

/** The value of the `interface` setting that holds now. */
export function useInterface(): string {
  const [visit] = useVisit();
  const settings = useSettings();
  return visit.interface ?? settings.interface;
}

/** The catalogue of that language. The one before it stays until it has loaded. */
export function useCatalogue(first: Messages): Messages {
  const tag = interfaceFor(useInterface());
  const [loaded, setLoaded] = useState({ tag, messages: first });
  useLayoutEffect(() => {
    if (tag !== loaded.tag) void loadMessages(tag).then((messages) => setLoaded({ tag, messages }));
  }, [tag, loaded]);
  return loaded.messages;
}
