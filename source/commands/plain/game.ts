/** Plain mode: any game, line by line, for pipes, screen readers and dumb terminals. */
import * as driver from '../../game/modes/driver.ts';
import type { ChoiceStep, Game, GameMove, SecretStep, Step } from '../../game/modes/mode.ts';
import type { News } from '../../game/modes/news.ts';
import type { Opening } from '../../game/modes/opening.ts';
import { checkSecret } from '../../game/modes/secrets.ts';
import { describeNews, describeOption, newsLines } from '../../messages/news-text.ts';
import type { Translate } from '../../messages/translate-type.ts';
import type { Store } from '../../storage/store.ts';
import { createEntry } from '../../words/entry.ts';
import { confirm, prompt } from '../input.ts';
import { print, printMessage } from '../output.ts';
import { endOfInputError } from './end-of-input.ts';
import { playRound } from './round.ts';

/** A line to share is a result, and all other news is a message. */
function printNews(t: Translate, news: readonly News[]): void {
  for (const each of news) (each.code === 'share' ? print : printMessage)(describeNews(t, each));
}

/** Asks for a line, and throws if the input has ended. */
type Ask = (question: string) => Promise<string>;

async function askForChoice(
  t: Translate,
  ask: Ask,
  { news, options, plainModeChoice: assumed }: ChoiceStep,
): Promise<GameMove> {
  if (assumed) {
    printMessage(assumed.code === 'playAgain' ? t('plain-playedToday') : describeOption(t, assumed));
    return { kind: 'choice', option: assumed };
  }
  print([...newsLines(t, news), ...options.map((option, at) => `${at + 1} ${describeOption(t, option)}`)]);
  for (;;) {
    const option = options[Number(await ask(t('plain-choose'))) - 1];
    if (!option) print(t('plain-noSuchOption', { options: options.length }));
    else if ('lacks' in option && option.lacks > 0) print(t('quest-lacks', { coins: option.lacks }));
    else return { kind: 'choice', option };
  }
}

async function askForSecret(t: Translate, ask: Ask, step: SecretStep): Promise<GameMove> {
  print(t('match-secretHelp', { setter: step.setter }));
  const entry = createEntry(await ask(t('plain-secret')), await ask(t('plain-secretClue')));
  checkSecret(entry, step.language);
  return { kind: 'secret', entry };
}

/** Takes a game to a step. Only a player at a terminal is asked before a waiting round is given up. */
async function advanceToStage(
  store: Store,
  t: Translate,
  game: Game,
  step: Step,
): Promise<Exclude<driver.Stage, driver.WaitingStage>> {
  if (step.kind === 'deal' && !step.slot.counts && !game.savedAs) return driver.dealUnsaved(store, game, step);
  const stage = driver.advance(store, game, step);
  if (stage.kind !== 'waiting') return stage;
  if (!process.stdin.isTTY) printMessage(t('plain-givenUp'));
  else if (!(await confirm(t('plain-giveUp'), t))) return driver.resumeRound(store, game, stage.waiting);
  return driver.dealReplacingWaiting(store, game, stage.step);
}

/** Plays a game to its end, or one round of a game that has none. */
export async function playPlain(store: Store, t: Translate, opening: Opening): Promise<void> {
  let { game, step } = opening;
  const ask: Ask = async (question) => {
    const line = await prompt(question);
    if (line === undefined) throw endOfInputError(store, t, game);
    return line;
  };
  print(newsLines(t, game.mode.intro?.(game) ?? []));
  for (; ; step = driver.nextStep(store, game)) {
    const stage = await advanceToStage(store, t, game, step);
    if (stage.kind === 'end') return print(newsLines(t, stage.news));
    if (stage.kind === 'choice') game = driver.makeGameMove(store, game, await askForChoice(t, ask, stage));
    else if (stage.kind === 'secret') game = driver.makeGameMove(store, game, await askForSecret(t, ask, stage));
    else {
      const ended = await playRound(store, t, stage);
      game = ended.game;
      printNews(t, driver.summarizeRound(store, ended));
      if (game.mode.isEndless) return;
    }
  }
}
