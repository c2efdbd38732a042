/** The solver has lost: it asks for the word, checks the answers and offers to learn it. */

import { type ReactElement, useState } from 'react';
import { lettersOf } from '../../../engine/letters.ts';
import { findWrongReply, type Reply } from '../../../engine/solver/reverse.ts';
import type { Vocabulary } from '../../../engine/solver/vocabulary.ts';
import { addEntries, checkEntry } from '../../../game/lists/editing.ts';
import { requireSuitable } from '../../../game/unsuitable.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import { CUSTOM } from '../../../storage/list-files.ts';
import { createEntry, type Entry } from '../../../words/entry.ts';
import { bindKey } from '../../bindings.ts';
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
function numbered(t: Translate, places: readonly number[]): string[] {
  return places.toSorted((a, b) => a - b).map((index) => t('reverse-placeNumber', { place: index + 1 }));
}

/** Asks for the word, and says what the solver makes of it. */
export function Concede({ length, replies, vocabulary, onAgain, onClose }: ConcedeProps): ReactElement {
  const { store, t } = useServices();
  const [entry, setEntry] = useState<Entry>();
  const [isLearnt, setIsLearnt] = useState(false);
  const { spelling } = vocabulary;
  if (!entry) {
    const check = (typed: string): string | undefined => {
      const told = createEntry(typed);
      checkEntry(told);
      requireSuitable(told.word, spelling.language);
      const actual = lettersOf(told.word, spelling).length;
      return actual === length
        ? undefined
        : t('reverse-wrongLength', { word: told.word, length: actual, told: length });
    };
    return (
      <FormScreen
        title={t('reverse-title')}
        intro={[t('reverse-askWord')]}
        fields={[{ label: t('reverse-word'), about: t('reverse-wordHelp'), validate: check }]}
        submitLabel={t('reverse-tell')}
        escape={bindKey('escape', t('frame-cancel'), onClose)}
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
    ? t('reverse-wrongReply', {
        word: entry.word,
        letter: wrong.said.letter,
        said: numbered(t, wrong.said.places),
        truth: numbered(t, wrong.truth),
      })
    : t('reverse-allFits', { word: entry.word });
  return (
    <ChoiceScreen
      title={t('reverse-title')}
      text={[verdict, ...(isLearnt ? [t('reverse-learnt')] : isNew ? [t('reverse-isNew')] : [])]}
      choices={[
        { label: t('reverse-playAgain'), onSelect: onAgain },
        isNew && { label: t('reverse-learn'), onSelect: learn },
      ]}
    />
  );
}
