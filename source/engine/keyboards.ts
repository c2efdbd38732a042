/** The keys and letters of each script. A language's folder may say otherwise. */

/** A keyboard, and the letters that are on offer besides. */
export interface KeyboardLayout {
  /** Its rows, with a space between them. */
  readonly keyboard?: string;
  readonly moreLetters?: string;
}

export const QWERTY = 'qwertyuiop asdfghjkl zxcvbnm';

/** The accented letters that turn up in loan words. */
export const LOAN_LETTERS = 'àáâäåæçèéêëíîïñóôöøœßúûü';

const VOICED_AND_SMALL_KANA = 'がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽぁぃぅぇぉっゃゅょ';
const KATAKANA =
  'アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン' +
  'ガギグゲゴザジズゼゾダヂヅデドバビブベボパピプペポヴァィゥェォッャュョ';

/** A word with any of a keyboard's letters gets that keyboard. */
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

/** By ISO 15924 code, what a language may need whose own letters the game does not know. */
export const SCRIPT_LETTERS: Readonly<Record<string, string>> = {
  Latn: `${LOAN_LETTERS}ãìðòõùýÿāăąćĉċčďđēėęěĝğġģĥħĩīįĵķĺļľłńņňōőŕřśŝşšșțťũūŭůűųŵŷźżž`,
  Cyrl: 'ђѓєѕіїјљњћќўџґғҗҙқҡңҫүұҳҷһәӣөӯ',
  Arab: 'پچژگٹڈڑںھہے',
};

/** The first and last letters of the other short alphabets: Armenian, Georgian, Thai, Lao and those of India. */
export const SHORT_ALPHABETS = 'աև აჰ กๆ ກໆ अह অহ ਅਹ અહ ଅହ அஹ అహ ಅಹ അഹ අෆ'.split(' ');
