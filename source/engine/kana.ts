/** Japanese kana, which write each sound in more than one form. */

const KATAKANA = /[ァ-ヶ]/g;
/** Unicode has each katakana this far after its hiragana. */
const OFFSET = 0x60;
const SMALL = 'ぁぃぅぇぉっゃゅょゎゕゖ';
const FULL_SIZE = 'あいうえおつやゆよわかけ';

/** A kana as the full-size hiragana of its sound: ッ gives つ. Any other letter stays. */
export function normalizeKana(letter: string): string {
  const hiragana = letter.replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) - OFFSET));
  return FULL_SIZE[SMALL.split('').indexOf(hiragana)] ?? hiragana;
}
