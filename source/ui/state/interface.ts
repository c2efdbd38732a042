/** Hooks for the interface language, which comes from `--interface` or from the current player's settings. */
import { useMemo, useState } from 'react';
import { loadTranslate, resolveInterface } from '../../messages/catalogues.ts';
import type { Translate } from '../../messages/translate-type.ts';
import { useSettings } from './hooks.ts';

/** Returns the tag of the language that the menus are in. */
export function useInterfaceLanguage(): string {
  return resolveInterface(useSettings().interface);
}

/** Returns `t` for the language that applies now. `initial` is `t` for the language that the app started in. */
export function useCurrentTranslate(initial: Translate): Translate {
  const tag = useInterfaceLanguage();
  const [initialTag] = useState(tag);
  return useMemo(() => (tag === initialTag ? initial : loadTranslate(tag)), [tag, initialTag, initial]);
}
