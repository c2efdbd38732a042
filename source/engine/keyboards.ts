/** The default keyboard layouts and letters for each script. A language's `language.json` can override them. */

/** The on-screen keyboard's layout. */
export interface KeyboardLayout {
  /** The rows of keys, separated by spaces. */
  readonly keyboard?: string;
  /** Letters that can be guessed although they have no key. */
  readonly moreLetters?: string;
}

export const QWERTY = 'qwertyuiop asdfghjkl zxcvbnm';

/** The accented letters that are common in loanwords. */
export const LOAN_LETTERS = 'àáâäåæçèéêëíîïñóôöøœßúûü';

const VOICED_AND_SMALL_KANA = 'がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽぁぃぅぇぉっゃゅょ';
const KATAKANA =
  'アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン' +
  'ガギグゲゴザジズゼゾダヂヅデドバビブベボパピプペポヴァィゥェォッャュョ';

/** The layouts for non-Latin scripts. A layout is used for a word that contains any of its letters. */
export const SCRIPT_KEYBOARDS: readonly Required<KeyboardLayout>[] = [
  { keyboard: 'йцукенгшщзхъ фывапролджэ ячсмитьбюё', moreLetters: '' },
  { keyboard: 'ερτυθιοπ ασδφγηξκλ ζχψωβνμ', moreLetters: '' },
  { keyboard: 'קראטופ שדגכעיחל זסבהנמצת', moreLetters: '' },
  { keyboard: 'ضصثقفغعهخحجد شسيبلاتنمكط ذئءؤرىةوزظ', moreLetters: 'آأإ' },
  { keyboard: 'ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ ㅁㄴㅇㄹㅎㅗㅓㅏㅣ ㅋㅌㅊㅍㅠㅜㅡ', moreLetters: 'ㄲㄸㅃㅆㅉㅒㅖ' },
  {
    keyboard: 'あいうえおかきくけこ さしすせそたちつてと なにぬねのはひふへほ まみむめもやゆよ らりるれろわをんー',
    moreLetters: `${VOICED_AND_SMALL_KANA}${KATAKANA}`,
  },
];

/** The extra letters to offer in a language that the game has no data for, by the ISO 15924 code of its script. */
export const SCRIPT_LETTERS: Readonly<Record<string, string>> = {
  Latn: `${LOAN_LETTERS}ãìðòõùýÿāăąćĉċčďđēėęěĝğġģĥħĩīįĵķĺļľłńņňōőŕřśŝşšșțťũūŭůűųŵŷźżž`,
  Cyrl: 'ђѓєѕіїјљњћќўџґғҗҙқҡңҫүұҳҷһәӣөӯ',
  Arab: 'پچژگٹڈڑںھہے',
};

/**
 * The first and last letter of each short alphabet with no layout: Armenian, Georgian, Thai, Lao and the Indic ones.
 */
export const SHORT_ALPHABET_RANGES = 'աև აჰ กๆ ກໆ अह অহ ਅਹ અહ ଅହ அஹ అహ ಅಹ അഹ අෆ'.split(' ');
