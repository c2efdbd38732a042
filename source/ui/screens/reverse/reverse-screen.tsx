/** "I guess your word": the player thinks of a word, and the solver guesses it. */
import { type ReactElement, useState } from 'react';
import { hasDictionary } from '../../../game/rounds/coach.ts';
import { FormScreen } from '../../components/form.tsx';
import { useTranslate } from '../../services.ts';
import { useSettings } from '../../state/hooks.ts';
import { Guessing } from './guessing.tsx';

const MIN_LENGTH = 2;
const MAX_LENGTH = 18;

/** Asks for the word's length, and then guesses. */
export function ReverseScreen(): ReactElement {
  const t = useTranslate();
  const { language } = useSettings();
  const [length, setLength] = useState<number>();
  if (length) return <Guessing length={length} onAgain={() => setLength(undefined)} />;
  const check = (typed: string): string | undefined => {
    const letters = /^\s*\d+\s*$/.test(typed) ? Number(typed) : 0;
    return letters < MIN_LENGTH || letters > MAX_LENGTH
      ? t('reverse-badLength', { min: MIN_LENGTH, max: MAX_LENGTH })
      : undefined;
  };
  const about = hasDictionary(language)
    ? t('reverse-lengthHelp')
    : `${t('reverse-lengthHelp')} ${t('round-noDictionary', { language })}`;
  return (
    <FormScreen
      title={t('reverse-title')}
      intro={[t('reverse-askLength')]}
      fields={[{ label: t('reverse-length'), about, validate: check }]}
      submitLabel={t('reverse-start')}
      onSubmit={([typed]) => setLength(Number(typed))}
    />
  );
}
