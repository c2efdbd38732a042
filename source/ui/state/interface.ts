/** The interface's language, as the command line and the current player's settings have it. */
import { useMemo, useState } from 'react';
import { loadTranslate, resolveInterface } from '../../messages/catalogues.ts';
import type { Translate } from '../../messages/translate-type.ts';
import { useAppState } from './app-state.ts';
import { useSettings } from './hooks.ts';

/** The value of the `interface` setting that holds now. */
export function useInterfaceSetting(): string {
  const [visit] = useAppState();
  const settings = useSettings();
  return visit.interface ?? settings.interface;
}

/** Returns `t` for the language that applies now. `initial` is `t` for the language that the app started in. */
export function useCurrentTranslate(initial: Translate): Translate {
  const tag = resolveInterface(useInterfaceSetting());
  const [initialTag] = useState(tag);
  return useMemo(() => (tag === initialTag ? initial : loadTranslate(tag)), [tag, initialTag, initial]);
}
