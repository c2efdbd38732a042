/** Changes a setting while keeping the list to play and the language in step. */
import type { SettingKey, SettingValue } from '../../storage/settings-schema.ts';
import type { Store } from '../../storage/store.ts';
import { ALL, findList, requireList } from '../lists/catalog.ts';

/** Saves a setting. A built-in list brings its language with it, and a new language leaves the old one's list. */
export function changeSetting(store: Store, key: SettingKey, value: SettingValue): void {
  const now = store.settings.get();
  if (key === 'list') {
    const list = requireList(store, String(value), now.language);
    store.settings.set({ list: list.name, ...(list.kind === 'built-in' && { language: list.language }) });
  } else if (key === 'language') {
    const list = findList(store, now.list, String(value));
    const isLeftBehind = list?.kind === 'built-in' && list.language !== value;
    store.settings.set({ language: String(value), ...(isLeftBehind && { list: ALL }) });
  } else store.settings.set({ [key]: value });
}
