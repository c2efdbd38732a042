/** "I guess your word": the player thinks of a word, and the solver guesses it. */
import { type ReactElement, useState } from 'react';
import { hasDictionary } from '../../../game/rounds/coach.ts';
import { FormScreen } from '../../components/form.tsx';
import { useTranslate } from '../../services.ts';
import { useSettings } from '../../state/hooks.ts';
import { GuessingScreen } from './guessing.tsx';

const MIN_LENGTH = 2;
const MAX_LENGTH = 18;

/** Asks for the length of the player's word, and then starts guessing it. */
export function ReverseScreen(): ReactElement {
  const t = useTranslate();
  const { language } = useSettings();
  const [length, setLength] = useState<number>();
  if (length) return <GuessingScreen length={length} onPlayAgain={() => setLength(undefined)} />;
  const validate = (input: string): string | undefined => {
    const letterCount = /^\s*\d+\s*$/.test(input) ? Number(input) : 0;
    return letterCount < MIN_LENGTH || letterCount > MAX_LENGTH
      ? t('reverse-badLength', { min: MIN_LENGTH, max: MAX_LENGTH })
      : undefined;
  };
  const dictionaryNote = hasDictionary(language) ? '' : ` ${t('round-noDictionary', { language })}`;
  const about = t('reverse-lengthHelp') + dictionaryNote;
  return (
    <FormScreen
      title={t('reverse-title')}
      intro={[t('reverse-askLength')]}
      fields={[{ label: t('reverse-length'), about, validate }]}
      submitLabel={t('reverse-start')}
      onSubmit={([input]) => setLength(Number(input))}
    />
  );
}
