/** A screen that asks for a file path, with Tab completion. */

import { type ReactElement, useMemo, useState } from 'react';
import { UserError } from '../../errors.ts';
import { describeProblem } from '../../messages/problem-text.ts';
import { pathExists } from '../../storage/places.ts';
import { completePath, resolveTypedPath } from '../../storage/typed-paths.ts';
import { type Binding, type Bindings, bindKey, countLines, findBinding } from '../bindings.ts';
import { createDraft, type Draft, draftText } from '../edit-text.ts';
import { useLayout } from '../layout.ts';
import { useTranslate } from '../services.ts';
import { Column } from './column.tsx';
import { Screen } from './screen.tsx';
import { Paragraph } from './text.tsx';
import { TextField, useFieldBindings } from './text-field.tsx';

/**
 * Handles the entered text. A slow handler can report its progress. If it throws a `UserError`, the screen shows the
 * message and keeps the text.
 */
type TextHandler = (text: string, showProgress: (text: string) => void) => Promise<void> | void;

interface PathScreenProps {
  readonly title: string;
  readonly intro: string;
  readonly label: string;
  readonly initialValue?: string;
  /** The footer's description of Enter. */
  readonly submitLabel: string;
  readonly onSubmit: TextHandler;
  /** Called instead of inserting the text when a paste cannot be a path, for example because it has several lines. */
  readonly onPaste?: TextHandler;
  /** Returns whether text is for `onPaste` although it could be a path. */
  readonly isWholePaste?: (text: string) => boolean;
  readonly onClose: () => void;
  /** A screen to render instead of this one for now. The typed text is kept. */
  readonly overlay?: ReactElement;
}

const MAX_PATHS_SHOWN = 60;
/** The length from which pasted text is no longer treated as a path. */
const MAX_PATH_LENGTH = 1000;

/** Matches text that has a line break or a tab, or that is too long for a path. */
const NOT_A_PATH = new RegExp(`[\\r\\n\\t]|.{${MAX_PATH_LENGTH}}`);

/** Returns the longest common prefix of the paths, or the first path if that prefix adds nothing to `text`. */
function applyCompletion(text: string, completions: readonly string[]): string {
  const commonPrefix = completions.reduce((prefix, path) => {
    let length = 0;
    while (length < prefix.length && prefix[length] === path[length]) length++;
    return prefix.slice(0, length);
  });
  return commonPrefix.length > text.length ? commonPrefix : (completions[0] ?? text);
}

/** Renders the path field, with the possible completions below it. */
export function PathScreen({
  title,
  intro,
  label,
  submitLabel,
  onSubmit,
  onPaste,
  isWholePaste,
  onClose,
  initialValue,
  overlay,
}: PathScreenProps): ReactElement {
  const t = useTranslate();
  const { gap } = useLayout();
  const [draft, setDraft] = useState(createDraft(initialValue));
  const [status, setStatus] = useState<{ readonly text: string; readonly tone: 'accent' | 'bad' }>();
  const typed = draftText(draft);
  const completions = useMemo(() => completePath(typed), [typed]);
  const handleChange = (next: Draft): void => {
    setDraft(next);
    setStatus(undefined);
  };
  const fieldBindings = useFieldBindings({ draft, onChange: handleChange });
  if (overlay) return overlay;

  const runHandler = async (handler: TextHandler, text: string): Promise<void> => {
    try {
      await handler(text, (progress) => setStatus({ text: progress, tone: 'accent' }));
      setStatus(undefined);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      setStatus({ text: describeProblem(t, error.problem), tone: 'bad' });
    }
  };
  const handlePaste: Binding['run'] = (key) => {
    // If an unmarked paste arrived one character at a time, its beginning is already in the field.
    const text = /^[\n\t]/.test(key.text) ? typed + key.text : key.text;
    if (onPaste && (NOT_A_PATH.test(text.trim()) || isWholePaste?.(text))) return runHandler(onPaste, text);
    return findBinding(fieldBindings, key)?.run(key);
  };
  // A burst of keys is a paste if it is very long, or if it has several lines and does not start like a path.
  const isPaste = (keys: string): boolean => {
    if (keys.length > MAX_PATH_LENGTH || isWholePaste?.(keys)) return true;
    const [firstItem = ''] = (typed + keys).split(/[\n\t]/, 1);
    return countLines(typed + keys) > 1 && !/[\\/]/.test(typed) && !pathExists(resolveTypedPath(firstItem));
  };
  const bindings: Bindings = [
    typed.trim() !== '' && bindKey('enter', submitLabel, () => runHandler(onSubmit, typed)),
    completions.length > 0 &&
      bindKey('tab', t('frame-complete'), () => handleChange(createDraft(applyCompletion(typed, completions)))),
    { keys: ['paste'], run: handlePaste, unmarkedPasteTest: onPaste && { isPaste, waitsAfterLineEnd: true } },
    ...fieldBindings,
  ];
  const fileNames = completions.slice(0, MAX_PATHS_SHOWN).map((path) => path.replace(/^.*[\\/](?=.)/, ''));
  return (
    <Screen title={title} bindings={bindings} escape={bindKey('escape', t('frame-cancel'), onClose)}>
      <Column maxWidth={72} flexShrink={1} rowGap={gap}>
        <Paragraph>{intro}</Paragraph>
        <TextField label={label} draft={draft} onChange={handleChange} />
        <Paragraph tone={status?.tone ?? 'faint'} rows={7} canShrink>
          {status?.text ?? fileNames.join('   ')}
        </Paragraph>
      </Column>
    </Screen>
  );
}
