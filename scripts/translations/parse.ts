/** Reads the ids and the values of the messages in a Fluent file. */
import {
  FunctionReference,
  Identifier,
  type Message,
  type MessageReference,
  parse,
  SelectExpression,
  type TermReference,
  VariableReference,
  Visitor,
} from '@fluent/syntax';
import { CONSTANTS } from '../../source/messages/constants.ts';

/** What a message needs a value to be. One that is only printed may be text or a number. */
export type ValueKind = 'list' | 'number' | 'text' | 'printed';

/** The values of each message, by its id. */
export type Messages = Map<string, Map<string, ValueKind>>;

/** Every function that a message may call, with the kind of its argument. */
const ARGUMENT_KINDS: Readonly<Record<string, ValueKind>> = {
  AND: 'list',
  OR: 'list',
  COMMAS: 'list',
  COUNT: 'list',
  FEW: 'list',
  CLOCK: 'number',
  DIGITS: 'number',
  PERCENT: 'number',
  SIGNED: 'number',
  CAPITALISED: 'text',
  DAY: 'text',
  LANGUAGE: 'text',
  QUOTED: 'text',
};

const PLURAL_CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** Collects the values that one message uses. The outermost function around a value decides its kind. */
class ValueCollector extends Visitor {
  readonly values = new Map<string, ValueKind>();
  /** Its calls of unknown functions, and its references to other messages and terms. */
  readonly mistakes: string[] = [];
  #kind: ValueKind = 'printed';

  visitMessageReference({ id: { name } }: MessageReference): void {
    this.mistakes.push(`a message cannot refer to ${name}; write it out, or start a value with $`);
  }

  visitTermReference({ id: { name } }: TermReference): void {
    this.mistakes.push(`a message cannot refer to -${name}; write it out`);
  }

  visitVariableReference({ id: { name } }: VariableReference): void {
    const known = this.values.get(name) ?? 'printed';
    if (!(name in CONSTANTS) && (known === 'printed' || this.#kind === 'list')) this.values.set(name, this.#kind);
  }

  visitFunctionReference(call: FunctionReference): void {
    if (!(call.id.name in ARGUMENT_KINDS)) this.mistakes.push(`there is no ${call.id.name}()`);
    const outer = this.#kind;
    if (outer === 'printed') this.#kind = ARGUMENT_KINDS[call.id.name] ?? outer;
    this.genericVisit(call);
    this.#kind = outer;
  }

  visitSelectExpression({ selector, variants }: SelectExpression): void {
    const isByName = variants.some(({ key }) => key instanceof Identifier && !PLURAL_CATEGORIES.includes(key.name));
    if (selector instanceof VariableReference) this.#kind = isByName ? 'text' : 'number';
    this.visit(selector);
    this.#kind = 'printed';
    for (const variant of variants) this.visit(variant);
  }
}

/** Returns the values that only translations need, which a comment names on a line that starts with "Also:". */
function findExtraValues(message: Message): string[] {
  const line = /^Also: (.*)/m.exec(message.comment?.content ?? '')?.[1] ?? '';
  return Array.from(line.matchAll(/\$(\w+)/g), ([, name = '']) => name);
}

/** Parses a Fluent file. Throws on a syntax error, a repeated id or an unknown name, all of which the game passes over. */
export function parseMessages(text: string, fileName: string): Messages {
  if (text.includes('\ufffd')) throw new Error(`${fileName} is not UTF-8; save it in that encoding`);
  const { body } = parse(text, { withSpans: true });
  const messages: Messages = new Map();
  for (const entry of body) {
    const mistake = (what?: string): Error =>
      new Error(`${fileName}, line ${text.slice(0, entry.span?.start).split('\n').length}: ${what}`);
    if (entry.type === 'Junk') throw mistake(entry.annotations[0]?.message);
    if (entry.type !== 'Message') continue;
    if (messages.has(entry.id.name)) throw mistake(`${entry.id.name} is there twice`);
    const collector = new ValueCollector();
    collector.visit(entry);
    if (collector.mistakes.length > 0) throw mistake(collector.mistakes[0]);
    for (const name of findExtraValues(entry)) collector.values.set(name, 'printed');
    messages.set(entry.id.name, collector.values);
  }
  return messages;
}
