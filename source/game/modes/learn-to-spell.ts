/** Learn to spell: some words of any list are looked at, hidden and typed, as in homework's `spell`. */
import * as v from 'valibot';
import { ACCENT_MODES } from '../../engine/letters.ts';
import { seededShuffle } from '../../engine/random.ts';
import { deckKey } from '../../engine/results.ts';
import { createSpellingSetup } from '../../homework/activities.ts';
import { newId } from '../../storage/ids.ts';
import { withKeys } from '../../storage/languages.ts';
import type { Store } from '../../storage/store.ts';
import { wordKey } from '../../words/entry.ts';
import { toPlayedEntry } from '../../words/played-entry.ts';
import { ENTRY, LANGUAGE, SAFE_TEXT } from '../../words/schemas.ts';
import { createPool, type ListOptions } from '../lists/pool.ts';
import { dealRound } from '../rounds/deal.ts';
import type { Game, Mode } from './mode.ts';
import { loadWaitingGame, startSavedGame } from './saving.ts';
import { countProgress, createSeriesHeading, findNextWord, reportWrongWords, summarizeSeries } from './series.ts';

const SPELL_SETUP = v.object({
  activity: v.literal('spell'),
  entries: v.pipe(v.array(ENTRY), v.nonEmpty()),
  language: LANGUAGE,
  accents: v.picklist(ACCENT_MODES),
  /** The list fields of each round's origin. */
  source: v.object({ listId: v.string(), list: SAFE_TEXT, title: SAFE_TEXT, deck: SAFE_TEXT }),
});

export type SpellSetup = Readonly<v.InferOutput<typeof SPELL_SETUP>>;

const MODE_NAME = 'spell' as const;
/** A longer list is learnt in parts of this size. */
const WORDS_IN_PART = 10;
const MAX_WORDS_AT_ONCE = 20;

/** Deals each word once, and then the wrong ones again. Only the first go at a word is recorded. */
export const learnToSpell = {
  name: MODE_NAME,
  savedGame: { setup: SPELL_SETUP },
  isEndless: false,
  next(store, game) {
    const { owner, setup } = game;
    const next = findNextWord(setup, game);
    if (!next) {
      const { won, total } = countProgress(setup, game);
      const news = [{ code: 'speltRight', won, total } as const, ...reportWrongWords(setup, game)];
      return { kind: 'end', news, offersFreePlay: false };
    }
    const origin = { mode: MODE_NAME, counts: next.isFirstGo, ranked: false, ...setup.source };
    const roundSetup = createSpellingSetup(next.entry, 'look', withKeys(setup));
    return { kind: 'deal', slot: origin, deal: () => dealRound(store, owner, roundSetup, origin) };
  },
  series: ({ setup }) => setup,
  heading: (_store, _round, game) => createSeriesHeading(game.setup, game),
  summary: (_store, _round, game) => summarizeSeries(game.setup, game),
} satisfies Mode<SpellSetup>;

/**
 * Opens the current player's unfinished game of a list, or else starts one with words that they have not had yet.
 * Throws if the list has no words.
 */
export function openLearnToSpell(store: Store, options: ListOptions): Game<SpellSetup> {
  const playerId = store.players.current().id;
  const { list, settings, entries, isEligible } = createPool(store, playerId, options);
  const { language, accents, difficulty } = settings;
  const level = list.kind === 'all' || list.kind === 'built-in' ? difficulty : '';
  const deck = [MODE_NAME, language, list.id, level].join('/');
  const waiting = loadWaitingGame(store, learnToSpell);
  const words = new Set(entries.map(({ word }) => word));
  const isStillListed = waiting?.setup.entries.every(({ word }) => words.has(word));
  if (isStillListed && waiting?.setup.source.deck === deck) return waiting;

  const eligible = entries.filter(isEligible);
  const dealt = store.history.of(deckKey(playerId, deck), 'decks');
  const unseen = eligible.filter(({ word }) => !dealt.has(wordKey(word)));
  const shuffled = seededShuffle(unseen.length > 0 ? unseen : eligible, newId(), ({ word }) => word);
  const chosen = eligible.length <= MAX_WORDS_AT_ONCE ? eligible : shuffled.slice(0, WORDS_IN_PART);
  const source = { listId: list.id, list: list.name, title: list.title, deck };
  const setup: SpellSetup = { activity: 'spell', entries: chosen.map(toPlayedEntry), language, accents, source };
  return startSavedGame(store, learnToSpell, setup);
}
