/** Changes a setting, and keeps the `list` and `language` settings consistent. */
import type { SettingKey, SettingValue } from '../../storage/settings-schema.ts';
import type { Store } from '../../storage/store.ts';
import { ALL, findList, requireList } from '../lists/catalog.ts';

/**
 * Saves a setting. Choosing a built-in list also sets its language. Choosing a language that does not have the current
 * built-in list resets the list to `all`.
 */
export function changeSetting(store: Store, key: SettingKey, value: SettingValue): void {
  const current = store.settings.get();
  if (key === 'list') {
    const list = requireList(store, String(value), current.language);
    store.settings.set({ list: list.name, ...(list.kind === 'built-in' && { language: list.language }) });
  } else if (key === 'language') {
    const list = findList(store, current.list, String(value));
    const isOfOtherLanguage = list?.kind === 'built-in' && list.language !== value;
    store.settings.set({ language: String(value), ...(isOfOtherLanguage && { list: ALL }) });
  } else store.settings.set({ [key]: value });
}
