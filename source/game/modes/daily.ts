/** The daily word: one for each language and local date, the same for all players. */
import { dayNumber } from '../../engine/calendar.ts';
import { shortHash } from '../../engine/random.ts';
import { type DailyResult, dailyStreak } from '../../engine/results.ts';
import { UserError } from '../../errors.ts';
import { dailySchedule, loadCategories } from '../../storage/built-in.ts';
import { newId } from '../../storage/ids.ts';
import { builtInLanguages, hasBuiltInWords } from '../../storage/languages.ts';
import type { PastDay } from '../../storage/records.ts';
import type { Store } from '../../storage/store.ts';
import { createRoundSetup, dealRound } from '../rounds/deal.ts';
import { createResult, type DealtRound } from '../rounds/progress.ts';
import { waitingRounds } from '../rounds/waiting.ts';
import { minutesToTomorrow, today } from '../today.ts';
import { type DealStep, type Game, listRounds, type Mode, newGame, type Step } from './mode.ts';
import type { News } from './news.ts';

export interface DailySetup {
  readonly language: string;
  /** A date to play instead of today. Its result is not recorded. */
  readonly date?: string;
}

const PLAY_AGAIN = { code: 'playAgain' } as const;
const DAILY_RULES = { rules: 'classic', difficulty: 'medium', lives: 6, accents: 'forgiving' } as const;

/** Returns a player's recorded daily results in every language. The player is by default the current one. */
export function dailyResults(store: Store, playerId = store.players.current().id): DailyResult[] {
  return [...store.history.of(playerId, 'dailies')];
}

/** Finds the recorded result for a date and language. */
export function findDailyResult(
  results: readonly DailyResult[],
  language: string,
  date: string,
): DailyResult | undefined {
  return results.find((result) => result.daily?.date === date && result.language === language);
}

function createDealStep(
  store: Store,
  { owner, setup: { language, date: chosenDate } }: Game<DailySetup>,
  counts: boolean,
): DealStep {
  const date = chosenDate ?? today();
  const mode = chosenDate === undefined ? 'daily' : 'archive';
  const deal = (): DealtRound => {
    const schedule = dailySchedule(language);
    const word = schedule.at((dayNumber(date) - 1) % schedule.length) ?? '';
    const category = loadCategories(language).find(({ entries }) => entries.some((entry) => entry.word === word));
    const clue = category?.entries.find((entry) => entry.word === word)?.clue ?? null;
    const { name: list = '', title = '' } = category ?? {};
    const setup = createRoundSetup({ word, clue }, { ...store.settings.of(owner), language, ...DAILY_RULES });
    // The id is deterministic, so that two processes that deal the word at once cannot both save an attempt.
    const id = counts ? `daily${shortHash(`${date} ${language} ${owner}`)}` : newId();
    return dealRound(store, owner, setup, { id, mode, counts, ranked: counts, date, listId: list, list, title });
  };
  return { kind: 'deal', slot: { mode, counts, language }, deal };
}

/**
 * Returns the step for today's word. Only the first attempt counts: an unfinished one is resumed, and after a finished
 * one the player is offered a replay.
 */
function todaysStep(store: Store, game: Game<DailySetup>): Step {
  const date = today();
  const { language } = game.setup;
  if (findDailyResult(dailyResults(store, game.owner), language, date))
    return { kind: 'choice', news: [], options: [PLAY_AGAIN], plainModeChoice: PLAY_AGAIN };
  const waiting = waitingRounds(store, game.owner).find(
    ({ origin, round }) => origin.counts && origin.date === date && round.setup.language === language,
  );
  return waiting ? { kind: 'resume', round: waiting } : createDealStep(store, game, true);
}

/** Plays one day's word, and ends. The line to share always shows the attempt that counted, if there is one. */
export const daily = {
  name: 'daily' as const,
  isEndless: false,
  next(store, game) {
    const { setup, moves } = game;
    const { language, date } = setup;
    if (listRounds(moves).length > 0)
      return {
        kind: 'end',
        heading: { code: 'daily', number: dayNumber(date ?? today()) },
        news: [],
        offersFreePlay: false,
      };
    if (!hasBuiltInWords(language)) throw new UserError({ code: 'noDailyWord', language, others: builtInLanguages() });
    return moves.length > 0 || date !== undefined ? createDealStep(store, game, false) : todaysStep(store, game);
  },
  heading: (_, { origin }) => ({ code: 'daily', number: dayNumber(origin.date ?? '') }),
  summary(store, dealt, { owner }) {
    const { mode, counts, date = '' } = dealt.origin;
    const results = dailyResults(store, owner);
    const counted = mode === 'daily' ? findDailyResult(results, dealt.round.setup.language, date) : undefined;
    const news: News[] = [{ code: 'share', result: counted ?? createResult(dealt) }];
    if (counts) news.push({ code: 'dailyStreak', days: dailyStreak(results, today()) });
    if (counts && date === today()) news.push({ code: 'nextDaily', minutes: minutesToTomorrow() });
    return news;
  },
  resumeRound: (store, { round }): Game => newGame(store, daily, { language: round.setup.language }),
} satisfies Mode<DailySetup>;

/**
 * A past day's word, picked from the calendar. Its result is not recorded, but the calendar marks the day as played.
 */
export const pastDaily = {
  ...daily,
  name: 'archive' as const,
  finish(store, { moves }) {
    for (const { origin, round } of listRounds(moves))
      store.records.addPastDay({ playerId: origin.playerId, language: round.setup.language, date: origin.date ?? '' });
    return [];
  },
  resumeRound: (store, { round, origin }): Game =>
    newGame(store, pastDaily, { language: round.setup.language, date: origin.date }),
} satisfies Mode<DailySetup>;

/** Returns the past days whose word the current player has played, in every language. */
export function pastDays(store: Store): PastDay[] {
  return store.records.pastDays(store.players.current().id);
}

/** Creates a game that deals a date's word at once, without asking first if that word has been played. */
export function createDailyGame(store: Store, language: string, date: string): Game<DailySetup> {
  if (date !== today()) return newGame(store, pastDaily, { language, date });
  const game = newGame(store, daily, { language });
  return findDailyResult(dailyResults(store), language, date)
    ? { ...game, moves: [{ kind: 'choice', option: PLAY_AGAIN }] }
    : game;
}
