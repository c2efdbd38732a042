/** Asks for the language of the menus, and then for that of the words. Each language stands in its own name. */
import { type ReactElement, useState } from 'react';
import { resolveInterface } from '../../messages/catalogues.ts';
import { builtInLanguages, interfaceLanguages, languageOf } from '../../storage/languages.ts';
import { type ChoiceItem, ChoiceScreen } from '../components/choices.tsx';
import { useNavigation } from '../navigation/context.ts';
import { useTranslate } from '../services.ts';
import { useInterfaceSetting } from '../state/interface.ts';
import { useEffectiveSettings } from '../state/playing.ts';

/** In the order of their own names, which puts the Cyrillic ones together. */
function byName(tags: readonly string[]): string[] {
  return tags.toSorted((a, b) => (languageOf(a).name < languageOf(b).name ? -1 : 1));
}

/** The second question comes in the language just chosen. A new language for the menus is offered for the words too. */
export function LanguagesScreen(): ReactElement {
  const t = useTranslate();
  const { back } = useNavigation();
  const [{ language }, change] = useEffectiveSettings();
  const current = useInterfaceSetting();
  const [offered, setOffered] = useState<string>();

  const chooseMenus = (value: string): void => {
    change('interface', value);
    setOffered(resolveInterface(value) === resolveInterface(current) ? language : resolveInterface(value));
  };
  const chooseWords = (tag: string): void => {
    change('language', tag);
    back();
  };
  const { question, values, first, ticked, choose } = offered
    ? {
        question: t('languages-words'),
        values: byName(builtInLanguages()),
        first: offered,
        ticked: language,
        choose: chooseWords,
      }
    : {
        question: t('languages-menus'),
        values: [...byName(interfaceLanguages()), 'auto'],
        first: resolveInterface(current),
        ticked: current,
        choose: chooseMenus,
      };
  const choices = values.map(
    (value): ChoiceItem => ({
      label: `${value === 'auto' ? t('languages-auto') : languageOf(value).name}${value === ticked ? ' ✓' : ''}`,
      onSelect: () => choose(value),
    }),
  );
  return (
    <ChoiceScreen
      key={Number(!offered)}
      title={t('languages-title')}
      text={[question]}
      choices={choices}
      initialIndex={values.indexOf(first)}
    />
  );
}
