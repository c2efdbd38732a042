/** Finds the part of a styled line that has changed. A tokenizer would cost a key more time than the bytes are worth. */

/* oxlint-disable no-control-regex -- styles start with an escape */
/** Styles, and characters of whose width no terminal is in doubt: Latin and Cyrillic letters, arrows, boxes and blocks. */
const IS_NARROW = /^[\x1b -~\xc0-\u024f\u0400-\u045f\u2190-\u2193\u2500-\u259f]*$/;
const STYLE = /\x1b\[(\d+)m/;
/* oxlint-enable no-control-regex */

/** The code that ends each style. The others are colours, which 39 ends. */
const ENDS: Readonly<Record<string, string>> = { 1: '22', 2: '22', 4: '24', 7: '27', 9: '29' };

/** A line's characters, and for each the codes that give it its style from scratch. */
function parseCells(line: string): { readonly text: string; readonly styles: readonly string[] } {
  const styles: string[] = [];
  let text = '';
  let open = [] as string[];
  line.split(STYLE).forEach((piece, at) => {
    if (at % 2 === 0) {
      const style = ['0', ...open].join(';');
      for (let count = 0; count < piece.length; count++) styles.push(style);
      text += piece;
    } else if (/^(2\d|39)$/.test(piece)) open = open.filter((code) => (ENDS[code] ?? '39') !== piece);
    else open.push(piece);
  });
  return { text, styles };
}

/** The column at which a line starts to differ, and what to write there; `undefined` if all of it must be written. */
export function changedPart(before: string, after: string): readonly [column: number, output: string] | undefined {
  if (!IS_NARROW.test(before + after)) return undefined;
  const old = parseCells(before);
  const { text, styles } = parseCells(after);
  if (old.text.length !== text.length) return undefined;
  const differs = (style: string, at: number): boolean => text[at] !== old.text[at] || style !== old.styles[at];
  const from = Math.max(0, styles.findIndex(differs));
  const to = styles.findLastIndex(differs);
  let output = '';
  for (let at = from; at <= to; at++) {
    output += at > from && styles[at] === styles[at - 1] ? text[at] : `\x1b[${styles[at]}m${text[at]}`;
  }
  return [from, `${output}\x1b[0m`];
}
