/** Normalises Japanese kana, which have several forms for the same sound. */

const KATAKANA = /[ァ-ヶ]/g;
/** The distance in Unicode from a hiragana to the matching katakana. */
const KATAKANA_OFFSET = 0x60;
const SMALL_KANA = 'ぁぃぅぇぉっゃゅょゎゕゖ';
const FULL_SIZE_KANA = 'あいうえおつやゆよわかけ';

/** Converts a kana to its full-size hiragana, such as ッ to つ. Any other letter is returned unchanged. */
export function normalizeKana(letter: string): string {
  const hiragana = letter.replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET));
  return FULL_SIZE_KANA[SMALL_KANA.split('').indexOf(hiragana)] ?? hiragana;
}
