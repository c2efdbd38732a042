/** Korean is played by jamo, each of which is one key of its keyboard. */

const SYLLABLE_OR_PAIR = /[가-힣ㄱ-ㅣ]/g;
const FIRST_SYLLABLE = 0xac00;

/** Unicode orders the syllables by these three parts. */
const INITIALS = 'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ';
const VOWELS = 'ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ';
const FINALS = ['', ...Array.from('ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ')];

/** The vowels and finals that are typed with two keys. */
const PAIRS = new Map(
  `ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ
  ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ`
    .split(/\s+/)
    .map((entry) => [entry.charAt(0), entry.slice(1)]),
);

function partsOf(character: string): (string | undefined)[] {
  const index = character.charCodeAt(0) - FIRST_SYLLABLE;
  if (index < 0) return [character];
  const open = Math.floor(index / FINALS.length);
  return [INITIALS[Math.floor(open / VOWELS.length)], VOWELS[open % VOWELS.length], FINALS[index % FINALS.length]];
}

/** Text with each Korean syllable as the keys that type it: 과 gives ㄱㅗㅏ. */
export function splitIntoJamo(text: string): string {
  return text.normalize('NFC').replace(SYLLABLE_OR_PAIR, (character) =>
    partsOf(character)
      .map((part = '') => PAIRS.get(part) ?? part)
      .join(''),
  );
}
