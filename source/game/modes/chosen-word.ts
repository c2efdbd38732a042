/** A single word given on the command line. Its result is not recorded. */
import type { Settings } from '../../storage/settings-schema.ts';
import type { Entry } from '../../words/entry.ts';
import { toPlayedEntry } from '../../words/played-entry.ts';
import { createRoundSetup, dealRound, NO_LIST } from '../rounds/deal.ts';
import type { DealtRound } from '../rounds/progress.ts';
import { type Game, type Mode, newGame } from './mode.ts';

interface ChosenWordSetup {
  readonly entry: Entry;
  readonly settingOverrides?: Partial<Settings>;
}

const ROUND_ORIGIN = { mode: 'word', counts: false, ranked: false } as const;

/** Plays the word once, and ends. */
export const chosenWord = {
  name: ROUND_ORIGIN.mode,
  isEndless: false,
  next(store, { owner, setup: { entry, settingOverrides }, moves }) {
    if (moves.length > 0) return { kind: 'end', news: [], offersFreePlay: true };
    const settings = { ...store.settings.of(owner), ...settingOverrides };
    const deal = (): DealtRound =>
      dealRound(store, owner, createRoundSetup(toPlayedEntry(entry), settings), { ...ROUND_ORIGIN, ...NO_LIST });
    return { kind: 'deal', slot: ROUND_ORIGIN, deal };
  },
  heading: () => ({ code: 'chosenWord' }),
  resumeRound(store, { round }): Game {
    const [word = ''] = round.setup.words;
    return newGame<ChosenWordSetup>(store, chosenWord, { entry: { word, clue: round.setup.clue } });
  },
} satisfies Mode<ChosenWordSetup>;
