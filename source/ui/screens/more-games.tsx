/** The menu of the other ways to play. */
import type { ReactElement } from 'react';
import { wordsToPractise } from '../../game/modes/practice.ts';
import { count } from '../../messages/en/grammar.ts';
import { useApp } from '../context.ts';
import { open, usualDealer } from '../flows.tsx';
import { ChoiceScreen } from './choice.tsx';
import { ReverseScreen } from './reverse.tsx';
import { TwoPlayersScreen } from './two-players.tsx';

/** Offers practice, two players, evil rules and "I guess your word". */
export function MoreGamesScreen(): ReactElement {
  const app = useApp();
  const settings = app.store.settings.get();
  const choices = [
    {
      label: 'Practice',
      detail: `${count(wordsToPractise(app.store).length, 'word')} left`,
      about: 'The words you lost come back with their clues, until you win each twice running.',
      run: () => open(app, { kind: 'practice', settings }),
    },
    {
      label: 'Two players',
      about: 'One of you types a secret word and the other guesses it. Then you swap.',
      run: () => app.go.push(<TwoPlayersScreen />),
    },
    {
      label: 'I guess your word',
      about: 'You think of a word, and the computer does the guessing.',
      run: () => app.go.push(<ReverseScreen />),
    },
    {
      label: 'Evil hangman',
      about: 'The host keeps changing its word to dodge your guesses, but it never lies. Corner it!',
      run: () => open(app, { kind: 'deal', dealer: usualDealer(app, { rules: 'evil' }) }),
    },
  ];
  return <ChoiceScreen title="More games" choices={choices} />;
}
