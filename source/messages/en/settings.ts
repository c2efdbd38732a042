/** The Settings screen. The titles and descriptions are those of `settings.schema.json`. */
import type { Allowed } from '../../problems.ts';
import { DEFINITIONS, SETTING_KEYS, type SettingKey } from '../../storage/settings-schema.ts';
import { allowedValues } from './problems.ts';

const rows = Object.fromEntries(
  SETTING_KEYS.map((key) => [key, { label: DEFINITIONS[key].title, about: DEFINITIONS[key].description }]),
) as Readonly<Record<SettingKey, { readonly label: string; readonly about: string }>>;

export const settings = {
  title: 'Settings',
  rows,
  values: {
    easy: 'Easy',
    medium: 'Medium',
    hard: 'Hard',
    classic: 'Classic',
    budget: 'Budget',
    evil: 'Evil',
    auto: 'Auto',
    forgiving: 'Forgiving',
    exact: 'Exact',
    gallows: 'Gallows',
    snowman: 'Snowman',
    balloons: 'Balloons',
    none: 'None',
    default: 'Default',
    'high-contrast': 'High contrast',
    mono: 'Mono',
    on: 'On',
    off: 'Off',
  },
  badLives: (allowed: Allowed): string => `Lives must be ${allowedValues(allowed)}.`,
  reset: { label: 'Reset to defaults', about: 'Puts your settings back to their defaults.' },
  resetAction: 'reset',
  resetTitle: 'Reset',
  resetQuestion: 'Put your settings back to their defaults? Your name, words and statistics stay.',
  keep: 'No, keep my settings',
  confirmReset: 'Yes, reset them',
};
