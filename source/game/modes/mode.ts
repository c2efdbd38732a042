/** The interface of a game mode. Like a round, a whole game is its set-up plus its moves. */
import type { GameRun } from '../../engine/records.ts';
import type { Round } from '../../engine/round.ts';
import type { Score } from '../../engine/score.ts';
import type { Series } from '../../homework/activities.ts';
import type { GameFormat, ModeFormat, RecordsFormat } from '../../storage/mode-format.ts';
import type { GameKey } from '../../storage/saved-games.ts';
import type { Settings } from '../../storage/settings-schema.ts';
import type { Store } from '../../storage/store.ts';
import type { Entry } from '../../words/entry.ts';
import type { ListOptions } from '../lists/pool.ts';
import type { DealtRound } from '../rounds/progress.ts';
import type { Slot } from '../rounds/waiting.ts';
import type { Heading, News, Option } from './news.ts';

/** One event in a game. A round is `resumed` if it was already waiting, and so was not dealt by this game. */
export type GameMove =
  | { readonly kind: 'dealt' | 'resumed'; readonly round: DealtRound }
  | { readonly kind: 'choice'; readonly option: Option }
  | { readonly kind: 'secret'; readonly entry: Entry }
  | { readonly kind: 'time'; readonly seconds: number };

/** A new round. The driver calls `deal` only after any round that is waiting in the same slot has been given up. */
export interface DealStep {
  readonly kind: 'deal';
  readonly slot: Slot;
  readonly deal: () => DealtRound;
}

/** The text that a front end shows with a step. */
interface StepText {
  readonly heading?: Heading;
  readonly news: readonly News[];
}

/** The player picks one of several options. */
export interface ChoiceStep extends StepText {
  readonly kind: 'choice';
  readonly options: readonly Option[];
  /** If set, plain mode takes this option without asking, because scripts do not expect a question here. */
  readonly plainModeChoice?: Option;
}

/** One player, the setter, types a word for the others to guess. */
export interface SecretStep extends StepText {
  readonly kind: 'secret';
  readonly setter: string;
  readonly language: string;
}

/** The game is over. */
export interface EndStep extends StepText {
  readonly kind: 'end';
  /**
   * Whether the full screen offers free play below the news. If there is nothing to show, it starts free play at once.
   */
  readonly offersFreePlay: boolean;
}

/** The next thing to do in a game. */
export type Step =
  DealStep | { readonly kind: 'resume'; readonly round: DealtRound } | ChoiceStep | SecretStep | EndStep;

/** How a mode's best runs are stored, and how the statistics show them. `key` is also their key in `stats --json`. */
export interface ModeRecords<ModeRun extends GameRun = GameRun> extends RecordsFormat<ModeRun> {
  /** How many runs are shown at each difficulty. By default, all that are kept. */
  readonly shownCount?: number;
  /** The fields of a run that the table shows after the difficulty. */
  readonly columns: readonly string[];
}

/**
 * The record that defines a mode: its name, its stored formats, and the rules above those of a single round. The driver
 * does all the saving, and only `saveProgress` and `finish` may write to the store. Declare a mode with `satisfies`, so that its name
 * keeps its literal type, and add it to `MODES` in `all.ts`.
 */
export interface Mode<Setup> extends ModeFormat {
  /** The name under which its rounds, results and games are stored. It must never change, and has no hyphen. */
  readonly name: string;
  /** The schemas of a mode whose whole game is saved after every move. Continue loads such a game with them. */
  readonly savedGame?: GameFormat<Setup, Option>;
  readonly records?: ModeRecords;
  /** Whether it is played against the clock, which plain mode does not have. */
  readonly needsClock?: boolean;
  /** Whether the game never ends by itself. Plain mode then plays one round. */
  readonly isEndless: boolean;
  /** Whether giving up a round ends the whole game. The player is then asked first. */
  readonly endsOnResign?: boolean;
  /**
   * Returns the next step. The `origin` of a dealt round says whether its result is recorded and ranked. Throws a
   * `UserError` if the game cannot continue.
   */
  next(store: Store, game: Game<Setup>): Step;
  /** For a mode without `savedGame`, returns the game in which a waiting round continues. By default that is free play. */
  resumeRound?(store: Store, round: DealtRound, freePlay: Game<ListOptions>): Game;
  /** Returns the news that plain mode prints before the game starts. */
  intro?(game: Game<Setup>): News[];
  /** Runs after each move in a round, and returns the round with any gifts that the mode adds. */
  afterMove?(round: Round, game: Game<Setup>): Round;
  /** Returns the heading that is shown above a round, beside its topic. */
  heading?(store: Store, round: DealtRound, game: Game<Setup>): Heading;
  /** Returns the news that plain mode prints before each move, such as whose turn it is. */
  turn?(game: Game<Setup>): News | undefined;
  /** Returns a finished round's score, if the mode has its own way to count it. */
  scoreRound?(round: Round): Pick<Score, 'total' | 'letters' | 'bonus'>;
  /** For a game that works through a series of words, returns that series. */
  series?(game: Game<Setup>): Series;
  /** Returns the game's own picture, which replaces the player's. */
  picture?(game: Game<Setup>): Settings['picture'];
  /** Returns the news to show after a round. */
  summary?(store: Store, round: DealtRound, game: Game<Setup>): News[];
  /**
   * Writes the output of an unfinished game, and returns the news for a player who stops. It runs before and after
   * each round, so that a kill leaves that output too.
   */
  saveProgress?(store: Store, game: Game<Setup>): News | undefined;
  /**
   * Writes the output of a finished game, such as a record or a file to hand in, and returns more news for its ending.
   * It may run twice for one game.
   */
  finish?(store: Store, game: Game<Setup>): News[];
}

/** A game in progress. It is immutable: each move makes a new one. */
export interface Game<Setup = unknown> {
  readonly mode: Mode<Setup>;
  /** The id of the player who started the game. It does not change when the current player does. */
  readonly owner: string;
  readonly setup: Setup;
  readonly moves: readonly GameMove[];
  /** Set for a game that is saved whole after every move. For any other game, only the current round is saved. */
  readonly savedAs?: GameKey;
  /** The revision that was last loaded or saved. A save is refused if another process has saved since. */
  readonly revision?: string;
}

/** Creates a game for the current player. It has no moves yet, and is not saved. */
export function newGame<Setup>(store: Store, mode: Mode<Setup>, setup: Setup): Game<Setup> {
  return { mode, owner: store.players.current().id, setup, moves: [] };
}

/** Returns whether a game is of a mode, and narrows the type of its set-up. */
export function isGameOf<Setup>(game: Game, mode: Mode<Setup>): game is Game<Setup> {
  return game.mode === mode;
}

/** Returns the picture to draw in a game. A player who has turned pictures off sees none. */
export function choosePicture(game: Game, { picture }: Settings): Settings['picture'] {
  return picture === 'none' ? picture : (game.mode.picture?.(game) ?? picture);
}

/** Returns the rounds among a game's moves, in order. */
export function listRounds(moves: readonly GameMove[]): DealtRound[] {
  return moves.flatMap((move) => ('round' in move ? move.round : []));
}

/** Counts the rounds that a game has dealt. With a seed, this is the index of the next word. */
export function countDealtRounds(moves: readonly GameMove[]): number {
  return moves.filter(({ kind }) => kind === 'dealt').length;
}
