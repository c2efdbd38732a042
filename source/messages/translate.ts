/** Creates `t` from the text of a Fluent file. It reads no files, so a browser can use it too. */
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { CONSTANTS } from './constants.ts';
import { createFunctions } from './fluent-functions.ts';
import { toFluentValues } from './fluent-values.ts';
import { type Formats, lazy } from './formats.ts';
import { splitMessages } from './split-messages.ts';
import type { MessageId, Translate } from './translate-type.ts';

/** Everything that `t` needs for one language. */
export interface Catalogue {
  readonly tag: string;
  /** Returns the text of the `.ftl` file. It is called when the first message is needed. */
  readonly read: () => string;
  readonly formats: Formats;
  /** Gives the messages that the file lacks, or that it has with a mistake. */
  readonly fallback?: Translate;
}

/** Creates `t` for a catalogue. */
export function createTranslate({ tag, read, formats, fallback }: Catalogue): Translate {
  const constants = toFluentValues(CONSTANTS, formats);
  const loadSources = lazy(() => splitMessages(read()));
  // A terminal would print the invisible marks that isolate a value's writing direction.
  const loadBundle = lazy(() => new FluentBundle(tag, { functions: createFunctions(t), useIsolating: false }));

  function translate(id: MessageId, values: object = {}): string {
    const bundle = loadBundle();
    // Each message is parsed when it is first needed, because parsing them all would delay the start.
    if (!bundle.hasMessage(id)) bundle.addResource(new FluentResource(loadSources().get(id) ?? ''));
    const pattern = bundle.getMessage(id)?.value;
    const errors: Error[] = [];
    const text = pattern && bundle.formatPattern(pattern, { ...constants, ...toFluentValues(values, formats) }, errors);
    if (text && errors.length === 0) return text;
    if (!fallback) throw new Error(`the message ${id} is ${pattern ? `faulty: ${errors[0]?.message}` : 'missing'}`);
    return (fallback as typeof translate)(id, values);
  }

  const t: Translate = Object.assign(translate, formats);
  return t;
}
