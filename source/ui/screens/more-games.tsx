/** The menu of the other ways to play. */
import type { ReactElement } from 'react';
import { evil } from '../../game/modes/evil.ts';
import { match as matchMode } from '../../game/modes/match.ts';
import { newGame } from '../../game/modes/mode.ts';
import { filterDue, practice, wordsToPractise } from '../../game/modes/practice.ts';
import { sprint as sprintMode } from '../../game/modes/sprint.ts';
import { ChoiceScreen } from '../components/choices.tsx';
import { useNavigation } from '../navigation/context.ts';
import { useServices } from '../services.ts';
import { useNow, useStored } from '../state/hooks.ts';
import { useGames } from '../state/playing.ts';
import { useVisit } from '../state/visit.ts';

/** Offers practice, a sprint, a match, "I guess your word" and evil rules. */
export function MoreGamesScreen(): ReactElement {
  const { store, messages } = useServices();
  const { moreGames: text, menu, match, sprint } = messages;
  const navigation = useNavigation();
  const { play } = useGames();
  const [{ freePlay }] = useVisit();
  const due = filterDue(useStored(wordsToPractise), useNow()).length;
  const choices = [
    {
      ...text.practice,
      detail: due > 0 ? menu.due(due) : text.noneDue,
      run: () => play(newGame(store, practice, undefined)),
    },
    { label: sprint.title, about: sprint.about, run: () => navigation.push({ name: 'modeStart', mode: sprintMode }) },
    { label: match.label, about: match.about, run: () => navigation.push({ name: 'modeStart', mode: matchMode }) },
    { ...text.reverse, run: () => navigation.push({ name: 'reverse' }) },
    { ...text.evil, run: () => play(newGame(store, evil, freePlay.setup)) },
  ];
  return <ChoiceScreen title={text.title} choices={choices} />;
}
