/** What counts as a letter, and which written forms one guess reveals. */

export const ACCENT_MODES = ['forgiving', 'exact'] as const;

/** The two facts that decide whether two written forms are the same letter. */
export interface Spelling {
  readonly language: string;
  readonly accents: (typeof ACCENT_MODES)[number];
}

/** Forms that Unicode does not split into a plain letter and a mark, as they are written without them. */
const JOINED: Readonly<Record<string, string>> = { ß: 'ss', œ: 'oe', æ: 'ae', ø: 'o', ł: 'l', đ: 'd', ð: 'd', ħ: 'h' };

const CELL = /\p{L}[\p{M}\u200c\u200d]*|\p{RI}{2}|.(?:[\p{M}\p{EMod}]|\u200d\P{L})*/gsu;
const PRINTABLE_ASCII = /^[ -~]*$/;

/** Splits text into the cells of the board: a letter with its marks, or one other character. */
export function cellsOf(text: string): string[] {
  return PRINTABLE_ASCII.test(text) ? text.split('') : (text.normalize('NFC').match(CELL) ?? []);
}

/** Whether a cell is hidden at the start of a round. */
export function isLetter(cell: string): boolean {
  return cell < '\x80' ? /^[a-z]/i.test(cell) : /^\p{L}/u.test(cell);
}

/** A cell in lower case and, where the spelling forgives it, without its accent: ß gives `ss`. */
function plainForm(cell: string, { language, accents }: Spelling): string {
  if (cell.length === 1 && cell < '\x80' && cell !== 'I') return cell.toLowerCase();
  const lower = cell
    .toLocaleLowerCase(language)
    .replace('ς', 'σ')
    .replace(/\u200c|\u200d/g, '')
    .normalize('NFC');
  if (accents === 'exact') return lower;
  const bare = lower.normalize('NFD').replace(/\p{M}/gu, '').normalize('NFC');
  // Vowel signs, as in Hindi or Thai, have no key of their own together with their consonant.
  if (lower.length > bare.length) return bare;
  const plain = JOINED[bare] ?? bare;
  if (plain === lower) return lower;
  return new Intl.Collator(language, { sensitivity: 'base' }).compare(lower, plain) === 0 ? plain : lower;
}

const knownForms = new Map<string, Map<string, string>>();

/** `plainForm` for one spelling, remembered, because a collator is slow to build. */
function plainFormsFor(spelling: Spelling): (cell: string) => string {
  const name = `${spelling.language} ${spelling.accents}`;
  const forms = knownForms.get(name) ?? new Map<string, string>();
  knownForms.set(name, forms);
  return (cell) => {
    const known = forms.get(cell);
    if (known !== undefined) return known;
    const form = plainForm(cell, spelling);
    forms.set(cell, form);
    return form;
  };
}

/** For each cell of a text, the guess that reveals it, or `null` where the cell shows from the start. */
export function lettersOf(text: string, spelling: Spelling): (string | null)[] {
  const plain = plainFormsFor(spelling);
  return cellsOf(text).map((cell) => {
    if (!isLetter(cell)) return null;
    const form = plain(cell);
    return /^[a-z]{2}$/.test(form) ? form.charAt(0) : form;
  });
}

/** The guess that typed text stands for, or `null` unless it is exactly one letter. */
export function guessOf(text: string, spelling: Spelling): string | null {
  if (/^[a-z]$/.test(text)) return text;
  const letters = lettersOf(text, spelling);
  return letters.length === 1 ? (letters[0] ?? null) : null;
}

/** A text's letters alone, so that `wifi` matches `Wi-Fi` and, when forgiven, `strasse` matches `Straße`. */
export function spelledOut(text: string, spelling: Spelling): string {
  return cellsOf(text).filter(isLetter).map(plainFormsFor(spelling)).join('');
}

/** A text with every letter blanked. Words of one shape look the same at the start of a round. */
export function shapeOf(text: string): string {
  return cellsOf(text)
    .map((cell) => (isLetter(cell) ? '\0' : cell))
    .join('');
}
