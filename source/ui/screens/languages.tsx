/**
 * The Languages screen, which asks for the interface language and then the word language. Each language is listed by
 * its native name.
 */
import { type ReactElement, useState } from 'react';
import { resolveInterface } from '../../messages/catalogues.ts';
import { builtInLanguages, interfaceLanguages, languageOf } from '../../storage/languages.ts';
import { type ChoiceItem, ChoiceScreen } from '../components/choices.tsx';
import { useNavigation } from '../navigation/context.ts';
import { useTranslate } from '../services.ts';
import { useEffectiveSettings } from '../state/playing.ts';

/** Sorts language tags by native name, which groups the Cyrillic names together. */
function sortByNativeName(tags: readonly string[]): string[] {
  return tags.toSorted((a, b) => (languageOf(a).name < languageOf(b).name ? -1 : 1));
}

interface LanguageChoicesProps {
  readonly question: string;
  /** Language tags, or `auto`. */
  readonly values: readonly string[];
  /** The value that is selected initially. */
  readonly initialValue: string;
  /** The current value of the setting, which is marked with a tick. */
  readonly currentValue: string;
  readonly onChoose: (value: string) => void;
}

function LanguageChoices({
  question,
  values,
  initialValue,
  currentValue,
  onChoose,
}: LanguageChoicesProps): ReactElement {
  const t = useTranslate();
  const choices = values.map((value): ChoiceItem => {
    const name = value === 'auto' ? t('languages-auto') : languageOf(value).name;
    return { label: value === currentValue ? `${name} ✓` : name, onSelect: () => onChoose(value) };
  });
  return (
    <ChoiceScreen
      title={t('languages-title')}
      text={[question]}
      choices={choices}
      initialIndex={values.indexOf(initialValue)}
    />
  );
}

/**
 * Asks the two questions in turn, the second in the language that was just chosen. If the interface language changed,
 * it is also preselected as the word language.
 */
export function LanguagesScreen(): ReactElement {
  const t = useTranslate();
  const { back } = useNavigation();
  const [{ language, interface: interfaceSetting }, changeSetting] = useEffectiveSettings();
  // Set once the first question has been answered.
  const [suggestedWordLanguage, setSuggestedWordLanguage] = useState<string>();

  const chooseInterfaceLanguage = (value: string): void => {
    changeSetting('interface', value);
    const tag = resolveInterface(value);
    setSuggestedWordLanguage(tag === resolveInterface(interfaceSetting) ? language : tag);
  };
  const chooseWordLanguage = (tag: string): void => {
    changeSetting('language', tag);
    back();
  };
  // The two keys differ so that the second question does not inherit the first one's selection.
  if (suggestedWordLanguage) {
    return (
      <LanguageChoices
        key="words"
        question={t('languages-words')}
        values={sortByNativeName(builtInLanguages())}
        initialValue={suggestedWordLanguage}
        currentValue={language}
        onChoose={chooseWordLanguage}
      />
    );
  }
  return (
    <LanguageChoices
      key="interface"
      question={t('languages-menus')}
      values={[...sortByNativeName(interfaceLanguages()), 'auto']}
      initialValue={resolveInterface(interfaceSetting)}
      currentValue={interfaceSetting}
      onChoose={chooseInterfaceLanguage}
    />
  );
}
