/** The activities in which a list of words is worked through: how each word is asked, and which words come again. */
import { maskAnswer } from '../engine/clues.ts';
import { outcomeOf, type Prompt, type Round, type Setup } from '../engine/round.ts';
import { type PlayedEntry, toSetupWords } from '../words/played-entry.ts';

/** `hangman` guesses each word, `spell` looks at it and then types it, and `test` types it from its clue. */
export const ACTIVITIES = ['hangman', 'spell', 'test'] as const;
export type Activity = (typeof ACTIVITIES)[number];

/** Words, and the activity in which they are played. An assignment is one such series. */
export interface Series {
  readonly activity: Activity;
  readonly entries: readonly PlayedEntry[];
}

/** In `spell`, a word that is wrong comes again until it has come this often. */
export const MAX_GOES = 3;

/** Returns whether an entry has a clue that still says something once its answer is masked. */
export function hasUsableClue({ word, clue, answer = word, alternatives = [] }: PlayedEntry): boolean {
  return clue !== null && /[^\s\p{P}]/u.test(maskAnswer(clue, { answer, alternatives }));
}

/** Returns how a word is asked in an activity, or `undefined` for hangman. */
export function choosePrompt(activity: Activity, entry: PlayedEntry, hasVoice = false): Prompt | undefined {
  if (activity === 'hangman') return undefined;
  if (activity === 'spell') return 'look';
  if (hasUsableClue(entry)) return 'clue';
  return hasVoice ? 'listen' : 'look';
}

/** Returns the set-up of a spelling round, which has one try and no hints. */
export function createSpellingSetup(
  entry: PlayedEntry,
  prompt: Prompt,
  { language, accents, keys }: Pick<Setup, 'language' | 'accents' | 'keys'>,
): Setup {
  return {
    ...toSetupWords([entry]),
    prompt,
    clue: entry.clue,
    freeClue: true,
    noHints: true,
    language,
    accents,
    keys,
    difficulty: 'medium',
    rules: 'classic',
    lives: 1,
  };
}

/** Returns whether a word comes again after a round, which was its go with this number. */
export function comesAgain(activity: Activity, round: Round, goNumber: number): boolean {
  return activity === 'spell' && goNumber < MAX_GOES && outcomeOf(round) === 'lost';
}

/**
 * Returns the index of the word for each go of a series, given the rounds that have been dealt. Every word comes once,
 * in order. In `spell`, each wrong go then adds its word to the end.
 */
export function listPlaces({ activity, entries }: Series, rounds: readonly Round[]): number[] {
  const places = entries.map((_, place) => place);
  for (const [index, round] of rounds.entries()) {
    const place = places[index];
    const goNumber = places.filter((other) => other === place).length;
    if (place !== undefined && comesAgain(activity, round, goNumber)) places.push(place);
  }
  return places;
}

/** Returns the activity that suits some entries: `spell` if most have no clue, since hangman would be mere guessing. */
export function suggestActivity(entries: readonly PlayedEntry[]): Activity {
  return 2 * entries.filter(hasUsableClue).length < entries.length ? 'spell' : 'hangman';
}
