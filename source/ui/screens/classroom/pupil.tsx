/** Asks who is doing an assignment. */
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

/** Offers the players who have a name. None is selected, as the last pupil may have left. The pupil becomes the current player. */
export function PupilScreen({ setup }: { readonly setup: HomeworkSetup }): ReactElement {
  const { store, t } = useServices();
  const { back } = useNavigation();
  const { play } = useGameActions('replace');
  const switchTo = useSwitchPlayer();
  const named = useStored(playerRows).filter(({ name }) => name !== DEFAULT_NAME);
  const begun = useStored(useCallback((data: Store) => findPupilsWithHomework(data, setup.assignment.id), [setup]));
  const [isTyping, setIsTyping] = useState(false);
  const [warnedOf, setWarnedOf] = useState<string>();
  const intro = [t('doHomework-nameIntro', { title: setup.assignment.title })];

  const begin = (name: string): void => {
    switchTo(name);
    play(openHomeworkGame(store, setup));
  };
  // A name that has begun this homework may be another child's, so it takes a second Enter.
  const submit = (typed: string): void => {
    if (typed !== warnedOf && findPlayer(begun, clean(typed))) setWarnedOf(typed);
    else begin(clean(typed));
  };
  if (isTyping || named.length === 0) {
    return (
      <FormScreen
        title={t('doHomework-who')}
        intro={intro}
        fields={[{ label: t('doHomework-name'), about: t('doHomework-nameHelp'), validate: createNameValidator(t) }]}
        submitLabel={t('doHomework-start')}
        getWarning={([name = '']) => (name === warnedOf ? t('doHomework-nameHasBegun') : undefined)}
        onSubmit={([name = '']) => submit(name)}
        escape={bindKey('escape', t('frame-back'), isTyping ? () => setIsTyping(false) : back)}
      />
    );
  }
  const choices = named.map(({ name }) => ({ label: name, onSelect: () => begin(name) }));
  return (
    <ChoiceScreen
      title={t('doHomework-title')}
      text={[...intro, t('doHomework-who')]}
      choices={[...choices, { label: t('doHomework-someoneElse'), onSelect: () => setIsTyping(true) }]}
      initialIndex={choices.length}
    />
  );
}
