/** Hooks for the interface language, which comes from `--interface` or from the current player's settings. */
import { useMemo, useState } from 'react';
import { loadTranslate, resolveInterface } from '../../messages/catalogues.ts';
import type { Translate } from '../../messages/translate-type.ts';
import { useAppState } from './app-state.ts';
import { useSettings } from './hooks.ts';

/** Returns the effective `interface` setting, which may be `auto`. `--interface` overrides the stored value. */
export function useInterfaceSetting(): string {
  const [appState] = useAppState();
  const settings = useSettings();
  return appState.interface ?? settings.interface;
}

/** Returns `t` for the language that applies now. `initial` is `t` for the language that the app started in. */
export function useCurrentTranslate(initial: Translate): Translate {
  const tag = resolveInterface(useInterfaceSetting());
  const [initialTag] = useState(tag);
  return useMemo(() => (tag === initialTag ? initial : loadTranslate(tag)), [tag, initialTag, initial]);
}
