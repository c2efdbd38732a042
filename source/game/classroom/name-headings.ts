/** Finds the columns of a class list that hold the pupils' names, by their headings. */
import type { ClassListWords } from '../../storage/languages.ts';
import { clean } from '../../words/entry.ts';

const MAX_HEADING_LENGTH = 60;

/** Splits a cell into lower-case words. */
function splitWords(cell: string): string[] {
  // Dots and Cyrillic apostrophes are inside words: `Ф.И.О.` and `Ім’я`. The lower case of İ has a combining dot.
  const text = clean(cell)
    .slice(0, MAX_HEADING_LENGTH)
    .toLowerCase()
    .replace(/\.|\u0307|(?<=\p{Script=Cyrillic})['’ʼ]/gu, '');
  return text.match(/\p{L}+/gu) ?? [];
}

/** Returns a function that gives the indexes of the cells in a row that head a name, or a part of one. */
export function createNameColumnFinder(languages: readonly ClassListWords[]): (cells: readonly string[]) => number[] {
  const collect = (key: keyof ClassListWords): string[] =>
    languages.flatMap((language) => language[key] ?? []).flatMap(splitWords);
  const nameWords = collect('nameWords');
  const nameStarts = collect('nameStarts');
  const nameEndings = collect('nameEndings');
  const lastWords = collect('lastWords');
  const alsoFirstNames = collect('alsoFirstNames');
  const otherNameStarts = collect('otherNameStarts');
  const linkingWords = [...collect('linkingWords'), ...alsoFirstNames];

  const isNameWord = (word: string): boolean =>
    nameWords.includes(word) ||
    nameStarts.some((start) => word.startsWith(start)) ||
    nameEndings.some((ending) => word.endsWith(ending));
  const isNameHeading = (words: readonly string[]): boolean => {
    if (otherNameStarts.some((start) => words[0]?.startsWith(start))) return false;
    if (lastWords.includes(words.at(-1) ?? '')) return true;
    return words.some(isNameWord) && words.every((word) => isNameWord(word) || linkingWords.includes(word));
  };

  return (cells) => {
    const headings = cells.map(splitWords);
    if (!headings.some(isNameHeading)) return [];
    return headings.flatMap((words, index) =>
      isNameHeading(words) || alsoFirstNames.includes(words.join(' ')) ? index : [],
    );
  };
}
