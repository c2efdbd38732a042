/** Detects a guess in the wrong writing system, so that typing with the wrong keyboard layout costs no life. */

/** ISO 15924 codes, grouped where scripts are written together. All the scripts that are not listed count as one. */
const SCRIPT_GROUPS = 'Latn Cyrl Grek Hebr Arab Armn Geor Deva Beng Taml Thai Hang,Kore Hani,Hira,Kana,Hans,Hant,Jpan'
  .split(' ')
  .map((group) => group.split(','));
const LATIN_GROUP = SCRIPT_GROUPS[0];
/** These codes occur in locales, but are not Unicode script properties, so a regular expression rejects them. */
const LOCALE_ONLY_CODES = ['Kore', 'Hans', 'Hant', 'Jpan'];

function findScriptGroup(letter: string): readonly string[] | undefined {
  if (/^[a-z]/i.test(letter)) return LATIN_GROUP;
  const isInScript = (code: string): boolean =>
    !LOCALE_ONLY_CODES.includes(code) && new RegExp(`^\\p{scx=${code}}`, 'u').test(letter);
  return SCRIPT_GROUPS.find((group) => group.some(isInScript));
}

/** Returns whether a letter's script is used neither by the word's letters nor by the language. */
export function isOtherScript(letter: string, wordLetters: readonly string[], language: string): boolean {
  const letterGroup = findScriptGroup(letter);
  if (wordLetters.some((wordLetter) => findScriptGroup(wordLetter) === letterGroup)) return false;
  const languageScript = new Intl.Locale(language).maximize().script ?? '';
  return letterGroup !== SCRIPT_GROUPS.find((group) => group.includes(languageScript));
}
