/** A screen that asks for a path, and completes it. */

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

/** It may take long, and say how far it has got. A `UserError` is shown in place, with the text kept. */
type Work = (text: string, showProgress: (text: string) => void) => Promise<void> | void;

interface PathScreenProps {
  readonly title: string;
  readonly intro: string;
  readonly label: string;
  readonly initialValue?: string;
  /** What Enter does. */
  readonly submitLabel: string;
  readonly onSubmit: Work;
  /** Takes a paste that can be no path, such as one of several lines. */
  readonly onPaste?: Work;
  readonly onClose: () => void;
  /** Whether another screen stands in its place for now. It keeps what was typed. */
  readonly overlay?: ReactElement;
}

const MAX_PATHS_SHOWN = 60;

/** The longest start that all the paths share, or the first of them if that adds nothing. */
function completed(text: string, paths: readonly string[]): string {
  const shared = paths.reduce((start, path) => {
    let length = 0;
    while (length < start.length && start[length] === path[length]) length++;
    return start.slice(0, length);
  });
  return shared.length > text.length ? shared : (paths[0] ?? text);
}

/** One field, above the names that it could go on to. */
export function PathScreen({
  title,
  intro,
  label,
  submitLabel: action,
  onSubmit,
  onPaste,
  onClose,
  ...props
}: PathScreenProps): ReactElement {
  const t = useTranslate();
  const { gap } = useLayout();
  const [draft, setDraft] = useState(createDraft(props.initialValue));
  const [status, setStatus] = useState<{ readonly text: string; readonly tone: 'accent' | 'bad' }>();
  const typed = draftText(draft);
  const paths = useMemo(() => completePath(typed), [typed]);
  const onChange = (next: Draft): void => {
    setDraft(next);
    setStatus(undefined);
  };
  const editing = useFieldBindings({ draft, onChange });
  if (props.overlay) return props.overlay;

  const run = async (work: Work, text: string): Promise<void> => {
    try {
      await work(text, (progress) => setStatus({ text: progress, tone: 'accent' }));
      setStatus(undefined);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      setStatus({ text: describeProblem(t, error.problem), tone: 'bad' });
    }
  };
  const paste: Binding['run'] = (key) => {
    // Of a paste that came a character at a time, the start is in the field by now.
    const text = /^[\n\t]/.test(key.text) ? typed + key.text : key.text;
    return onPaste && /[\r\n\t]|.{1000}/.test(text.trim()) ? run(onPaste, text) : findBinding(editing, key)?.run(key);
  };
  const isPaste = (keys: string): boolean => {
    const [first = ''] = (typed + keys).split(/[\n\t]/, 1);
    return (
      keys.length > 1000 ||
      (countLines(typed + keys) > 1 && !/[\\/]/.test(typed) && !pathExists(resolveTypedPath(first)))
    );
  };
  const bindings: Bindings = [
    typed.trim() !== '' && bindKey('enter', action, () => run(onSubmit, typed)),
    paths.length > 0 && bindKey('tab', t('frame-complete'), () => onChange(createDraft(completed(typed, paths)))),
    { keys: ['paste'], run: paste, unmarkedPasteTest: onPaste && { isPaste, waitsAfterLineEnd: true } },
    ...editing,
  ];
  const names = paths.slice(0, MAX_PATHS_SHOWN).map((path) => path.replace(/^.*[\\/](?=.)/, ''));
  return (
    <Screen title={title} bindings={bindings} escape={bindKey('escape', t('frame-cancel'), onClose)}>
      <Column maxWidth={72} flexShrink={1} rowGap={gap}>
        <Paragraph>{intro}</Paragraph>
        <TextField label={label} draft={draft} onChange={onChange} />
        <Paragraph tone={status?.tone ?? 'faint'} rows={7} canShrink>
          {status?.text ?? names.join('   ')}
        </Paragraph>
      </Column>
    </Screen>
  );
}
