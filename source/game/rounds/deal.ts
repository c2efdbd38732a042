/** Creates a new round for a word. */
import { type Setup, startRound } from '../../engine/round.ts';
import { DIFFICULTY_RULES, RULES } from '../../engine/rules.ts';
import { newId } from '../../storage/ids.ts';
import { withKeys } from '../../storage/languages.ts';
import type { Origin } from '../../storage/round-format.ts';
import type { Settings } from '../../storage/settings-schema.ts';
import type { Store } from '../../storage/store.ts';
import { type PlayedEntry, toSetupWords } from '../../words/played-entry.ts';
import type { DealtRound } from './progress.ts';

/** The list fields of an origin, for a word that was typed and so comes from no list. */
export const NO_LIST = { listId: '', list: '', title: '' } as const;

/** Creates the set-up of a round with one fixed word. Evil rules are replaced by the classic ones. */
export function createRoundSetup(entry: PlayedEntry, settings: Settings): Setup {
  const { language, accents, difficulty, rules, lives } = settings;
  return withKeys({
    ...toSetupWords([entry]),
    clue: entry.clue,
    freeClue: DIFFICULTY_RULES[difficulty].freeClue,
    language,
    accents,
    difficulty,
    rules: RULES[rules].dodges ? 'classic' : rules,
    lives: lives === 'auto' ? DIFFICULTY_RULES[difficulty].lives : lives,
  });
}

/** Starts a round for a player. Nothing is saved yet. */
export function dealRound(
  store: Store,
  playerId: string,
  setup: Setup,
  origin: Omit<Origin, 'id' | 'playerId' | 'player'> & { readonly id?: string; readonly ranked: boolean },
): DealtRound {
  const player = store.players.get(playerId).name;
  return { origin: { id: newId(), playerId, player, dealtAt: Date.now(), ...origin }, round: startRound(setup) };
}
