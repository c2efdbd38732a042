/** The Settings screen: a row for each key in the settings schema, and a preview. */

import { Box } from 'ink';
import { type ReactElement, type ReactNode, useState } from 'react';
import { availableLists } from '../../game/lists/catalog.ts';
import { currentListTitle } from '../../game/lists/topics.ts';
import { listTitle, playerName } from '../../messages/names.ts';
import { describeAllowed } from '../../messages/problem-text.ts';
import { languageOf } from '../../storage/languages.ts';
import {
  allowedValues,
  parseSetting,
  SETTING_KEYS,
  type SettingKey,
  settingChoices,
} from '../../storage/settings-schema.ts';
import { bindKey } from '../bindings.ts';
import { ConfirmScreen } from '../components/choices.tsx';
import { Column } from '../components/column.tsx';
import { FormScreen } from '../components/form.tsx';
import { Lives, Stars } from '../components/lives.tsx';
import { createOptionBindings, cycleValue, OptionList, type OptionRow } from '../components/options.tsx';
import { fitPicture, Picture } from '../components/picture.tsx';
import { Screen } from '../components/screen.tsx';
import { useSelection } from '../components/select.tsx';
import { Paragraph } from '../components/text.tsx';
import { useAvailableSize, useLayout } from '../layout.ts';
import { useNavigation } from '../navigation/context.ts';
import { useServices } from '../services.ts';
import { useAppState } from '../state/app-state.ts';
import { useSettings, useStored } from '../state/hooks.ts';
import { useEffectiveSettings } from '../state/playing.ts';

const OPTIONS_WIDTH = 40;
const ABOUT_ROWS = 3;
/** The stage at which each picture is shown in the preview. */
const PREVIEW_STAGES = { gallows: 6, snowman: 1, balloons: 2 } as const;

/** Renders its children, with a preview of the picture and the theme's colours beside them if there is space. */
function WithPreview({ children }: { readonly children: ReactNode }): ReactElement {
  const { picture } = useSettings();
  const { width, height } = useAvailableSize();
  const pictureSize = fitPicture(width - OPTIONS_WIDTH - 4, Math.min(20, height - ABOUT_ROWS - 2));
  return (
    <Box justifyContent="space-between">
      <Column maxWidth={OPTIONS_WIDTH} justifyContent="center">
        {children}
      </Column>
      {pictureSize && (
        <Box
          aria-hidden
          flexDirection="column"
          alignItems="center"
          justifyContent="flex-end"
          width={pictureSize.width + 2}
          height={pictureSize.height + 1}
        >
          {picture !== 'none' && <Picture name={picture} stage={PREVIEW_STAGES[picture]} {...pictureSize} />}
          <Box columnGap={2}>
            <Lives unit="lives" left={2} total={3} />
            <Stars count={2} />
          </Box>
        </Box>
      )}
    </Box>
  );
}

/** Shows the stored settings. A change is saved immediately, and replaces any override from the command line. */
export function SettingsScreen(): ReactElement {
  const { store, t } = useServices();
  const navigation = useNavigation();
  const { gap, isLarge } = useLayout();
  const [, dispatch] = useAppState();
  const [, changeSetting] = useEffectiveSettings();
  const settings = useSettings();
  const list = useStored(currentListTitle);
  const selection = useSelection(SETTING_KEYS.length + 1);
  const [dialog, setDialog] = useState<'lives' | 'reset'>();
  const closeDialog = (): void => setDialog(undefined);

  if (dialog === 'lives') {
    const validate = (text: string): string | undefined => {
      if (parseSetting('lives', text) !== undefined) return undefined;
      const allowed = describeAllowed(t, allowedValues('lives'));
      return t('settings-badLives', { allowed });
    };
    const handleSubmit = ([text]: readonly string[]): void => {
      changeSetting('lives', parseSetting('lives', text) ?? settings.lives);
      closeDialog();
    };
    const field = { label: t('settings-rows-lives-label'), about: t('settings-rows-lives-about'), validate };
    return (
      <FormScreen
        title={field.label}
        fields={[field]}
        onSubmit={handleSubmit}
        escape={bindKey('escape', t('frame-cancel'), closeDialog)}
      />
    );
  }
  if (dialog === 'reset') {
    const handleReset = (): void => {
      store.settings.reset();
      for (const key of SETTING_KEYS) dispatch({ type: 'settingChanged', key });
    };
    return (
      <ConfirmScreen
        title={t('settings-resetTitle')}
        text={[t('settings-resetQuestion')]}
        cancelLabel={t('settings-keep')}
        confirmLabel={t('settings-confirmReset')}
        onConfirm={handleReset}
        onClose={closeDialog}
      />
    );
  }

  const stepSetting = (setting: SettingKey, step: number): void => {
    if (setting === 'name') return navigation.push({ name: 'players' });
    const choices = settingChoices(setting) ?? availableLists(store, settings.language).map(({ name }) => name);
    changeSetting(setting, cycleValue(choices, settings[setting], step));
  };
  const formatValue = (setting: SettingKey): string => {
    if (setting === 'list') return listTitle(t, list);
    if (setting === 'name') return playerName(t, settings.name);
    if (setting === 'language' || setting === 'interface')
      return settings[setting] === 'auto' ? t('settings-values-auto') : languageOf(settings[setting]).name;
    const value = settings[setting];
    return typeof value === 'number' ? String(value) : t(`settings-values-${value}`);
  };
  const rows: OptionRow[] = [
    ...SETTING_KEYS.map((key) => ({
      label: t(`settings-rows-${key}-label`),
      about: t(`settings-rows-${key}-about`),
      value: formatValue(key),
      onStep: (step: number) => stepSetting(key, step),
      enterBinding: key === 'lives' ? bindKey('enter', t('frame-type'), () => setDialog('lives')) : undefined,
    })),
    {
      label: t('settings-reset-label'),
      about: t('settings-reset-about'),
      enterBinding: bindKey('enter', t('settings-resetAction'), () => setDialog('reset')),
    },
  ];
  return (
    <Screen title={t('settings-title')} bindings={createOptionBindings(t, { rows, selection })}>
      <Column maxWidth={isLarge ? 90 : 74} flexShrink={1} rowGap={gap}>
        <WithPreview>
          <OptionList rows={rows} selection={selection} />
        </WithPreview>
        <Paragraph tone="faint" rows={ABOUT_ROWS}>
          {rows[selection.index]?.about ?? ''}
        </Paragraph>
      </Column>
    </Screen>
  );
}
