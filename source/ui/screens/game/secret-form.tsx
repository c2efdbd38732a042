/** One player or team types a word for the others. */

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

/** Asks for the secret, which is masked, and its clue. */
export function SecretForm({
  stage: { game, setter, language, heading },
  above,
  escape,
}: SecretFormProps): ReactElement {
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
  const begin = ([word = '', clue]: readonly string[]): void => {
    const entry = createEntry(word, clue);
    checkSecret(entry, language);
    play(withMove(game, { kind: 'secret', entry }));
  };
  return (
    <FormScreen
      title={heading ? describeHeading(t, heading) : ''}
      submitLabel={t('match-begin')}
      onSubmit={begin}
      {...{ above, fields, escape }}
    />
  );
}
