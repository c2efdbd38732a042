/** One team types a word for the others. */
import type { ReactElement } from 'react';
import { withMove } from '../../../game/modes/driver.ts';
import { type MatchGame, scoreboardOf } from '../../../game/modes/match.ts';
import type { SecretStep } from '../../../game/modes/mode.ts';
import { checkSecret } from '../../../game/modes/secrets.ts';
import { createEntry } from '../../../words/entry.ts';
import type { Binding } from '../../bindings.ts';
import { FormScreen } from '../../components/form.tsx';
import { useMessages } from '../../services.ts';
import { useGames } from '../../state/playing.ts';
import { Scoreboard } from './scoreboard.tsx';

interface SecretFormProps {
  readonly step: SecretStep;
  readonly game: MatchGame;
  readonly escape: Binding;
}

/** Asks for the secret, which is masked, and its clue. */
export function SecretForm({ step: { setter, language, heading }, game, escape }: SecretFormProps): ReactElement {
  const messages = useMessages();
  const { play } = useGames('replace');
  const { match: text } = messages;
  const fields = [
    {
      label: text.secret,
      about: text.secretHelp(setter),
      isSecret: true,
      check: (word: string) => checkSecret(createEntry(word), language),
    },
    { label: text.clue, about: text.clueHelp },
  ];
  const begin = ([word = '', clue]: readonly string[]): void => {
    const entry = createEntry(word, clue);
    checkSecret(entry, language);
    play(withMove(game, { kind: 'secret', entry }));
  };
  return (
    <FormScreen
      title={heading ? messages.heading(heading) : ''}
      above={<Scoreboard teams={scoreboardOf(game)} current={game.setup.teams.indexOf(setter)} />}
      action={text.begin}
      onSubmit={begin}
      {...{ fields, escape }}
    />
  );
}
