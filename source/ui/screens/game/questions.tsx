/** The screens of a game between its rounds. */
import type { ReactElement } from 'react';
import { printPattern, viewOf } from '../../../engine/view.ts';
import { dealAnyway, resume, type WaitingStage, withMove } from '../../../game/modes/driver.ts';
import type { ChoiceStep, EndStep, Game, SecretStep } from '../../../game/modes/mode.ts';
import { checkSecret } from '../../../game/modes/two-players.ts';
import { entryOf } from '../../../words/entry.ts';
import type { Binding } from '../../bindings.ts';
import { ChoiceScreen } from '../../components/choices.tsx';
import { FormScreen } from '../../components/form.tsx';
import { useNavigation } from '../../navigation/context.ts';
import { useMessages, useServices } from '../../services.ts';
import { useGames } from '../../state/playing.ts';
import { useNews } from './use-news.ts';

interface Props<Step> {
  readonly stage: Step & { readonly game: Game };
  readonly escape: Binding;
}

/** Asks before a waiting round is given up. */
export function WaitingScreen({ stage: { game, waiting: round, step }, escape }: Props<WaitingStage>): ReactElement {
  const { store, messages } = useServices();
  const { show } = useGames('replace');
  const { waiting } = messages;
  const choices = [
    { label: waiting.resume, run: () => show(resume(store, game, round)) },
    { label: waiting.giveUp, run: () => show(dealAnyway(store, game, step)) },
  ];
  const text = [waiting.question, printPattern(viewOf(round.round).pattern)];
  return <ChoiceScreen title={waiting.title} {...{ text, choices, escape }} />;
}

/** Asks a mode's question, or says why a game has ended and offers free play. */
export function NewsScreen({ stage, escape }: Props<ChoiceStep | EndStep>): ReactElement {
  const messages = useMessages();
  const { back } = useNavigation();
  const { play } = useGames('replace');
  const text = useNews(stage.news);
  const choices =
    stage.kind === 'choice'
      ? stage.options.map((option) => ({
          label: messages.option(option),
          run: () => play(withMove(stage.game, { kind: 'choice', option })),
        }))
      : [
          stage.playsOn && { label: messages.waiting.playOn, run: () => play() },
          { label: messages.waiting.back, run: back },
        ];
  return <ChoiceScreen title={stage.heading ? messages.heading(stage.heading) : ''} {...{ text, choices, escape }} />;
}

/** Asks one player for a secret word, and its clue. */
export function SecretScreen({ stage, escape }: Props<SecretStep>): ReactElement {
  const { twoPlayers: text, heading } = useMessages();
  const { play } = useGames('replace');
  const fields = [
    {
      label: text.secret,
      about: text.secretHelp(stage),
      isSecret: true,
      check: (word: string) => checkSecret(entryOf(word)),
    },
    { label: text.clue, about: text.clueHelp(stage) },
  ];
  const begin = ([word = '', clue]: readonly string[]): void => {
    const entry = entryOf(word, clue);
    checkSecret(entry);
    play(withMove(stage.game, { kind: 'secret', entry }));
  };
  const title = stage.heading ? heading(stage.heading) : '';
  return <FormScreen intro={useNews(stage.news)} action={text.start} onSubmit={begin} {...{ title, fields, escape }} />;
}
