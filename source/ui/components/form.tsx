/** A screen of text fields. */

import { type ReactElement, type ReactNode, useState } from 'react';
import { stringWidth } from '../../art/text-width.ts';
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

/** One text field of a form. */
export interface Field {
  readonly label: string;
  readonly initialValue?: string;
  /** A description, shown while the field has the focus. */
  readonly about: string;
  /** Whether the text is masked, like a password. */
  readonly isSecret?: boolean;
  /** Rejects invalid text by returning an error message or by throwing a `UserError`. */
  readonly validate?: (text: string) => string | undefined | void;
}

interface FormProps extends Pick<ScreenProps, 'title' | 'escape' | 'helpTopic'> {
  /** Content above the intro and the fields, at the screen's full width. */
  readonly above?: ReactNode;
  /** Paragraphs above the fields. */
  readonly intro?: readonly string[];
  readonly fields: readonly Field[];
  /** The footer's description of Enter in the last field. Defaults to "save". */
  readonly submitLabel?: string;
  /** Returns a warning about the current values. A warning does not prevent submitting. */
  readonly getWarning?: (values: readonly string[]) => string | undefined;
  /** Called instead of inserting the text when several lines are pasted into the first field. */
  readonly onPasteLines?: Binding['run'];
  /** If this throws a `UserError`, the form shows the message and keeps the text. */
  readonly onSubmit: (values: readonly string[]) => Promise<void> | void;
}

/** Renders a form. Enter validates the fields up to the focused one, then moves to the next field or submits. */
export function FormScreen({
  above,
  intro = [],
  fields,
  submitLabel,
  getWarning,
  onPasteLines,
  onSubmit,
  ...screenProps
}: FormProps): ReactElement {
  const t = useTranslate();
  const { gap } = useLayout();
  const [drafts, setDrafts] = useState(() => fields.map(({ initialValue }) => createDraft(initialValue)));
  const [focusIndex, setFocusIndex] = useState(0);
  const [errorMessage, setErrorMessage] = useState<string>();
  const values = drafts.map(draftText);
  const isLastField = focusIndex === fields.length - 1;

  const focusField = (index: number, message?: string): void => {
    setFocusIndex((index + fields.length) % fields.length);
    setErrorMessage(message);
    // Masked text cannot be read and corrected, so an invalid secret is cleared.
    if (message && fields[index]?.isSecret) setDrafts(drafts.with(index, createDraft()));
  };
  const handleEnter = (): Promise<void> | void => {
    let index = 0;
    try {
      for (; index <= focusIndex; index++) {
        const message = fields[index]?.validate?.(values[index] ?? '');
        if (message) return focusField(index, message);
      }
      return isLastField ? onSubmit(values) : focusField(focusIndex + 1);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      // Focus the field whose validator threw. If `onSubmit` threw, the focus stays on the last field.
      focusField(Math.min(index, focusIndex), describeProblem(t, error.problem));
    }
  };
  const handleChange = (draft: Draft): void => {
    setDrafts(drafts.with(focusIndex, draft));
    setErrorMessage(undefined);
  };
  const fieldBindings = useFieldBindings({ draft: drafts[focusIndex] ?? createDraft(), onChange: handleChange });
  const acceptsLines = onPasteLines !== undefined && focusIndex === 0;
  const handlePaste: Binding['run'] = (key) => {
    if (acceptsLines && /[\r\n]/.test(key.text.trim())) return onPasteLines(key);
    return findBinding(fieldBindings, key)?.run(key);
  };
  const bindings: Bindings = [
    bindKey('enter', isLastField ? (submitLabel ?? t('frame-save')) : t('frame-nextField'), handleEnter),
    fields.length > 1 && {
      keys: ['down', 'tab'],
      label: '↑↓',
      description: t('frame-otherField'),
      run: () => focusField(focusIndex + 1),
    },
    { keys: ['up', 'shift+tab'], run: () => focusField(focusIndex - 1) },
    { keys: ['paste'], run: handlePaste, unmarkedPasteTest: acceptsLines ? MULTILINE_PASTE_TEST : undefined },
    ...fieldBindings,
  ];

  const labelWidth = Math.max(...fields.map(({ label }) => stringWidth(label)));
  const warning = getWarning?.(values);
  const hintTone = warning ? 'warm' : 'faint';
  return (
    <Screen {...screenProps} bindings={bindings}>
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
          {fields.map(({ label, isSecret }, index) => (
            <TextField
              key={label}
              label={label}
              labelWidth={labelWidth}
              isSecret={isSecret}
              draft={drafts[index] ?? createDraft()}
              hasFocus={index === focusIndex}
              onChange={handleChange}
            />
          ))}
        </Column>
        <Paragraph tone={errorMessage ? 'bad' : hintTone} rows={3 + gap} canShrink>
          {errorMessage ?? warning ?? fields[focusIndex]?.about ?? ''}
        </Paragraph>
      </Column>
    </Screen>
  );
}
