/** The daily word: one a language for each local date, the same for everyone. */

import { dayNumber } from '../../engine/calendar.ts';
import { type DailyResult, dailyStreak } from '../../engine/results.ts';
import { UserError } from '../../errors.ts';
import { count, languageName, oneOf } from '../../messages/en/grammar.ts';
import { categoriesOf, dailySchedule } from '../../storage/built-in.ts';
import { builtInLanguages } from '../../storage/languages.ts';
import type { Settings } from '../../storage/settings-schema.ts';
import type { Store } from '../../storage/store.ts';
import { type Dealer, dealRound, setupOf } from '../rounds/deal.ts';
import { type DealtRound, resultOf } from '../rounds/progress.ts';
import { waitingRounds } from '../rounds/waiting.ts';

const DAILY_RULES = { rules: 'classic', difficulty: 'medium', lives: 6, accents: 'forgiving' } as const;
const SQUARES: Readonly<Record<string, string>> = { h: '🟩', m: '⬛', '?': '🟨' };

/** The date on this computer's calendar. */
export function today(now = new Date()): string {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** The heading of a date's word. */
export function dailyTitle(date: string): string {
  return `Daily #${dayNumber(date)}`;
}

function countedResult(store: Store, playerId: string, language: string, date: string): DailyResult | undefined {
  return store.history
    .of(playerId, 'dailies')
    .find((result) => result.daily?.date === date && result.language === language);
}

/** The player's counted attempt at today's word, if it is over. */
export function todaysResult(store: Store, { language }: Settings): DailyResult | undefined {
  return countedResult(store, store.players.current().id, language, today());
}

/** The result to share after a finished game. A day has only one: that of the attempt that counted. */
export function resultToShare(store: Store, game: DealtRound): DailyResult {
  const { mode, playerId, date = '' } = game.origin;
  return (mode === 'daily' && countedResult(store, playerId, game.round.setup.language, date)) || resultOf(game);
}

/** The player's daily streak, in words. */
export function describeStreak(store: Store): string {
  const results = store.history.of(store.players.current().id, 'dailies');
  return `Daily streak: ${count(dailyStreak(results, today()), 'day')}`;
}

/** The player's counted attempt at today's word, if it is waiting. */
export function todaysRound(store: Store, { language }: Settings): DealtRound | undefined {
  return waitingRounds(store).find(
    ({ origin, round }) => origin.counts && origin.date === today() && round.setup.language === language,
  );
}

/** Deals a date's word once. Only the first attempt at today's, with no date given, counts. */
export function dailyDealer(store: Store, settings: Settings, chosenDate?: string): Dealer {
  const { language } = settings;
  if (!builtInLanguages().includes(language)) {
    throw new UserError(`There is no daily word in ${languageName(language)}; choose ${oneOf(builtInLanguages())}.`);
  }
  const date = chosenDate ?? today();
  const schedule = dailySchedule(language);
  const word = schedule.at((dayNumber(date) - 1) % schedule.length) ?? '';
  const category = categoriesOf(language).find(({ entries }) => entries.some((entry) => entry.word === word));
  const clue = category?.entries.find((entry) => entry.word === word)?.clue ?? null;
  const counts = chosenDate === undefined && !todaysResult(store, settings);
  const mode = chosenDate === undefined ? 'daily' : 'archive';
  const { name: list = '', title = '' } = category ?? {};
  const setup = setupOf({ word, clue }, { ...settings, ...DAILY_RULES });
  const games = [dealRound(store, setup, { mode, counts, date, listId: list, list, title })];
  return { mode, counts, language, next: () => games.pop() };
}

/** A daily result to share. It shows how each guess went, and no letter. */
export function shareLine({ daily, language, won, misses }: DailyResult): string {
  const squares = (daily?.marks ?? '').replace(/./g, (mark) => SQUARES[mark] ?? '');
  const outcome = won ? `won with ${count(misses, 'miss', 'misses')}` : 'lost';
  return [`Hangman ${dailyTitle(daily?.date ?? '')} (${language})`, squares, outcome].filter(Boolean).join(' ');
}
