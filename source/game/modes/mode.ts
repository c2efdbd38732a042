/** The interface of a game mode. A whole game is its set-up plus its moves, as a round is. */
import type { Run } from '../../engine/records.ts';
import type { Round } from '../../engine/round.ts';
import type { GameFormat, ModeFormat, RecordsFormat } from '../../storage/mode-format.ts';
import type { GameKey } from '../../storage/saved-games.ts';
import type { Store } from '../../storage/store.ts';
import type { Entry } from '../../words/entry.ts';
import type { ListOptions } from '../lists/pool.ts';
import type { DealtRound } from '../rounds/progress.ts';
import type { Slot } from '../rounds/waiting.ts';
import type { Heading, News, Option } from './news.ts';

/** What has happened in a game. A round is `resumed` if it was waiting, and so was not dealt by this game. */
export type GameMove =
  | { readonly kind: 'dealt' | 'resumed'; readonly round: DealtRound }
  | { readonly kind: 'choice'; readonly option: Option }
  | { readonly kind: 'secret'; readonly entry: Entry }
  | { readonly kind: 'time'; readonly seconds: number };

/** A new round. It is dealt only once the round that waits in its slot is out of the way. */
export interface DealStep {
  readonly kind: 'deal';
  readonly slot: Slot;
  readonly deal: () => DealtRound;
}

interface Page {
  readonly heading?: Heading;
  readonly news: readonly News[];
}

export interface ChoiceStep extends Page {
  readonly kind: 'choice';
  readonly options: readonly Option[];
  /** What plain mode takes without asking, where its released lines have no such question. */
  readonly plainModeChoice?: Option;
}

/** The setter types a word for the others. */
export interface SecretStep extends Page {
  readonly kind: 'secret';
  readonly setter: string;
  readonly language: string;
}

export interface EndStep extends Page {
  readonly kind: 'end';
  /** Whether the full screen goes on to free play, or offers it below the news. */
  readonly offersFreePlay: boolean;
}

/** What comes next in a game. */
export type Step =
  DealStep | { readonly kind: 'resume'; readonly round: DealtRound } | ChoiceStep | SecretStep | EndStep;

/** How a mode's best runs are stored, and how the statistics show them. `key` is also their key in `stats --json`. */
export interface ModeRecords<ModeRun extends Run = Run> extends RecordsFormat<ModeRun> {
  /** How many runs are shown at each difficulty. By default, all that are kept. */
  readonly shownCount?: number;
  /** The fields of a run that the table shows after the difficulty. */
  readonly columns: readonly string[];
}

/** The rules of a game above those of its rounds. The driver does all the saving, and only `finish` may write. */
export interface Mode<Setup> extends ModeFormat {
  /** The name under which its rounds, results and games are stored. It must never change, and has no hyphen. */
  readonly name: string;
  /** The schemas of a mode whose whole game is saved after every move. Continue loads such a game with them. */
  readonly savedGame?: GameFormat<Setup, Option>;
  readonly records?: ModeRecords;
  /** Whether it is played against the clock, which plain mode does not have. */
  readonly needsClock?: boolean;
  /** Whether it has no end of its own. Plain mode then plays one round. */
  readonly isEndless: boolean;
  /** What comes next. A round's origin says what its result counts for. Throws a `UserError` if nothing can come. */
  next(store: Store, game: Game<Setup>): Step;
  /** For a mode without `savedGame`, returns the game in which a waiting round continues. By default that is free play. */
  resumeRound?(store: Store, round: DealtRound, freePlay: Game<ListOptions>): Game;
  /** What plain mode says before anything else. */
  intro?(game: Game<Setup>): News[];
  /** A round with whatever the game gives in answer to its latest move. */
  afterMove?(round: Round, game: Game<Setup>): Round;
  /** What stands above a round, besides its topic. */
  heading?(store: Store, round: DealtRound, game: Game<Setup>): Heading;
  /** Who is to guess, where players take turns. */
  turn?(game: Game<Setup>): News | undefined;
  /** How the game stands after a round. */
  summary?(store: Store, round: DealtRound, game: Game<Setup>): News[];
  /** Leaves behind what a finished game must, such as a file to hand in, and adds to the news of its end. */
  finish?(store: Store, game: Game<Setup>): News[];
}

export interface Game<Setup = unknown> {
  readonly mode: Mode<Setup>;
  /** The id of the player who started it. It stays theirs, whoever becomes the current player. */
  readonly owner: string;
  readonly setup: Setup;
  readonly moves: readonly GameMove[];
  /** Set for a game that is saved whole after every move. Of any other, only the latest round can wait. */
  readonly savedAs?: GameKey;
  /** The saved state that this one follows. A save is refused if another window has replaced that. */
  readonly revision?: string;
}

/** A game of the current player's, before its first move. */
export function newGame<Setup>(store: Store, mode: Mode<Setup>, setup: Setup): Game<Setup> {
  return { mode, owner: store.players.current().id, setup, moves: [] };
}

/** Returns whether a game is of a mode, and narrows the type of its set-up. */
export function isGameOf<Setup>(game: Game, mode: Mode<Setup>): game is Game<Setup> {
  return game.mode === mode;
}

/** The rounds of a game, in order. */
export function listRounds(moves: readonly GameMove[]): DealtRound[] {
  return moves.flatMap((move) => ('round' in move ? move.round : []));
}

/** How many rounds a game has dealt, which is its place in a seeded order. */
export function countDealtRounds(moves: readonly GameMove[]): number {
  return moves.filter(({ kind }) => kind === 'dealt').length;
}
