/** The solver has lost: it asks for the word, checks the answers and offers to learn it. */
import { type ReactElement, useState } from 'react';
import { lettersOf } from '../../../engine/letters.ts';
import { findWrongReply, type Reply } from '../../../engine/solver/reverse.ts';
import type { Vocabulary } from '../../../engine/solver/vocabulary.ts';
import { addEntries, checkEntry } from '../../../game/lists/editing.ts';
import { requireSuitable } from '../../../game/unsuitable.ts';
import { CUSTOM } from '../../../storage/list-files.ts';
import { createEntry, type Entry } from '../../../words/entry.ts';
import { on } from '../../bindings.ts';
import { ChoiceScreen } from '../../components/choices.tsx';
import { FormScreen } from '../../components/form.tsx';
import { useServices } from '../../services.ts';

interface ConcedeProps {
  readonly length: number;
  readonly replies: readonly Reply[];
  readonly vocabulary: Vocabulary;
  readonly onAgain: () => void;
  readonly onClose: () => void;
}

/** Places as a player counts them. */
function numbered(places: readonly number[]): string[] {
  return places.toSorted((a, b) => a - b).map((at) => String(at + 1));
}

/** Asks for the word, and says what the solver makes of it. */
export function Concede({ length, replies, vocabulary, onAgain, onClose }: ConcedeProps): ReactElement {
  const { store, messages } = useServices();
  const [entry, setEntry] = useState<Entry>();
  const [isLearnt, setIsLearnt] = useState(false);
  const { reverse: text, frame } = messages;
  const { spelling } = vocabulary;
  if (!entry) {
    const check = (typed: string): string | undefined => {
      const told = createEntry(typed);
      checkEntry(told);
      requireSuitable(told.word, spelling.language);
      const actual = lettersOf(told.word, spelling).length;
      return actual === length ? undefined : text.wrongLength(told.word, actual, length);
    };
    return (
      <FormScreen
        title={text.title}
        intro={[text.askWord]}
        fields={[{ label: text.word, about: text.wordHelp, check }]}
        action={text.tell}
        escape={on('escape', frame.cancel, onClose)}
        onSubmit={([typed = '']) => setEntry(createEntry(typed))}
      />
    );
  }

  const wrong = findWrongReply(entry.word, replies, spelling);
  const isNew = !isLearnt && vocabulary.findMatches(vocabulary.encode(entry.word), '').length === 0;
  const learn = (): void => {
    addEntries(store, CUSTOM, spelling.language, [entry]);
    setIsLearnt(true);
  };
  const verdict = wrong
    ? text.wrongReply(entry.word, wrong.said.letter, numbered(wrong.said.places), numbered(wrong.truth))
    : text.allFits(entry.word);
  return (
    <ChoiceScreen
      title={text.title}
      text={[verdict, ...(isLearnt ? [text.learnt] : isNew ? [text.isNew] : [])]}
      choices={[{ label: text.playAgain, run: onAgain }, isNew && { label: text.learn, run: learn }]}
    />
  );
}
