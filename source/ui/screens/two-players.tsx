/** Two players take turns to set a secret word. Nothing of the match is written to disk. */
import { type ReactElement, useState } from 'react';
import { viewOf } from '../../engine/view.ts';
import { UserError } from '../../errors.ts';
import { dealRound, setupOf } from '../../game/rounds/deal.ts';
import type { DealtRound } from '../../game/rounds/progress.ts';
import { count } from '../../messages/en/grammar.ts';
import { clean, entryOf, faultOf, wordKey } from '../../words/entry.ts';
import { on } from '../bindings.ts';
import { useApp } from '../context.ts';
import { ChoiceScreen } from './choice.tsx';
import { FormScreen } from './form.tsx';
import { GameScreen } from './game.tsx';

const PLAYERS = ['Player 1', 'Player 2'] as const;

/** The message never quotes the word, which is still a secret. */
function checkSecret(word: string, clue = ''): void {
  const fault = faultOf(entryOf(word, clue));
  if (fault) throw new UserError(`The secret ${fault}. Change it and try again.`);
  const spaced = (text: string): string =>
    ` ${wordKey(clean(text))
      .replace(/[^\p{L}\p{M}]+/gu, ' ')
      .trim()} `;
  if (spaced(clue).includes(spaced(word))) throw new UserError('The clue gives the secret away. Change it.');
}

function scoreboardOf(finished: readonly DealtRound[]): string[] {
  return PLAYERS.map((player, at) => {
    const views = finished.filter((_, round) => round % 2 !== at).map(({ round }) => viewOf(round));
    const points = views.reduce((sum, { score }) => sum + score.total, 0);
    return `${player}: ${count(views.filter(({ outcome }) => outcome === 'won').length, 'win')}, ${count(points, 'point')}`;
  });
}

/** Runs a match, which lasts until it is left. */
export function TwoPlayersScreen(): ReactElement {
  const { store, go } = useApp();
  const [finished, setFinished] = useState<readonly DealtRound[]>([]);
  const [game, setGame] = useState<DealtRound>();
  const [setter, guesser] = finished.length % 2 === 0 ? PLAYERS : PLAYERS.toReversed();

  const scoreboard = scoreboardOf(finished);
  const leave = (): void => {
    const end = (): void => {
      go.back();
      go.back();
    };
    const choices = [
      { label: 'Keep playing', run: go.back },
      { label: 'End the match', run: end },
    ];
    go.push(
      <ChoiceScreen
        title="Two players"
        text={['A match is not saved. End it?', scoreboard.join('\n')]}
        choices={choices}
      />,
    );
  };

  if (game) {
    const record = (played: DealtRound): string[] => {
      setFinished([...finished, played]);
      return scoreboardOf([...finished, played]);
    };
    return (
      <GameScreen
        key={game.origin.id}
        game={game}
        onEnd={record}
        onNext={() => setGame(undefined)}
        nextAction="swap"
        escape={on('escape', 'end', leave)}
      />
    );
  }
  const begin = ([word = '', clue = '']: readonly string[]): void => {
    checkSecret(word, clue);
    const settings = store.settings.get();
    const setup = { ...setupOf(entryOf(word, clue), settings), freeClue: true };
    setGame({
      ...dealRound(store, setup, { mode: 'secret', counts: false, listId: '', list: '', title: `${guesser} guesses` }),
      isUnsaved: true,
    });
  };
  const fields = [
    {
      label: 'Secret',
      isSecret: true,
      check: checkSecret,
      about: `${setter}, type a word or phrase. ${guesser}, look away!`,
    },
    { label: 'Clue', about: `Optional. ${guesser} sees it from the start.` },
  ];
  return (
    <FormScreen
      key={finished.length}
      title="Two players"
      intro={scoreboard.join('\n')}
      fields={fields}
      action="start"
      escape={finished.length > 0 ? on('escape', 'end', leave) : undefined}
      onSubmit={begin}
    />
  );
}
