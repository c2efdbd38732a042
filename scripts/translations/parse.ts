/** Reads the ids and the values of the messages in a Fluent file. */
import {
  FunctionReference,
  Identifier,
  type Message,
  parse,
  SelectExpression,
  VariableReference,
  Visitor,
} from '@fluent/syntax';
import { CONSTANTS } from '../../source/messages/constants.ts';

/** What a message needs a value to be. One that is only printed may be text or a number. */
export type ValueKind = 'list' | 'number' | 'text' | 'printed';

/** The values of each message, by its id. */
export type Messages = Map<string, Map<string, ValueKind>>;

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
  #kind: ValueKind = 'printed';

  visitVariableReference({ id: { name } }: VariableReference): void {
    const known = this.values.get(name) ?? 'printed';
    if (!(name in CONSTANTS) && known === 'printed') this.values.set(name, this.#kind);
  }

  visitFunctionReference(call: FunctionReference): void {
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

function collectValues(message: Message): Map<string, ValueKind> {
  const collector = new ValueCollector();
  collector.visit(message);
  // A comment that starts with "Also:" names values that only translations need.
  const extra = /^Also: (.*)/m.exec(message.comment?.content ?? '')?.[1] ?? '';
  for (const [, name = ''] of extra.matchAll(/\$(\w+)/g)) collector.values.set(name, 'printed');
  return collector.values;
}

/** Parses a Fluent file. Throws on a syntax error or a repeated id, both of which the game would silently skip. */
export function parseMessages(text: string, fileName: string): Messages {
  const messages: Messages = new Map();
  for (const entry of parse(text, { withSpans: true }).body) {
    const place = (): string => `${fileName}, line ${text.slice(0, entry.span?.start).split('\n').length}`;
    if (entry.type === 'Junk') throw new Error(`${place()}: ${entry.annotations[0]?.message}`);
    if (entry.type !== 'Message') continue;
    if (messages.has(entry.id.name)) throw new Error(`${place()}: ${entry.id.name} is there twice`);
    messages.set(entry.id.name, collectValues(entry));
  }
  return messages;
}
