/** The texts with which the editor and the import's preview show what is played of an entry. */
import type { Span } from '../../../art/line.ts';
import { describeAnswer } from '../../../messages/reader-text.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import { findEntryAnswer, type RuledEntry } from '../../../words/played-entry.ts';

/** Returns a table's cell with an entry's answer. It is empty if the entry is played as it is written. */
export function createAnswerCell(entry: RuledEntry): Span {
  const { answer } = findEntryAnswer(entry);
  return answer === entry.word ? '' : [`→ ${answer}`, 'good'];
}

/** Describes the selected entry in full: its word or what is played of it, and then its clue. */
export function describeEntry(t: Translate, entry: RuledEntry): string {
  const { word, clue } = entry;
  const answerText = describeAnswer(t, word, findEntryAnswer(entry));
  if (answerText === undefined) return [word, clue].filter(Boolean).join(': ');
  return clue === null ? answerText : `${answerText} ${t('frame-labelled', { name: t('entryForm-clue'), text: clue })}`;
}
