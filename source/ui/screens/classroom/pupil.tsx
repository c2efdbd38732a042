/** The screen that asks which pupil is doing an assignment. */
import { type ReactElement, useCallback, useState } from 'react';
import { findPupilsWithHomework, openHomeworkGame } from '../../../game/modes/homework.ts';
import type { HomeworkSetup } from '../../../game/modes/homework-setup.ts';
import { playerRows } from '../../../game/players/players.ts';
import { DEFAULT_NAME, findPlayer } from '../../../storage/roster.ts';
import type { Store } from '../../../storage/store.ts';
import { clean } from '../../../words/entry.ts';
import { bindKey } from '../../bindings.ts';
import { ChoiceScreen } from '../../components/choices.tsx';
import { FormScreen } from '../../components/form.tsx';
import { useNavigation } from '../../navigation/context.ts';
import { useServices } from '../../services.ts';
import { useStored } from '../../state/hooks.ts';
import { useGameActions, useSwitchPlayer } from '../../state/playing.ts';
import { createNameValidator } from '../players.tsx';

/**
 * Lists the players who have set a name, and makes the chosen one the current player. "Someone else" is selected at
 * first, because the previous pupil may have left the computer.
 */
export function PupilScreen({ setup }: { readonly setup: HomeworkSetup }): ReactElement {
  const { store, t } = useServices();
  const { back } = useNavigation();
  const { play } = useGameActions('replace');
  const switchPlayer = useSwitchPlayer();
  const namedPlayers = useStored(playerRows).filter(({ name }) => name !== DEFAULT_NAME);
  const readPupilsWhoStarted = useCallback((data: Store) => findPupilsWithHomework(data, setup.assignment.id), [setup]);
  const pupilsWhoStarted = useStored(readPupilsWhoStarted);
  const [isTypingName, setIsTypingName] = useState(false);
  const [warnedName, setWarnedName] = useState<string>();
  const intro = [t('doHomework-nameIntro', { title: setup.assignment.title })];

  const startAs = (name: string): void => {
    switchPlayer(name);
    play(openHomeworkGame(store, setup));
  };
  // If a pupil of this name has already started, that may be another child. So show a warning, and require a second
  // Enter.
  const submit = (typed: string): void => {
    const name = clean(typed);
    if (typed !== warnedName && findPlayer(pupilsWhoStarted, name)) setWarnedName(typed);
    else startAs(name);
  };
  if (isTypingName || namedPlayers.length === 0) {
    return (
      <FormScreen
        title={t('doHomework-who')}
        intro={intro}
        fields={[{ label: t('doHomework-name'), about: t('doHomework-nameHelp'), validate: createNameValidator(t) }]}
        submitLabel={t('doHomework-start')}
        getWarning={([name = '']) => (name === warnedName ? t('doHomework-nameHasBegun') : undefined)}
        onSubmit={([name = '']) => submit(name)}
        escape={bindKey('escape', t('frame-back'), isTypingName ? () => setIsTypingName(false) : back)}
      />
    );
  }
  const choices = namedPlayers.map(({ name }) => ({ label: name, onSelect: () => startAs(name) }));
  return (
    <ChoiceScreen
      title={t('doHomework-title')}
      text={[...intro, t('doHomework-who')]}
      choices={[...choices, { label: t('doHomework-someoneElse'), onSelect: () => setIsTypingName(true) }]}
      initialIndex={choices.length}
    />
  );
}
