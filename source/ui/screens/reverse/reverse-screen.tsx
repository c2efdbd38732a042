/** "I guess your word": the player thinks of a word, and the solver guesses it. */
import { type ReactElement, useState } from 'react';
import { hasDictionary } from '../../../game/rounds/coach.ts';
import { FormScreen } from '../../components/form.tsx';
import { useMessages } from '../../services.ts';
import { useSettings } from '../../state/hooks.ts';
import { Guessing } from './guessing.tsx';

const MIN_LENGTH = 2;
const MAX_LENGTH = 18;

/** Asks for the word's length, and then guesses. */
export function ReverseScreen(): ReactElement {
  const { reverse: text, round } = useMessages();
  const { language } = useSettings();
  const [length, setLength] = useState<number>();
  if (length) return <Guessing length={length} onAgain={() => setLength(undefined)} />;
  const check = (typed: string): string | undefined => {
    const letters = /^\s*\d+\s*$/.test(typed) ? Number(typed) : 0;
    return letters < MIN_LENGTH || letters > MAX_LENGTH ? text.badLength(MIN_LENGTH, MAX_LENGTH) : undefined;
  };
  const about = hasDictionary(language) ? text.lengthHelp : `${text.lengthHelp} ${round.noDictionary(language)}`;
  return (
    <FormScreen
      title={text.title}
      intro={[text.askLength]}
      fields={[{ label: text.length, about, check }]}
      action={text.start}
      onSubmit={([typed]) => setLength(Number(typed))}
    />
  );
}
