/** What a front end is asked to play first, and what waits to be continued. */
import type { QuestSetup } from '../../engine/quest/plan.ts';
import type { ModeName } from '../../engine/results.ts';
import type { HomeworkSetup } from '../../storage/game-format.ts';
import type { GameKey } from '../../storage/saved-games.ts';
import type { Store } from '../../storage/store.ts';
import type { ListOptions } from '../lists/pool.ts';

import type { DealtRound } from '../rounds/progress.ts';
import { waitingRounds } from '../rounds/waiting.ts';
import { chosenWord } from './chosen-word.ts';
import { daily, pastDaily } from './daily.ts';
import { nextStep } from './driver.ts';
import { evil } from './evil.ts';
import { freePlay } from './free-play.ts';
import { homework } from './homework.ts';
import { match } from './match.ts';
import { type Game, type Mode, newGame, type Step } from './mode.ts';
import { practice } from './practice.ts';
import { quest } from './quest.ts';
import { loadGame } from './saving.ts';
import { sprint } from './sprint.ts';

export interface Opening {
  readonly game: Game;
  readonly step: Step;
  /** What free play follows for the rest of the run. */
  readonly cliOptions?: ListOptions;
}

/** What the full screen starts with: a game, homework whose pupil is still to be asked for, or a quest while another waits. */
export type Launch = Opening | { readonly homework: HomeworkSetup } | { readonly quest: QuestSetup };

/** A waiting round or a saved game. */
export type Waiting = { readonly mode: ModeName } & ({ readonly round: DealtRound } | { readonly game: GameKey });

const SAVED: Readonly<Record<GameKey['mode'], Mode<unknown>>> = { homework, match, quest, sprint };

/** The game that a waiting round goes on in. */
function gameFor(store: Store, { origin, round }: DealtRound, playing: Game<ListOptions>): Game {
  const {
    words: [word = ''],
    clue,
    language,
  } = round.setup;
  switch (origin.mode) {
    case 'daily':
      return newGame(store, daily, { language });
    case 'archive':
      return newGame(store, pastDaily, { language, date: origin.date });
    case 'practice':
      return newGame(store, practice, undefined);
    case 'word':
      return newGame(store, chosenWord, { entry: { word, clue } });
    case 'evil':
      return playing.setup.settingOverrides?.rules === 'evil' ? playing : newGame(store, evil, playing.setup);
    default:
      return playing;
  }
}

/** What the current player left last, of any mode. A sprint needs a clock, which plain mode does not have. */
export function latestWaiting(store: Store, hasClock = true): Waiting | undefined {
  const playerId = store.players.current().id;
  const [round] = waitingRounds(store, playerId);
  const game = store.games.of(playerId).find(({ isOver, mode }) => !isOver && (hasClock || mode !== 'sprint'));
  const savedAt = game && store.rounds.waiting().find(({ origin }) => origin.id === round?.origin.id)?.savedAt;
  if (game && game.savedAt >= (savedAt ?? 0)) return { mode: game.mode, game };
  return round && { mode: round.origin.mode, round };
}

/** Opens what is waiting, unless it proves to be damaged. `playing` is the free play that is under way, if any. */
export function continued(store: Store, waiting: Waiting, playing = newGame(store, freePlay, {})): Opening | undefined {
  if ('round' in waiting)
    return { game: gameFor(store, waiting.round, playing), step: { kind: 'resume', round: waiting.round } };
  const game = loadGame(store, SAVED[waiting.game.mode], waiting.game);
  return game && { game, step: nextStep(store, game) };
}
