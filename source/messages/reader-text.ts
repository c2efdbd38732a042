/** Describes what the reader of word lists did with a file. */
import type { Answer } from '../engine/answers.ts';
import type { LanguageMismatch } from '../game/lists/list-language.ts';
import type { Rejection, Skip } from '../problems.ts';
import type { ColumnLabel, Note } from '../words/reading.ts';
import { translateCoded } from './coded.ts';
import type { Translate } from './translate-type.ts';

/** The encodings that the preview offers. Each has a message that describes it. */
export const ENCODINGS = [
  'UTF-8',
  'Windows-1252',
  'Macintosh',
  'Windows-1250',
  'Windows-1257',
  'Windows-1254',
  'Windows-1251',
  'Windows-1253',
  'Windows-1255',
  'Windows-1256',
  'Shift_JIS',
  'GB18030',
  'EUC-KR',
] as const;

/** Returns why a line was skipped, as a clause that follows the line's text. */
export function describeSkipReason(t: Translate, { reason, first = 0 }: Skip): string {
  switch (reason) {
    case 'noLetter':
    case 'damagedCharacter':
    case 'wordTooLong':
    case 'clueTooLong':
      return t(`fault-${reason}`);
    default:
      return t(`skipped-${reason}`, { first });
  }
}

/** Returns a sentence that names a skipped line and the reason. */
export function describeSkip(t: Translate, skip: Skip): string {
  return t('reader-skip', { line: skip.line, text: skip.text, reason: describeSkipReason(t, skip) });
}

/** Returns why a file cannot be used, as a clause that follows the file's name. */
export function describeRejection(t: Translate, rejection: Rejection): string {
  if (rejection.code !== 'noPlayableWord') return translateCoded(t, 'rejection', rejection);
  const { example } = rejection;
  if (!example) return t('rejection-noPlayableWord');
  return t('rejection-noPlayableWordWithExample', { text: example.text, reason: describeSkipReason(t, example) });
}

function describeColumn(t: Translate, { index, name }: ColumnLabel): string {
  return name ? t('reader-namedColumn', { number: index + 1, name }) : String(index + 1);
}

/** Returns a choice that the reader made, as a sentence without its full stop. */
export function describeNote(t: Translate, note: Note): string {
  switch (note.code) {
    case 'sheet':
      return translateCoded(t, 'note', { ...note, number: note.sheet + 1, name: note.names[note.sheet] ?? '' });
    case 'columnsLeftOut':
    case 'hiddenColumns':
      return translateCoded(t, 'note', { ...note, columns: note.columns.map((column) => describeColumn(t, column)) });
    case 'unusedOption':
      return t(`note-unusedOption-${note.option}`);
    default:
      return translateCoded(t, 'note', note);
  }
}

/** Returns a sentence that warns of words in another language than their list's. */
export function describeLanguageMismatch(t: Translate, { language, found }: LanguageMismatch): string {
  return found ? t('reader-otherLanguage', { language, found }) : t('reader-foreignWords', { language });
}

/** Returns a sentence on what is played of an entry, or `undefined` if it is played as it is written. */
export function describeAnswer(t: Translate, word: string, { answer, alternatives }: Answer): string | undefined {
  return answer === word ? undefined : t('reader-playedAs', { word, answer, alternatives });
}
