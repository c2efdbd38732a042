/** Tells writing systems apart, so that a keyboard left on another layout costs no life. */

/** ISO 15924 codes. Those in one group are written together, and all that are not named count as one. */
const SCRIPTS = 'Latn Cyrl Grek Hebr Arab Armn Geor Deva Beng Taml Thai Hang,Kore Hani,Hira,Kana,Hans,Hant,Jpan'
  .split(' ')
  .map((group) => group.split(','));
/** Codes that name a mix of scripts, and so are no property of a character. */
const MIXES = ['Kore', 'Hans', 'Hant', 'Jpan'];

function scriptOf(letter: string): readonly string[] | undefined {
  if (/^[a-z]/i.test(letter)) return SCRIPTS[0];
  const isIn = (code: string): boolean => !MIXES.includes(code) && new RegExp(`^\\p{scx=${code}}`, 'u').test(letter);
  return SCRIPTS.find((group) => group.some(isIn));
}

/** Whether a letter is of neither the script of one of a word's letters, nor that of the language. */
export function isOtherScript(letter: string, wordLetters: readonly string[], language: string): boolean {
  const script = scriptOf(letter);
  if (wordLetters.some((own) => scriptOf(own) === script)) return false;
  const usual = new Intl.Locale(language).maximize().script ?? '';
  return script !== SCRIPTS.find((group) => group.includes(usual));
}
