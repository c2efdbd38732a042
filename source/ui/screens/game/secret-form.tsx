/** The form in which one player or team types a secret word for the others to guess. */
import type { ReactElement } from 'react';
import { type SecretStage, withMove } from '../../../game/modes/driver.ts';
import { checkSecret } from '../../../game/modes/secrets.ts';
import { describeHeading } from '../../../messages/news-text.ts';
import { createEntry } from '../../../words/entry.ts';
import type { Binding } from '../../bindings.ts';
import { FormScreen } from '../../components/form.tsx';
import { useTranslate } from '../../services.ts';
import { useGameActions } from '../../state/playing.ts';

interface SecretFormProps {
  readonly stage: SecretStage;
  /** Shown above the fields. */
  readonly above?: ReactElement;
  readonly escape?: Binding;
}

/** Asks for the secret word, which is masked as it is typed, and for an optional clue. */
export function SecretForm({ stage, above, escape }: SecretFormProps): ReactElement {
  const { game, setter, language, heading } = stage;
  const t = useTranslate();
  const { play } = useGameActions('replace');
  const fields = [
    {
      label: t('match-secret'),
      about: t('match-secretHelp', { setter }),
      isSecret: true,
      validate: (word: string) => checkSecret(createEntry(word), language),
    },
    { label: t('match-clue'), about: t('match-clueHelp') },
  ];
  const handleSubmit = ([word = '', clue]: readonly string[]): void => {
    const entry = createEntry(word, clue);
    checkSecret(entry, language);
    play(withMove(game, { kind: 'secret', entry }));
  };
  return (
    <FormScreen
      title={heading ? describeHeading(t, heading) : ''}
      submitLabel={t('match-begin')}
      onSubmit={handleSubmit}
      above={above}
      fields={fields}
      escape={escape}
    />
  );
}
