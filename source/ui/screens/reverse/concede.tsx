/** The screens after the solver has lost, which ask for the word, check the replies and offer to save the word. */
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

interface ConcedeScreenProps {
  readonly length: number;
  readonly replies: readonly Reply[];
  readonly vocabulary: Vocabulary;
  readonly onPlayAgain: () => void;
  readonly onClose: () => void;
}

/** Formats cell indexes as sorted place numbers that start at 1. */
function formatPlaces(t: Translate, places: readonly number[]): string[] {
  return places.toSorted((a, b) => a - b).map((index) => t('reverse-placeNumber', { place: index + 1 }));
}

/**
 * Asks for the word, and then reports the first reply that contradicts it, if any. An unknown word can be added to the
 * custom list.
 */
export function ConcedeScreen({ length, replies, vocabulary, onPlayAgain, onClose }: ConcedeScreenProps): ReactElement {
  const { store, t } = useServices();
  const [entry, setEntry] = useState<Entry>();
  const [wasAdded, setWasAdded] = useState(false);
  const { spelling } = vocabulary;
  if (!entry) {
    const validate = (input: string): string | undefined => {
      const typedEntry = createEntry(input);
      checkEntry(typedEntry);
      requireSuitable(typedEntry.word, spelling.language);
      const actualLength = lettersOf(typedEntry.word, spelling).length;
      return actualLength === length
        ? undefined
        : t('reverse-wrongLength', { word: typedEntry.word, length: actualLength, told: length });
    };
    return (
      <FormScreen
        title={t('reverse-title')}
        intro={[t('reverse-askWord')]}
        fields={[{ label: t('reverse-word'), about: t('reverse-wordHelp'), validate }]}
        submitLabel={t('reverse-tell')}
        escape={bindKey('escape', t('frame-cancel'), onClose)}
        onSubmit={([input = '']) => setEntry(createEntry(input))}
      />
    );
  }

  const wrongReply = findWrongReply(entry.word, replies, spelling);
  const isUnknownWord = !wasAdded && vocabulary.findMatches(vocabulary.encode(entry.word), '').length === 0;
  const addToCustomList = (): void => {
    addEntries(store, CUSTOM, spelling.language, [entry]);
    setWasAdded(true);
  };
  const verdict = wrongReply
    ? t('reverse-wrongReply', {
        word: entry.word,
        letter: wrongReply.said.letter,
        said: formatPlaces(t, wrongReply.said.places),
        truth: formatPlaces(t, wrongReply.truth),
      })
    : t('reverse-allFits', { word: entry.word });
  const text = [verdict];
  if (wasAdded) text.push(t('reverse-learnt'));
  if (isUnknownWord) text.push(t('reverse-isNew'));
  return (
    <ChoiceScreen
      title={t('reverse-title')}
      text={text}
      choices={[
        { label: t('reverse-playAgain'), onSelect: onPlayAgain },
        isUnknownWord && { label: t('reverse-learn'), onSelect: addToCustomList },
      ]}
    />
  );
}
