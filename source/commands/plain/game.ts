/** Plain mode: any game, line by line, for pipes, screen readers and dumb terminals. */
import * as driver from '../../game/modes/driver.ts';
import type { ChoiceStep, Game, GameMove, SecretStep, Step } from '../../game/modes/mode.ts';
import type { News } from '../../game/modes/news.ts';
import type { Opening } from '../../game/modes/opening.ts';
import { checkSecret } from '../../game/modes/secrets.ts';
import type { Messages } from '../../messages/messages.ts';
import { describeNews, describeOption, newsLines } from '../../messages/news-text.ts';
import type { Store } from '../../storage/store.ts';
import { createEntry } from '../../words/entry.ts';
import { confirm, prompt } from '../input.ts';
import { print, say } from '../output.ts';
import { cutShort } from './cut-short.ts';
import { playRound } from './round.ts';

/** A line to share is a result, and all other news is a message. */
function tell(messages: Messages, news: readonly News[]): void {
  for (const each of news) (each.code === 'share' ? print : say)(describeNews(messages, each));
}

/** Asks for a line, and throws if the input has ended. */
type Ask = (question: string) => Promise<string>;

async function choose(
  messages: Messages,
  ask: Ask,
  { news, options, plainModeChoice: assumed }: ChoiceStep,
): Promise<GameMove> {
  if (assumed) {
    say(assumed.code === 'playAgain' ? messages.plain.playedToday : describeOption(messages, assumed));
    return { kind: 'choice', option: assumed };
  }
  print([
    ...newsLines(messages, news),
    ...options.map((option, at) => `${at + 1} ${describeOption(messages, option)}`),
  ]);
  for (;;) {
    const option = options[Number(await ask(messages.plain.choose)) - 1];
    if (!option) print(messages.plain.noSuchOption(options.length));
    else if ('lacks' in option && option.lacks > 0) print(messages.quest.lacks(option.lacks));
    else return { kind: 'choice', option };
  }
}

async function askSecret(messages: Messages, ask: Ask, step: SecretStep): Promise<GameMove> {
  print(messages.match.secretHelp(step.setter));
  const entry = createEntry(await ask(messages.plain.secret), await ask(messages.plain.secretClue));
  checkSecret(entry, step.language);
  return { kind: 'secret', entry };
}

/** Takes a game to a step. Only a player at a terminal is asked before a waiting round is given up. */
async function enter(
  store: Store,
  messages: Messages,
  game: Game,
  step: Step,
): Promise<Exclude<driver.Stage, driver.WaitingStage>> {
  if (step.kind === 'deal' && !step.slot.counts && !game.savedAs) return driver.dealUnsaved(store, game, step);
  const stage = driver.advance(store, game, step);
  if (stage.kind !== 'waiting') return stage;
  if (!process.stdin.isTTY) say(messages.plain.givenUp);
  else if (!(await confirm(messages.plain.giveUp, messages.keys)))
    return driver.resumeRound(store, game, stage.waiting);
  return driver.dealReplacingWaiting(store, game, stage.step);
}

/** Plays a game to its end, or one round of a game that has none. */
export async function playPlain(store: Store, messages: Messages, opening: Opening): Promise<void> {
  let { game, step } = opening;
  const ask: Ask = async (question) => {
    const line = await prompt(question);
    if (line === undefined) throw cutShort(store, messages, game);
    return line;
  };
  print(newsLines(messages, game.mode.intro?.(game) ?? []));
  for (; ; step = driver.nextStep(store, game)) {
    const stage = await enter(store, messages, game, step);
    if (stage.kind === 'end') return print(newsLines(messages, stage.news));
    if (stage.kind === 'choice') game = driver.makeGameMove(store, game, await choose(messages, ask, stage));
    else if (stage.kind === 'secret') game = driver.makeGameMove(store, game, await askSecret(messages, ask, stage));
    else {
      const ended = await playRound(store, messages, stage);
      game = ended.game;
      tell(messages, driver.summarizeRound(store, ended));
      if (game.mode.isEndless) return;
    }
  }
}
