/** The settings: a row for each key of the schema, with a preview. */

import { Box } from 'ink';
import type { ReactElement } from 'react';
import { UserError } from '../../errors.ts';
import { listsOf } from '../../game/lists/catalog.ts';
import { changeSetting } from '../../game/players/settings.ts';
import { languageName } from '../../messages/en/grammar.ts';
import {
  choicesOf,
  DEFINITIONS,
  describeChoices,
  parseSetting,
  SETTING_KEYS,
  type SettingKey,
} from '../../storage/settings-schema.ts';
import { on, sideways } from '../bindings.ts';
import { Lines, TextLine } from '../components/lines.tsx';
import { Picture, pictureSizeFor } from '../components/picture.tsx';
import { Screen } from '../components/screen.tsx';
import { useApp } from '../context.ts';
import { listLines, useSelection } from '../selection.ts';
import { BLANK, clamp, type Line, reserve, wrap } from '../text.ts';
import { ChoiceScreen } from './choice.tsx';
import { FormScreen } from './form.tsx';

const ROWS_WIDTH = 36;
const THEME_SAMPLE: Line = [
  ['[e] hit  ', 'good'],
  ['x miss  ', 'bad'],
  ['♥ ♥ ', 'bad'],
  ['♡', 'faint'],
];
const PREVIEW_STAGES = { gallows: 6, snowman: 8, balloons: 2 } as const;

/** Shows the settings. A change is saved at once. */
export function SettingsScreen(): ReactElement {
  const { store, go } = useApp();
  const settings = store.settings.get();
  const { index, binding } = useSelection(SETTING_KEYS.length + 1);
  const key = SETTING_KEYS[index];

  const step = (setting: SettingKey, by: number): void => {
    const choices = choicesOf(setting) ?? listsOf(store, settings.language).map(({ name }) => name);
    const next = choices.at((choices.indexOf(settings[setting]) + by) % choices.length);
    if (next !== undefined) changeSetting(store, setting, next);
  };
  const type = (setting: SettingKey): void => {
    const { title, description } = DEFINITIONS[setting];
    const save = ([text]: readonly string[]): void => {
      const value = parseSetting(setting, text);
      if (value === undefined) throw new UserError(`${title} must be ${describeChoices(setting)}.`);
      changeSetting(store, setting, value);
      go.back();
    };
    const isDefault = settings[setting] === DEFINITIONS[setting].default;
    const field = { label: title, about: description, initial: isDefault ? '' : String(settings[setting]) };
    go.push(<FormScreen title={title} fields={[field]} action="save" onSubmit={save} />);
  };
  const reset = (): void => {
    const run = (): void => {
      store.settings.reset();
      go.back();
    };
    const choices = [
      { label: 'No, keep my settings', run: go.back },
      { label: 'Yes, reset them', run },
    ];
    go.push(
      <ChoiceScreen
        title="Reset"
        text={['Put your settings back to their defaults? Your name, words and statistics stay.']}
        choices={choices}
      />,
    );
  };
  const isTyped = key === 'name' || key === 'lives';
  const bindings = [
    key !== undefined && key !== 'name' && sideways('change', (by) => step(key, by)),
    key === undefined && on('enter', 'reset', reset),
    isTyped && on('enter', 'type', () => type(key)),
    key === 'name' && { keys: ['left', 'right'], run: () => type(key) },
    key !== undefined && !isTyped && { keys: ['enter', ' '], run: () => step(key, 1) },
    binding,
  ];

  const rowAt = (at: number): Line => {
    const setting = SETTING_KEYS[at];
    if (!setting) return ['Reset to defaults'];
    const value =
      setting === 'language' ? `${settings.language} (${languageName(settings.language)})` : settings[setting];
    const hasArrows = at === index && setting !== 'name';
    return [DEFINITIONS[setting].title.padEnd(12), hasArrows ? [`‹ ${value} ›`, 'strong'] : `  ${value}`];
  };
  return (
    <Screen title="Settings" bindings={bindings}>
      {({ width: room, height }) => {
        const width = Math.min(room, 100);
        const about = wrap(
          key ? DEFINITIONS[key].description : 'Puts your settings back to their defaults.',
          width,
          'faint',
        );
        const below = height > 10 ? [BLANK, ...reserve(about, width < 60 ? 3 : 2)] : reserve(clamp(about, 3), 3);
        const rows = listLines(SETTING_KEYS.length + 1, index, height - below.length, rowAt);
        const art = pictureSizeFor(Math.min(56, width - ROWS_WIDTH - 2), height - below.length - 1);
        return (
          <>
            <Box width={width} flexShrink={0} alignItems="center">
              <Lines lines={rows} width={art ? ROWS_WIDTH : width} />
              {art && (
                <Box
                  aria-hidden
                  flexDirection="column"
                  alignItems="center"
                  justifyContent="flex-end"
                  flexGrow={1}
                  height={art.height + 1}
                >
                  {settings.picture !== 'none' && (
                    <Picture name={settings.picture} stage={PREVIEW_STAGES[settings.picture]} {...art} />
                  )}
                  <TextLine line={THEME_SAMPLE} />
                </Box>
              )}
            </Box>
            <Lines lines={below} width={width} />
          </>
        );
      }}
    </Screen>
  );
}
