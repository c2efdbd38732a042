/** A screen of text fields. */

import { type ReactElement, type ReactNode, useState } from 'react';
import stringWidth from 'string-width';
import { UserError } from '../../errors.ts';
import { describeProblem } from '../../messages/problem-text.ts';
import { type Binding, type Bindings, bindKey, findBinding, MULTILINE_PASTE_TEST } from '../bindings.ts';
import { createDraft, type Draft, draftText } from '../edit-text.ts';
import { useLayout } from '../layout.ts';
import { useTranslate } from '../services.ts';
import { Column } from './column.tsx';
import { Screen, type ScreenProps } from './screen.tsx';
import { Paragraph } from './text.tsx';
import { TextField, useFieldBindings } from './text-field.tsx';

export interface Field {
  readonly label: string;
  readonly initialValue?: string;
  /** Shown while the field has the cursor. */
  readonly about: string;
  readonly isSecret?: boolean;
  /** For text that will not do, gives the reason or throws a `UserError`. */
  readonly validate?: (text: string) => string | undefined | void;
}

interface FormProps extends Pick<ScreenProps, 'title' | 'escape' | 'helpTopic'> {
  /** What stands above it all, at the screen's full width. */
  readonly above?: ReactNode;
  /** Paragraphs above the fields. */
  readonly intro?: readonly string[];
  readonly fields: readonly Field[];
  /** What Enter does in the last field; by default, save. */
  readonly submitLabel?: string;
  /** A doubt about what has been typed so far, which does not stop it from being saved. */
  readonly getWarning?: (values: readonly string[]) => string | undefined;
  /** Takes a paste of several lines into the first field. */
  readonly onPasteLines?: Binding['run'];
  /** May throw a `UserError`, which is shown in place with the text kept. */
  readonly onSubmit: (values: readonly string[]) => Promise<void> | void;
}

/** Asks for each field in turn. */
export function FormScreen({
  above,
  intro = [],
  fields,
  submitLabel: action,
  getWarning: warn,
  onPasteLines: onLines,
  onSubmit,
  ...screen
}: FormProps): ReactElement {
  const t = useTranslate();
  const { gap } = useLayout();
  const [drafts, setDrafts] = useState(() => fields.map(({ initialValue: initial }) => createDraft(initial)));
  const [at, setAt] = useState(0);
  const [problem, setProblem] = useState<string>();
  const values = drafts.map(draftText);
  const isLast = at === fields.length - 1;

  const moveTo = (field: number, reason?: string): void => {
    setAt((field + fields.length) % fields.length);
    setProblem(reason);
    // A secret that cannot be seen cannot be mended either.
    if (reason && fields[field]?.isSecret) setDrafts(drafts.with(field, createDraft()));
  };
  const enter = (): Promise<void> | void => {
    let field = 0;
    try {
      for (; field <= at; field++) {
        const reason = fields[field]?.validate?.(values[field] ?? '');
        if (reason) return moveTo(field, reason);
      }
      return isLast ? onSubmit(values) : moveTo(at + 1);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      moveTo(Math.min(field, at), describeProblem(t, error.problem));
    }
  };
  const onChange = (draft: Draft): void => {
    setDrafts(drafts.with(at, draft));
    setProblem(undefined);
  };
  const editing = useFieldBindings({ draft: drafts[at] ?? createDraft(), onChange });
  const paste: Binding['run'] = (key) =>
    onLines && at === 0 && /[\r\n]/.test(key.text.trim()) ? onLines(key) : findBinding(editing, key)?.run(key);
  const bindings: Bindings = [
    bindKey('enter', isLast ? (action ?? t('frame-save')) : t('frame-nextField'), enter),
    fields.length > 1 && {
      keys: ['down', 'tab'],
      label: '↑↓',
      description: t('frame-otherField'),
      run: () => moveTo(at + 1),
    },
    { keys: ['up', 'shift+tab'], run: () => moveTo(at - 1) },
    { keys: ['paste'], run: paste, unmarkedPasteTest: onLines && at === 0 ? MULTILINE_PASTE_TEST : undefined },
    ...editing,
  ];

  const labelWidth = Math.max(...fields.map(({ label }) => stringWidth(label)));
  const warning = warn?.(values);
  return (
    <Screen {...screen} bindings={bindings}>
      {above}
      <Column maxWidth={68} flexShrink={1} rowGap={gap} marginTop={above ? gap : 0}>
        {intro.length > 0 && (
          <Column flexShrink={1}>
            {intro.map((paragraph) => (
              <Paragraph key={paragraph} tone="strong" canShrink>
                {paragraph}
              </Paragraph>
            ))}
          </Column>
        )}
        <Column>
          {fields.map(({ label, isSecret }, field) => (
            <TextField
              key={label}
              {...{ label, labelWidth, isSecret, onChange }}
              draft={drafts[field] ?? createDraft()}
              hasFocus={field === at}
            />
          ))}
        </Column>
        <Paragraph tone={problem ? 'bad' : warning ? 'warm' : 'faint'} rows={3 + gap} canShrink>
          {problem ?? warning ?? fields[at]?.about ?? ''}
        </Paragraph>
      </Column>
    </Screen>
  );
}
