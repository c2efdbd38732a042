/** Plain mode, which plays a game of any mode line by line, for pipes, screen readers and dumb terminals. */
import * as driver from '../../game/modes/driver.ts';
import type { ChoiceStep, Game, GameMove, SecretStep, Step } from '../../game/modes/mode.ts';
import type { News } from '../../game/modes/news.ts';
import type { Opening } from '../../game/modes/opening.ts';
import { checkSecret } from '../../game/modes/secrets.ts';
import { describeNews, describeOption, newsLines } from '../../messages/news-text.ts';
import type { Translate } from '../../messages/translate-type.ts';
import type { Store } from '../../storage/store.ts';
import { createEntry } from '../../words/entry.ts';
import { confirm } from '../input.ts';
import { print, printMessage } from '../output.ts';
import { askInGame } from './ask.ts';
import { playRound } from './round.ts';

/** Prints the shareable result line to standard output, and all other news to standard error. */
function printNews(t: Translate, news: readonly News[]): void {
  for (const item of news) {
    const text = describeNews(t, item);
    if (item.code === 'share') print(text);
    else printMessage(text);
  }
}

/** Prompts for a line, and throws if the input has ended. */
type Ask = (question: string) => Promise<string>;

/** Prints numbered options and prompts until a valid one is chosen. A step with a `plainModeChoice` does not prompt. */
async function askForChoice(t: Translate, ask: Ask, { news, options, plainModeChoice }: ChoiceStep): Promise<GameMove> {
  if (plainModeChoice) {
    printMessage(plainModeChoice.code === 'playAgain' ? t('plain-playedToday') : describeOption(t, plainModeChoice));
    return { kind: 'choice', option: plainModeChoice };
  }
  const optionLines = options.map((option, index) => `${index + 1} ${describeOption(t, option)}`);
  print([...newsLines(t, news), ...optionLines]);
  while (true) {
    const answer = await ask(t('plain-choose'));
    const option = options[Number(answer) - 1];
    if (!option) print(t('plain-noSuchOption', { options: options.length }));
    else if ('lacks' in option && option.lacks > 0) print(t('quest-lacks', { coins: option.lacks }));
    else return { kind: 'choice', option };
  }
}

/** Prompts for the secret word and its clue, which another player will guess. Throws if they are invalid. */
async function askForSecret(t: Translate, ask: Ask, step: SecretStep): Promise<GameMove> {
  print(t('match-secretHelp', { setter: step.setter }));
  const word = await ask(t('plain-secret'));
  const clue = await ask(t('plain-secretClue'));
  const entry = createEntry(word, clue);
  checkSecret(entry, step.language);
  return { kind: 'secret', entry };
}

/**
 * Carries out a step and returns the resulting stage. Before a new round replaces an unfinished one, a player at a
 * terminal is asked. With piped input, it is replaced with only a message.
 */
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

/** Plays a game to its end. Of an endless mode, such as free play, it plays one round. */
export async function playPlain(store: Store, t: Translate, opening: Opening): Promise<void> {
  let { game, step } = opening;
  const ask: Ask = (question) => askInGame(store, t, { game }, question);
  print(newsLines(t, game.mode.intro?.(game) ?? []));
  while (true) {
    const stage = await advanceToStage(store, t, game, step);
    if (stage.kind === 'end') return print(newsLines(t, stage.news));
    if (stage.kind === 'choice') {
      game = driver.makeGameMove(store, game, await askForChoice(t, ask, stage));
    } else if (stage.kind === 'secret') {
      game = driver.makeGameMove(store, game, await askForSecret(t, ask, stage));
    } else {
      const finalStage = await playRound(store, t, stage);
      game = finalStage.game;
      printNews(t, driver.summarizeRound(store, finalStage));
      if (game.mode.isEndless) return;
    }
    step = driver.nextStep(store, game);
  }
}
