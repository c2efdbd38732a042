/** The headings that a class list has over its names, in the game's languages. */
import { clean } from '../../words/entry.ts';

/** The words for a name, a part of one, or a pupil, a line for each language. */
const NAME_WORDS = [
  '.*names?|pupils?|students?|learners?|child(ren)?',
  '.*namen|schüler.*|kinder',
  '(voor|achter|roep)?naam|tussenvoegsels?|leerling(en)?',
  '(för|efter)?namn|elev(er|ens)?',
  'nombres?|apellidos?|alumn[oa]s?|estudiantes?',
  '(sobre)?nomes?|apelidos?|alun[oa]s?|estudantes?',
  '(pr[ée])?noms?|[ée]l[èe]ves?',
  '(cog)?nom[ei]|nominativ[oi]|alunn[oaie]|student[ei]',
  'имя|имена|фамилия|отчество|фио?|ученика?|ученики|учащи[ей]ся|учащегося',
  'імя|імена|прізвище|батькові|піб|учень|учн[ія]',
  'imi[ęe]|imiona|nazwisk[oa]|ucze[ńn]|uczni(a|owie)',
  'adı|soyad[ıi]?|(soy)?isim|öğrenci(ler|nin)?',
];
/** The words that join or describe those. */
const OTHER_WORDS = 'and|of|the|full|und|en|van|och|y|e|i|et|и|і|й|та|ve|de|del|dell|d[oa]|l|a|по|famille|completo';
/** Turkish for a first name, and also names themselves. They head a column only beside another heading. */
const ALSO_NAMES = 'ad|adi';
/** A name that is not the pupil's. */
const OTHER_NAME = /^(?:user|class|school|parent|teacher|group|benutzer|klassen)/;
const MAX_HEADING_LENGTH = 60;

const NAME_WORD = new RegExp(`^(?:${NAME_WORDS.join('|')})$`);
const OTHER_WORD = new RegExp(`^(?:${OTHER_WORDS}|${ALSO_NAMES})$`);

function wordsIn(cell: string): string[] {
  // Dots and apostrophes are inside words: `Ф.И.О.` and `Ім’я`. A dotted capital İ leaves its dot in lower case.
  const text = clean(cell)
    .slice(0, MAX_HEADING_LENGTH)
    .toLowerCase()
    .replace(/\.|\u0307|(?<=м)['’ʼ]/g, '');
  return text.match(/\p{L}+/gu) ?? [];
}

function isHeading(words: readonly string[]): boolean {
  if (OTHER_NAME.test(words[0] ?? '')) return false;
  // English puts many words before the last one: first, legal, preferred.
  if (/^names?$/.test(words.at(-1) ?? '')) return true;
  return (
    words.some((word) => NAME_WORD.test(word)) && words.every((word) => NAME_WORD.test(word) || OTHER_WORD.test(word))
  );
}

/** The places of the cells in a row that head a name or a part of one. */
export function nameColumns(cells: readonly string[]): number[] {
  const all = cells.map(wordsIn);
  if (!all.some(isHeading)) return [];
  return all.flatMap((words, at) => (isHeading(words) || ALSO_NAMES.split('|').includes(words.join(' ')) ? at : []));
}
