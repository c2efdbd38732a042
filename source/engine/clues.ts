/** Keeps a clue from showing its answer. */
import { isLetter, letterOfForm } from './letters.ts';

const BLANK = '___';
/** From this length on, a word that starts with the answer is taken for a form of it. */
const MIN_STEM = 4;

/** Text in lower case, without accents and in one form of each letter, with each character where it was. */
function fold(text: string): string {
  return text.replace(/[A-Z]|[^ -~]/gu, (character) => {
    if (/\p{L}/u.test(character) && !isLetter(character)) return "'";
    const bare = character.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
    const plain = letterOfForm(bare.normalize('NFC').toLowerCase().replace('ı', 'i'));
    return plain.length === character.length ? plain : character;
  });
}

function answerPattern(parts: readonly string[]): RegExp {
  const body = parts.join('[^\\p{L}\\p{N}]*');
  // These scripts set no space between a word and what follows it.
  if (/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmr}\p{sc=Mymr}]/u.test(body)) {
    return new RegExp(body, 'gu');
  }
  const end = parts.join('').length >= MIN_STEM ? '' : '(?=(?:e?s)?(?![\\p{L}\\p{M}]))';
  return new RegExp(`(?<![\\p{L}\\p{M}])${body}${end}`, 'gu');
}

/** The clue with the answer blanked, whatever its case and accents. An ending stays: `___s`. */
export function maskAnswer(clue: string, answer: string): string {
  const text = fold(clue);
  const word = fold(answer);
  const parts = (/^[a-z ]*$/.test(word) ? word.match(/[a-z]+/g) : word.match(/[\p{L}\p{M}\p{N}]+/gu)) ?? [];
  if (parts.length === 0 || !parts.every((part) => text.includes(part))) return clue;
  return [...text.matchAll(answerPattern(parts))].reduceRight(
    (masked, { 0: found, index }) => masked.slice(0, index) + BLANK + masked.slice(index + found.length),
    clue,
  );
}

/** Whether a clue shows its answer. */
export function revealsAnswer(clue: string, answer: string): boolean {
  return maskAnswer(clue, answer) !== clue;
}
