/** What a front end is asked to play first. */
import type { ListOptions } from '../lists/pool.ts';
import type { DealtRound } from '../rounds/progress.ts';
import { chosenWord } from './chosen-word.ts';
import { daily } from './daily.ts';
import { evil } from './evil.ts';
import { freePlay } from './free-play.ts';
import { type Game, newGame, type Step } from './mode.ts';
import { practice } from './practice.ts';

export interface Opening {
  readonly game: Game;
  readonly step: Step;
  /** What free play follows for the rest of the run. */
  readonly cliOptions?: ListOptions;
}

/** The game that a waiting round goes on in. `playing` is the free play that is under way, if any. */
export function gameFor({ origin, round }: DealtRound, playing: Game<ListOptions> = newGame(freePlay, {})): Game {
  const {
    words: [word = ''],
    clue,
    language,
  } = round.setup;
  switch (origin.mode) {
    case 'daily':
    case 'archive':
      return newGame(daily, { language });
    case 'practice':
      return newGame(practice, undefined);
    case 'word':
      return newGame(chosenWord, { entry: { word, clue } });
    case 'evil':
      return playing.setup.settingOverrides?.rules === 'evil' ? playing : newGame(evil, playing.setup);
    default:
      return playing;
  }
}
