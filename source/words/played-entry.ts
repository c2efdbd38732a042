/** An entry together with what is played of it, in the form that rounds, games and assignments store. */
import { ANSWER_RULES, type Answer, type AnswerRule, DEFAULT_ANSWER_RULE, findAnswer } from '../engine/answers.ts';
import type { Setup } from '../engine/round.ts';
import { type Entry, findEntryFault } from './entry.ts';

/** An entry with the rule of its list. Without one it is played whole, as a built-in or typed word is. */
export interface RuledEntry extends Entry {
  readonly answerRule?: AnswerRule;
}

/**
 * An entry that is ready to play. Without `answer` it is played as it is written. The answer is stored and not worked
 * out again, so that every release plays and marks a saved round or an assignment alike.
 */
export type PlayedEntry = Entry & Partial<Answer>;

const MIN_COMMA_ENTRIES = 3;
const MIN_COMMA_SHARE = 0.02;

/** Returns what is played of an entry under its list's rule. */
export function findEntryAnswer({ word, answerRule = 'whole' }: Omit<RuledEntry, 'clue'>): Answer {
  return findAnswer(word, answerRule);
}

/** Prepares an entry for playing. */
export function toPlayedEntry(entry: RuledEntry): PlayedEntry {
  const { word, clue } = entry;
  const { answer, alternatives } = findEntryAnswer(entry);
  // A form can fail to be playable where its entry is, since a split ligature or a completed ending adds to its length.
  const isPlayable = (form: string): boolean => findEntryFault({ word: form, clue: null }) === null;
  if (answer === word || !isPlayable(answer)) return { word, clue };
  return { word, clue, answer, alternatives: alternatives.filter(isPlayable) };
}

/** Returns the fields of a round's set-up that say which words it is played with. */
export function toSetupWords(entries: readonly Omit<PlayedEntry, 'clue'>[]): Pick<Setup, 'words' | 'written'> {
  const words = entries.map(({ word, answer = word }) => answer);
  const written = entries.flatMap(({ word, answer, alternatives = [] }) =>
    answer === undefined ? [] : { word, answer, alternatives },
  );
  return written.length > 0 ? { words, written } : { words };
}

/** Returns the entries that two rules play differently. */
export function findAffectedEntries<T extends Entry>(entries: readonly T[], rule: AnswerRule, other: AnswerRule): T[] {
  if (rule === other) return [];
  return entries.filter(({ word }) => findAnswer(word, rule).answer !== findAnswer(word, other).answer);
}

/** Returns the entries such as `Geschichte, Erzählung` if there are so many that their commas may part alternatives. */
export function findDoubtfulCommas<T extends Entry>(entries: readonly T[]): T[] {
  // Working out every answer of a long list would double the time of its import.
  const candidates = entries.filter(({ word }) => /[,，、] ?[\p{L}(]/u.test(word));
  const affected = findAffectedEntries(candidates, 'notes', 'commas');
  return affected.length >= Math.max(MIN_COMMA_ENTRIES, entries.length * MIN_COMMA_SHARE) ? affected : [];
}

/** Returns a rule under which the entries are played as they were prepared. */
export function findRuleOfPlayed(entries: readonly PlayedEntry[]): AnswerRule {
  const fits = (rule: AnswerRule): boolean =>
    entries.every(({ word, answer = word }) => findAnswer(word, rule).answer === answer);
  return ANSWER_RULES.find(fits) ?? DEFAULT_ANSWER_RULE;
}
