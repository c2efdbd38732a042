/** Splits what a terminal sends into single keys and pastes, however the bytes are chunked. */

/** `name` is `text` for one typed character, `paste`, a key such as `up` or `ctrl+c`, or `unknown`. */
export interface Key {
  readonly name: string;
  readonly text: string;
}

const ESC = '\x1b';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;

/* oxlint-disable no-control-regex -- escape sequences are the subject here */
/** CSI (with the Linux console's and rxvt's forms), SS3, or a terminal's reply. */
const SEQUENCE =
  /\x1b(?:\[\[[A-E]|\[\d+\$(?!y)|\[M[ -~]{3}|\[(?!\[$)[0-?]*[ -/]*[@-~]|O\d*[ -~]|[\]P_][^\x07\x1b]*(?:\x07|\x1b\\))/y;
const UNFINISHED = /\x1b(?:\[\[|\[[0-?]*[ -/]*|O\d*|[\]P_][ -~]*\x1b?)?$/y;
const BROKEN = /\x1b\[[0-?]*[ -/]*/y;
/* oxlint-enable no-control-regex */
const CHARACTER = /\r\n|[^ -\u{10ffff}]|.[\u0300-\u036f]*/suy;

const NAMES: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\r\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  [ESC]: 'escape',
};
const FINALS: Readonly<Record<string, string>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  Z: 'shift+tab',
};
const TILDES = ['', 'home', '', 'delete', 'end', 'pageup', 'pagedown', 'home', 'end'];

function keyOfSequence(sequence: string): Key {
  const [, number, modifier = '1', final = ''] = /^.[[O](\d*)(?:;(\d+))?([A-Z~])$/.exec(sequence) ?? [];
  const name = sequence === `${ESC}OM` ? 'enter' : final === '~' ? TILDES[Number(number)] : FINALS[final];
  const isByWord = Number(modifier) > 2 && (name === 'left' || name === 'right');
  return { name: isByWord ? `ctrl+${name}` : name || 'unknown', text: '' };
}

function keyOfCharacter(character: string): Key {
  const code = character.charCodeAt(0);
  const control = code < 32 ? `ctrl+${String.fromCharCode(code + 96)}` : code >= 0x80 && code < 0xa0 ? 'unknown' : '';
  const name = NAMES[character] ?? control;
  return name ? { name, text: '' } : { name: 'text', text: character };
}

/** Turns chunks of input into keys. What may be the start of a longer sequence waits for more, or for `flush`. */
export class KeyDecoder {
  #pending = '';
  #followsEscape = false;

  /** How long to wait for more input before calling `flush`; 0 if nothing is waiting. */
  get patience(): number {
    if (this.#pending === '') return 0;
    return this.#pending === ESC ? 40 : 1000;
  }

  /** The keys that a chunk completes. */
  push(chunk: string): Key[] {
    // Over a slow link, the rest of an arrow key can come after its Esc was given up on.
    const isLateTail = this.#followsEscape && /^(?:\[[\d;]*[A-Z~]|O[A-DFHP-S])/.test(chunk);
    const input = (isLateTail ? ESC : this.#pending) + chunk;
    const keys: Key[] = [];
    let at = 0;
    const match = (pattern: RegExp, from = at): string | undefined => {
      pattern.lastIndex = from;
      return pattern.exec(input)?.[0];
    };
    while (at < input.length) {
      if (input.startsWith(PASTE_START, at)) {
        const end = input.indexOf(PASTE_END, at);
        if (end < 0) break;
        keys.push({ name: 'paste', text: input.slice(at + PASTE_START.length, end) });
        at = end + PASTE_END.length;
        continue;
      }
      const isEscape = input[at] === ESC;
      if (isEscape && !match(SEQUENCE) && match(UNFINISHED)) break;
      const sequence = isEscape ? (match(SEQUENCE) ?? match(BROKEN)) : undefined;
      const withAlt = isEscape && input.charAt(at + 1) >= ' ' ? match(CHARACTER, at + 1) : undefined;
      const text = sequence ?? (withAlt ? ESC + withAlt : (match(CHARACTER) ?? ' '));
      if (sequence) keys.push(keyOfSequence(sequence));
      else keys.push(withAlt ? { name: `alt+${NAMES[withAlt] ?? withAlt}`, text: '' } : keyOfCharacter(text));
      at += text.length;
    }
    [this.#pending, this.#followsEscape] = [input.slice(at), false];
    return keys;
  }

  /** Gives up waiting: a lone Esc is the Esc key, a paste with no end is a paste, and anything else is dropped. */
  flush(): Key[] {
    const pending = this.#pending;
    [this.#pending, this.#followsEscape] = ['', pending === ESC];
    if (pending.startsWith(PASTE_START)) return [{ name: 'paste', text: pending.slice(PASTE_START.length) }];
    return pending === ESC ? [{ name: 'escape', text: '' }] : [];
  }
}
