/** Match: teams take turns on shared words, which come from a list or are typed in secret. */
import * as v from 'valibot';
import { ACCENT_MODES } from '../../engine/letters.ts';
import {
  computeStandings,
  createLineUp,
  findBonusWinner,
  type LineUp,
  type SharedWord,
  type Standing,
  sharedLives,
  TEAMS,
  teamToPlay,
  WORD_BONUS,
} from '../../engine/match.ts';
import { seededShuffle } from '../../engine/random.ts';
import { movesOf, replay } from '../../engine/round.ts';
import { newId } from '../../storage/ids.ts';
import { COUNT } from '../../storage/round-format.ts';
import { DEFAULT_SETTINGS } from '../../storage/settings-schema.ts';
import type { Store } from '../../storage/store.ts';
import { type PlayedEntry, toPlayedEntry } from '../../words/played-entry.ts';
import { ENTRY, LANGUAGE, SAFE_TEXT } from '../../words/schemas.ts';
import { type ListedEntry, requireList, type WordList } from '../lists/catalog.ts';
import { createPool } from '../lists/pool.ts';
import { createRoundSetup, dealRound, NO_LIST } from '../rounds/deal.ts';
import type { DealtRound } from '../rounds/progress.ts';
import { type Game, type GameMove, listRounds, type Mode, newGame, type Step } from './mode.ts';
import type { News } from './news.ts';
import { loadGame, startSavedGame } from './saving.ts';

const MATCH_SETUP = v.object({
  teams: v.pipe(v.array(SAFE_TEXT), v.minLength(TEAMS.min), v.maxLength(TEAMS.max)),
  /** The index of the team that begins the first word. It wraps around. */
  first: COUNT,
  /** How many words the match has. */
  words: COUNT,
  language: LANGUAGE,
  accents: v.picklist(ACCENT_MODES),
  showsClues: v.boolean(),
  /** The list, and the words that were drawn from it. Without a list, the teams type the words. */
  list: v.optional(v.object({ id: v.string(), name: SAFE_TEXT, title: SAFE_TEXT, entries: v.array(ENTRY) })),
});

export type MatchSetup = Readonly<v.InferOutput<typeof MATCH_SETUP>>;
export type MatchGame = Game<MatchSetup>;

/** The options that are chosen before a match. Without a list, the teams type the words. */
export interface MatchOptions extends Pick<MatchSetup, 'teams' | 'words' | 'showsClues'> {
  readonly list?: WordList;
}

/** A team's standing, with its name. */
export type TeamStanding = Standing & { readonly name: string };

export const MAX_MATCH_WORDS = 30;
/** The move that ends a match early. */
export const END_MATCH: GameMove = { kind: 'choice', option: { code: 'endMatch' } };
const ROUND_ORIGIN = { mode: 'match', counts: false, ranked: false } as const;

function lineUpForWord({ teams, first, list }: MatchSetup, wordIndex: number): LineUp {
  return createLineUp(teams.length, first + wordIndex, list === undefined);
}

/** Returns the rounds of a match so far, each with its line-up of teams. */
export function sharedWords({ setup, moves }: Pick<MatchGame, 'setup' | 'moves'>): SharedWord[] {
  return listRounds(moves).map(({ round }, index) => ({ ...lineUpForWord(setup, index), round }));
}

/** Returns each team's standing, in the order in which the teams were entered. */
export function buildScoreboard(game: Pick<MatchGame, 'setup' | 'moves'>): TeamStanding[] {
  const { teams } = game.setup;
  return computeStandings(teams.length, sharedWords(game)).map((standing) => ({
    ...standing,
    name: teams[standing.team] ?? '',
  }));
}

/** Returns each team's standing, the best first. */
export function rankTeams(game: Pick<MatchGame, 'setup' | 'moves'>): TeamStanding[] {
  return buildScoreboard(game).sort((a, b) => a.place - b.place);
}

function deal(store: Store, { owner, setup }: MatchGame, entry: PlayedEntry, wordIndex: number): DealtRound {
  const { language, accents, showsClues, list } = setup;
  const rules = { ...DEFAULT_SETTINGS, language, accents, lives: sharedLives(lineUpForWord(setup, wordIndex)) };
  const source = list ? { listId: list.id, list: list.name, title: list.title } : NO_LIST;
  const round = { ...createRoundSetup(entry, rules), freeClue: showsClues, noHints: true };
  return { ...dealRound(store, owner, round, { ...ROUND_ORIGIN, ...source }), isUnsaved: !list };
}

function createEndStep(setup: MatchSetup, moves: readonly GameMove[]): Step {
  const ranking = rankTeams({ setup, moves });
  const winners = ranking.flatMap(({ place, name }) => (place === 1 ? name : []));
  const news: News[] = [
    ...ranking.map((standing) => ({ code: 'standing', ...standing }) as const),
    { code: 'winners', winners },
  ];
  return { kind: 'end', heading: { code: 'modeTitle', mode: 'match' }, news, offersFreePlay: false };
}

/** Plays the chosen number of words, or fewer if the match is ended early. */
export const match = {
  name: ROUND_ORIGIN.mode,
  savedGame: { setup: MATCH_SETUP, option: v.object({ code: v.literal('endMatch') }) },
  isEndless: false,
  next(store, game) {
    const { setup, moves } = game;
    const last = moves.at(-1);
    const wordIndex = listRounds(moves).length;
    if (wordIndex >= setup.words || last?.kind === 'choice') return createEndStep(setup, moves);
    const entry = last?.kind === 'secret' ? toPlayedEntry(last.entry) : setup.list?.entries[wordIndex];
    if (entry) return { kind: 'deal', slot: ROUND_ORIGIN, deal: () => deal(store, game, entry, wordIndex) };
    const heading = { code: 'wordOf', number: wordIndex + 1, total: setup.words } as const;
    return {
      kind: 'secret',
      heading,
      news: [],
      setter: setup.teams[lineUpForWord(setup, wordIndex).setter ?? 0] ?? '',
      language: setup.language,
    };
  },
  heading: (_store, _round, { setup, moves }) => ({
    code: 'wordOf',
    number: listRounds(moves).length,
    total: setup.words,
  }),
  turn(game) {
    const word = sharedWords(game).at(-1);
    return word && { code: 'turn', name: game.setup.teams[teamToPlay(word)] ?? '' };
  },
  summary(_store, _round, game) {
    const word = sharedWords(game).at(-1);
    const bonusWinner = word && findBonusWinner(word);
    if (bonusWinner === undefined) return [{ code: 'nobodyFound' }];
    return [
      {
        code: bonusWinner === word?.setter ? 'setterScores' : 'wordFound',
        name: game.setup.teams[bonusWinner] ?? '',
        points: WORD_BONUS,
      },
    ];
  },
} satisfies Mode<MatchSetup>;

/** Returns the round without its latest move. */
export function undoLastMove(dealt: DealtRound): DealtRound {
  return { ...dealt, round: replay(dealt.round.setup, movesOf(dealt.round).slice(0, -1)) };
}

/** Returns the words of a list that a match can draw. Built-in words are limited to the current difficulty. */
export function wordsForMatch(store: Store, list: WordList): ListedEntry[] {
  const { entries, isEligible } = createPool(store, store.players.current().id, { list });
  return entries.filter(isEligible);
}

/** Loads the current player's latest saved match, which may be over. */
export function loadLastMatch(store: Store): MatchGame | undefined {
  return loadGame(store, match);
}

/** Starts a match. One from a list is saved, and replaces the player's last. One with typed words is never saved. */
export function newMatch(store: Store, { list, ...options }: MatchOptions, previous?: MatchSetup): MatchGame {
  const { language, accents } = store.settings.get();
  const setup = { ...options, first: previous ? previous.first + 1 : 0, language, accents };
  if (!list) return newGame(store, match, setup);
  const playedWords = new Set(previous?.list?.entries.map(({ word }) => word));
  const entries = seededShuffle(wordsForMatch(store, list), newId(), ({ word }) => word)
    .sort((a, b) => Number(playedWords.has(a.word)) - Number(playedWords.has(b.word)))
    .slice(0, options.words)
    .map(toPlayedEntry);
  const drawn = {
    words: entries.length,
    language: list.language,
    list: { id: list.id, name: list.name, title: list.title, entries },
  };
  return startSavedGame(store, match, { ...setup, ...drawn });
}

/** Starts a match with the same teams. The next team begins, and words that were not just played are drawn first. */
export function rematch(store: Store, previous: MatchSetup): MatchGame {
  const { teams, words, showsClues, list, language } = previous;
  return newMatch(store, { teams, words, showsClues, list: list && requireList(store, list.name, language) }, previous);
}
