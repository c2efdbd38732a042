/**
 * Asks the operating system which languages the user reads. The os-locale package is not used, because it reports the
 * regional format on Windows and macOS, and only one language.
 */
import { runSystemProgram } from './programs.ts';
import { readRegistryKey } from './registry.ts';

/** Matches the locale that asks for no translation. */
const UNTRANSLATED_LOCALE = /^(?:C|POSIX)(?:\.|$)/;

/** Returns the locales that the environment names. As in gettext, `LANGUAGE` comes first, but not in the C locale. */
function readEnvironmentLocales(): string[] {
  const { LANGUAGE = '', LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = LC_ALL || LC_MESSAGES || LANG || '';
  return UNTRANSLATED_LOCALE.test(locale) ? [locale] : [...LANGUAGE.split(':'), locale].filter(Boolean);
}

/** Returns the user's display language, or else the computer's, or else the regional format, which Node reports. */
function askWindows(): readonly string[] {
  const values = readRegistryKey('HKCU\\Control Panel\\Desktop');
  const displayLanguages = values.get('PreferredUILanguages') ?? values.get('MachinePreferredUILanguages');
  return displayLanguages ?? [new Intl.PluralRules().resolvedOptions().locale];
}

/** Returns the preferred languages of System Settings, which are printed as a list such as `("pt-BR", en)`. */
function askMac(): readonly string[] {
  try {
    return runSystemProgram('/usr/bin/defaults', ['read', '-g', 'AppleLanguages']).match(/[\w-]+/g) ?? [];
  } catch {
    return [];
  }
}

/** Returns the languages in a system's own settings, the most wanted first. Linux has only the environment. */
export function askSystemForLanguages(platform: NodeJS.Platform): readonly string[] {
  if (platform === 'win32') return askWindows();
  return platform === 'darwin' ? askMac() : [];
}

let systemLanguages: readonly string[] | undefined;

/** Returns the user's languages as tags or locales, the most wanted first. The environment overrides the settings. */
export function preferredLanguages(): readonly string[] {
  const locales = readEnvironmentLocales();
  if (locales.length > 0) return locales;
  systemLanguages ??= askSystemForLanguages(process.platform);
  return systemLanguages;
}
