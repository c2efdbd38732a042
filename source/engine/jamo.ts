/** Splits Korean syllables into jamo. Korean is guessed one jamo at a time, as each is one key on the keyboard. */

const SYLLABLE_OR_JAMO = /[가-힣ㄱ-ㅣ]/g;
const FIRST_SYLLABLE = 0xac00;

/** Unicode orders the syllables by these three parts. */
const INITIALS = 'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ';
const VOWELS = 'ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ';
const FINALS = ['', ...Array.from('ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ')];

/** Maps each vowel or final that is typed with two keys to those keys. */
const COMPOUND_JAMO = new Map(
  `ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ
  ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ`
    .split(/\s+/)
    .map((entry) => [entry.charAt(0), entry.slice(1)]),
);

/** Returns a syllable's initial, vowel and final. A single jamo is returned as it is. */
function decomposeSyllable(character: string): (string | undefined)[] {
  const syllableIndex = character.charCodeAt(0) - FIRST_SYLLABLE;
  if (syllableIndex < 0) return [character];
  const initialAndVowel = Math.floor(syllableIndex / FINALS.length);
  return [
    INITIALS[Math.floor(initialAndVowel / VOWELS.length)],
    VOWELS[initialAndVowel % VOWELS.length],
    FINALS[syllableIndex % FINALS.length],
  ];
}

/** Replaces each Korean syllable in a text with the keys that type it, such as 과 with ㄱㅗㅏ. */
export function splitIntoJamo(text: string): string {
  return text.normalize('NFC').replace(SYLLABLE_OR_JAMO, (character) =>
    decomposeSyllable(character)
      .map((part = '') => COMPOUND_JAMO.get(part) ?? part)
      .join(''),
  );
}
