/** The first step of an import: a path to type, or a list to paste. */
import { type ReactElement, useMemo, useState } from 'react';
import { UserError } from '../../../errors.ts';
import {
  completionsOf,
  pastedSource,
  readListFrom,
  readSource,
  type Source,
  typedPath,
} from '../../../storage/files.ts';
import type { Progress } from '../../../words/read.ts';
import { type Bindings, bindingFor, on } from '../../bindings.ts';
import { Column } from '../../components/column.tsx';
import { Screen } from '../../components/screen.tsx';
import { Paragraph } from '../../components/text.tsx';
import { TextField, useFieldKeys } from '../../components/text-field.tsx';
import { type Draft, draftOf, valueOf } from '../../edit-text.ts';
import { useLayout } from '../../layout.ts';
import { useMessages } from '../../services.ts';
import { ImportPreview, type ImportTarget, type ReadSource } from './import-preview.tsx';

const MAX_PATHS_SHOWN = 60;

async function readFirst(source: Source, onProgress?: Progress): Promise<ReadSource> {
  return { source, reading: await readListFrom(source, { cutClues: true }, onProgress) };
}

/** Reads pasted text as a list, for the preview to start from. */
export function readPaste(text: string): Promise<ReadSource> {
  return readFirst(pastedSource(text));
}

/** The longest start that all the paths share, or the first of them if that adds nothing. */
function completed(text: string, paths: readonly string[]): string {
  const shared = paths.reduce((start, path) => {
    let length = 0;
    while (length < start.length && start[length] === path[length]) length++;
    return start.slice(0, length);
  });
  return shared.length > text.length ? shared : (paths[0] ?? text);
}

/** Reads what it is given, and goes on to the preview. With `first`, it starts there. Nothing is saved before that. */
export function Import({ first, ...target }: ImportTarget & { readonly first?: ReadSource }): ReactElement {
  const messages = useMessages();
  const { gap, isShort } = useLayout();
  const [read, setRead] = useState(first);
  const [draft, setDraft] = useState(draftOf());
  const [status, setStatus] = useState<{ readonly text: string; readonly tone: 'accent' | 'bad' }>();
  const typed = valueOf(draft);
  const paths = useMemo(() => completionsOf(typed), [typed]);
  const onChange = (next: Draft): void => {
    setDraft(next);
    setStatus(undefined);
  };
  const editing = useFieldKeys({ draft, onChange });
  if (read)
    return <ImportPreview first={read} {...target} onClose={first ? target.onClose : () => setRead(undefined)} />;

  const { importing: text, frame } = messages;
  const load = async (open: () => Promise<Source> | Source): Promise<void> => {
    const showProgress = (share: number): void => setStatus({ text: text.reading(share), tone: 'accent' });
    showProgress(0);
    try {
      setRead(await readFirst(await open(), showProgress));
      setStatus(undefined);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      setStatus({ text: messages.problem(error.problem), tone: 'bad' });
    }
  };
  const submit = (): Promise<void> => {
    const path = typedPath(typed);
    const isList = /[,;]/.test(typed) && !/[\\/]/.test(typed) && paths.length === 0;
    return load(() => (isList ? pastedSource(typed) : readSource(path === '-' ? './-' : path)));
  };
  const bindings: Bindings = [
    typed.trim() !== '' && on('enter', text.read, submit),
    paths.length > 0 && on('tab', text.complete, () => onChange(draftOf(completed(typed, paths)))),
    {
      keys: ['paste'],
      run: (key) =>
        /[\r\n\t]|.{1000}/.test(key.text.trim())
          ? load(() => pastedSource(key.text))
          : bindingFor(editing, key)?.run(key),
    },
    ...editing,
  ];
  const names = paths.slice(0, MAX_PATHS_SHOWN).map((path) => path.replace(/^.*[\\/](?=.)/, ''));
  return (
    <Screen
      title={text.title(messages.listTitle(target.into))}
      bindings={bindings}
      escape={on('escape', frame.cancel, target.onClose)}
    >
      <Column maxWidth={72} flexShrink={1} rowGap={gap}>
        <Paragraph>{isShort ? text.shortIntro : text.intro}</Paragraph>
        <TextField label={text.file} draft={draft} onChange={onChange} />
        <Paragraph tone={status?.tone ?? 'faint'} rows={7} canShrink>
          {status?.text ?? names.join('   ')}
        </Paragraph>
      </Column>
    </Screen>
  );
}
