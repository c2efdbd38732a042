/** The end of a lost "I guess your word": the solver asks for the word, checks the answers and offers to learn it. */
import { type ReactElement, useState } from 'react';
import { lettersOf } from '../../engine/letters.ts';
import { type Reply, wrongReply } from '../../engine/solver/reverse.ts';
import type { Vocabulary } from '../../engine/solver/vocabulary.ts';
import { UserError } from '../../errors.ts';
import { addEntries, checkEntry } from '../../game/lists/editing.ts';
import { count, quoted } from '../../messages/en/grammar.ts';
import { CUSTOM } from '../../storage/list-files.ts';
import { type Entry, entryOf } from '../../words/entry.ts';
import { useApp } from '../context.ts';
import { type Choice, ChoiceScreen } from './choice.tsx';
import { FormScreen } from './form.tsx';

interface ConcedeProps {
  readonly title: string;
  readonly length: number;
  readonly replies: readonly Reply[];
  readonly vocabulary: Vocabulary;
  readonly onAgain: () => void;
}

function describePlaces(places: readonly number[]): string {
  if (places.length === 0) return 'is not there';
  return `is letter ${places
    .toSorted((a, b) => a - b)
    .map((at) => at + 1)
    .join(' and ')}`;
}

/** Asks for the word, and says what the solver makes of it. */
export function ConcedeScreen({ title, length, replies, vocabulary, onAgain }: ConcedeProps): ReactElement {
  const { store, go } = useApp();
  const [entry, setEntry] = useState<Entry>();
  const [isLearnt, setIsLearnt] = useState(false);
  if (!entry) {
    const tell = ([text = '']: readonly string[]): void => {
      const told = entryOf(text);
      checkEntry(told);
      const { length: actual } = lettersOf(told.word, vocabulary.spelling);
      if (actual !== length)
        throw new UserError(
          `${quoted(told.word)} has ${count(actual, 'letter')}, and you told me ${length}. Check the spelling.`,
        );
      setEntry(told);
    };
    return (
      <FormScreen
        title={title}
        intro="You win! What was your word?"
        fields={[{ label: 'Word', about: 'I will check it against your answers.' }]}
        action="tell"
        onSubmit={tell}
      />
    );
  }

  const wrong = wrongReply(entry.word, replies, vocabulary.spelling);
  const isNew = !isLearnt && vocabulary.fitting(vocabulary.encode(entry.word), '').length === 0;
  const verdict = wrong
    ? `Hmm! You said ${wrong.said.letter} ${describePlaces(wrong.said.places)}, but in ${quoted(entry.word)} it ${describePlaces(wrong.truth)}.`
    : `${quoted(entry.word)} fits every answer you gave. Well played!`;
  const learn = (): void => {
    addEntries(store, CUSTOM, vocabulary.spelling.language, [entry]);
    setIsLearnt(true);
  };
  const again = (): void => {
    go.back();
    onAgain();
  };
  const choices: Choice[] = [
    ...(isNew ? [{ label: 'Add it to the custom list', run: learn }] : []),
    { label: 'Play again', run: again },
  ];
  const more = isLearnt ? ['Added. I will know it next time.'] : isNew ? ['That word is new to me.'] : [];
  return <ChoiceScreen key={String(isLearnt)} title={title} text={[verdict, ...more]} choices={choices} />;
}
