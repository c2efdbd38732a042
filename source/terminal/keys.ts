/** Parses terminal input into keys and pastes, wherever the input is split into chunks. */

/** A key press or a paste. */
export interface Key {
  /** `text` for one typed character, `paste`, the name of a key such as `up` or `ctrl+c`, or `unknown`. */
  readonly name: string;
  /** The typed or pasted text, or the column in a `CURSOR_REPORT`. It is empty for other keys. */
  readonly text: string;
}

/** The name for the terminal's report of its cursor's position, which arrives among the keys. */
export const CURSOR_REPORT = 'cursor-report';

const ESC = '\x1b';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;

/* oxlint-disable no-control-regex -- these patterns match escape sequences */
/** A complete sequence: CSI (including the Linux console's and rxvt's forms), SS3, or a terminal's reply to a query. */
const COMPLETE_SEQUENCE =
  /\x1b(?:\[\[[A-E]|\[\d+\$(?!y)|\[M[ -~]{3}|\[(?!\[$)[0-?]*[ -/]*[@-~]|O\d*[ -~]|[\]P_][^\x07\x1b]*(?:\x07|\x1b\\))/y;
/** The start of a sequence at the end of the input. The next chunk may complete it. */
const INCOMPLETE_SEQUENCE = /\x1b(?:\[\[|\[[0-?]*[ -/]*|O\d*|[\]P_][ -~]*\x1b?)?$/y;
/** The start of a CSI sequence that has no valid final byte. */
const MALFORMED_SEQUENCE = /\x1b\[[0-?]*[ -/]*/y;
/* oxlint-enable no-control-regex */
/** CRLF, a control character, or any other character with its combining accents. */
const CHARACTER = /\r\n|[^ -\u{10ffff}]|.[\u0300-\u036f]*/suy;

const NAMES_BY_CHARACTER: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\r\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  [ESC]: 'escape',
};
const NAMES_BY_FINAL_BYTE: Readonly<Record<string, string>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  Z: 'shift+tab',
};
/** The keys that are sent as `CSI n ~`, by `n`. */
const NAMES_BY_TILDE_CODE: Readonly<Record<number, string>> = {
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
};
const KEYPAD_ENTER = `${ESC}OM`;
/** xterm's modifier parameter is 1 for none and 2 for Shift. Higher values include Alt, Ctrl or Meta. */
const SHIFT_MODIFIER = 2;
/** An arrow or function key's sequence without its leading Esc. */
const SEQUENCE_TAIL = /^(?:\[[\d;]*[A-Z~]|O[A-DFHP-S])/;

/** How long to wait for the rest of a sequence after a lone Esc, which may be the Esc key. */
const ESCAPE_TIMEOUT_MS = 40;
/** How long to wait for the rest of a longer sequence or of a paste. */
const SEQUENCE_TIMEOUT_MS = 1000;

function parseSequence(sequence: string): Key {
  if (sequence === KEYPAD_ENTER) return { name: 'enter', text: '' };
  const [, column] = /^.\[\d+;(\d+)R$/.exec(sequence) ?? [];
  if (column) return { name: CURSOR_REPORT, text: column };
  const [, code, modifier = '1', finalByte = ''] = /^.[[O](\d*)(?:;(\d+))?([A-Z~])$/.exec(sequence) ?? [];
  const name = finalByte === '~' ? NAMES_BY_TILDE_CODE[Number(code)] : NAMES_BY_FINAL_BYTE[finalByte];
  const movesByWord = Number(modifier) > SHIFT_MODIFIER && (name === 'left' || name === 'right');
  return { name: movesByWord ? `ctrl+${name}` : (name ?? 'unknown'), text: '' };
}

function parseCharacter(character: string): Key {
  const name = NAMES_BY_CHARACTER[character];
  if (name) return { name, text: '' };
  const code = character.charCodeAt(0);
  // Ctrl with a letter sends the lower-case letter's code minus 0x60.
  if (code < 0x20) return { name: `ctrl+${String.fromCharCode(code + 0x60)}`, text: '' };
  const isC1Control = code >= 0x80 && code < 0xa0;
  return isC1Control ? { name: 'unknown', text: '' } : { name: 'text', text: character };
}

/** Returns what a sticky pattern matches at exactly this index. */
function matchAt(pattern: RegExp, input: string, index: number): string | undefined {
  pattern.lastIndex = index;
  return pattern.exec(input)?.[0];
}

/** A key, and how many code units of the input it took. */
interface ParsedKey {
  readonly key: Key;
  readonly length: number;
}

/** Parses the key or paste that starts at an index. Returns `undefined` if more input is needed. */
function parseKeyAt(input: string, index: number): ParsedKey | undefined {
  if (input.startsWith(PASTE_START, index)) {
    const end = input.indexOf(PASTE_END, index);
    if (end < 0) return undefined;
    const text = input.slice(index + PASTE_START.length, end);
    return { key: { name: 'paste', text }, length: end + PASTE_END.length - index };
  }
  if (input[index] === ESC) {
    const complete = matchAt(COMPLETE_SEQUENCE, input, index);
    if (!complete && matchAt(INCOMPLETE_SEQUENCE, input, index)) return undefined;
    const sequence = complete ?? matchAt(MALFORMED_SEQUENCE, input, index);
    if (sequence) return { key: parseSequence(sequence), length: sequence.length };
    // Alt with a key sends Esc and then the key's character.
    const next = input.charAt(index + 1) >= ' ' ? matchAt(CHARACTER, input, index + 1) : undefined;
    if (next) return { key: { name: `alt+${NAMES_BY_CHARACTER[next] ?? next}`, text: '' }, length: 1 + next.length };
  }
  const character = matchAt(CHARACTER, input, index) ?? ' ';
  return { key: parseCharacter(character), length: character.length };
}

/** Turns chunks of input into keys. An incomplete sequence is buffered until the next chunk or until `flush`. */
export class KeyDecoder {
  #buffered = '';
  #hasJustFlushedEscape = false;

  /** How long the caller should wait for more input before it calls `flush`, or 0 if nothing is buffered. */
  get flushDelayMs(): number {
    if (this.#buffered === '') return 0;
    return this.#buffered === ESC ? ESCAPE_TIMEOUT_MS : SEQUENCE_TIMEOUT_MS;
  }

  /** Adds a chunk of input, and returns the keys that are now complete. */
  push(chunk: string): Key[] {
    // Over a slow link, the rest of an arrow key's sequence can arrive after its Esc has been flushed.
    const isLateTail = this.#hasJustFlushedEscape && SEQUENCE_TAIL.test(chunk);
    const input = (isLateTail ? ESC : this.#buffered) + chunk;
    const keys: Key[] = [];
    let index = 0;
    while (index < input.length) {
      const parsed = parseKeyAt(input, index);
      if (!parsed) break;
      keys.push(parsed.key);
      index += parsed.length;
    }
    this.#buffered = input.slice(index);
    this.#hasJustFlushedEscape = false;
    return keys;
  }

  /** Empties the buffer. A lone Esc becomes the Esc key and an unterminated paste a paste. Anything else is dropped. */
  flush(): Key[] {
    const buffered = this.#buffered;
    this.#buffered = '';
    this.#hasJustFlushedEscape = buffered === ESC;
    if (buffered.startsWith(PASTE_START)) return [{ name: 'paste', text: buffered.slice(PASTE_START.length) }];
    return buffered === ESC ? [{ name: 'escape', text: '' }] : [];
  }
}
