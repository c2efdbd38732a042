/** The first step of an import: a path to type, or a list to paste. */
import { type ReactElement, useState } from 'react';
import { UserError } from '../../../errors.ts';
import { percent } from '../../../messages/en/grammar.ts';
import { completionsOf, readListFrom, readSource, type Source, typedPath } from '../../../storage/files.ts';
import { type Bindings, bindingFor, on } from '../../bindings.ts';
import { Lines } from '../../components/lines.tsx';
import { Screen } from '../../components/screen.tsx';
import { TextField } from '../../components/text-field.tsx';
import { useApp } from '../../context.ts';
import { type Draft, draftOf, editBindings, valueOf } from '../../edit-text.ts';
import { BLANK, clamp, flow, type Line, reserve, wrap } from '../../text.ts';
import { ImportPreview, type ImportTarget, PASTE } from './import-preview.tsx';

const INTRO =
  'Paste your words, type the path of a file, or drag one here. Text, CSV, Excel, Word, Quizlet, Anki and KVTML all work.';

/** The longest start that all the paths share, or the first of them if that adds nothing. */
function completed(text: string, paths: readonly string[]): string {
  const shared = paths.reduce((start, path) => {
    let length = 0;
    while (length < start.length && start[length] === path[length]) length++;
    return start.slice(0, length);
  });
  return shared.length > text.length ? shared : (paths[0] ?? text);
}

/** Reads what it is given, and goes on to the preview. Nothing is saved here. */
export function ImportScreen(target: ImportTarget): ReactElement {
  const { go } = useApp();
  const [draft, setDraft] = useState(draftOf());
  const [status, setStatus] = useState<{ readonly text: string; readonly isProblem?: boolean }>();
  const text = valueOf(draft);
  const paths = completionsOf(text);

  const read = async (open: () => Promise<Source> | Source): Promise<void> => {
    setStatus({ text: 'Reading…' });
    try {
      const source = await open();
      const reading = await readListFrom(source, { cutClues: true }, (share) =>
        setStatus({ text: `Reading… ${percent(share)}` }),
      );
      const save: ImportTarget['onSave'] = (...saved) => {
        target.onSave(...saved);
        go.back();
      };
      setStatus(undefined);
      go.push(<ImportPreview source={source} first={reading} {...target} onSave={save} />);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      setStatus({ text: error.message, isProblem: true });
    }
  };
  const readPaste = (pasted: string): Promise<void> => read(() => ({ name: PASTE, bytes: Buffer.from(pasted) }));
  const submit = (): Promise<void> => {
    const path = typedPath(text);
    const isList = /[,;]/.test(text) && !/[\\/]/.test(text) && paths.length === 0;
    return isList ? readPaste(text) : read(() => readSource(path === '-' ? './-' : path));
  };
  const change = (next: Draft): void => {
    setDraft(next);
    setStatus(undefined);
  };
  const editing = editBindings(draft, change);
  const bindings: Bindings = [
    text.trim() !== '' && on('enter', 'read', submit),
    paths.length > 0 && on('tab', 'complete', () => change(draftOf(completed(text, paths)))),
    {
      keys: ['paste'],
      run: (key) =>
        /[\r\n\t]|.{1000}/.test(key.text.trim()) ? readPaste(key.text) : bindingFor(editing, key)?.run(key),
    },
    ...editing,
  ];
  return (
    <Screen title={`Import into ${target.into}`} bindings={bindings} back="cancel">
      {({ width: room, height }) => {
        const width = Math.min(room, 72);
        const above = height > 10 ? [...wrap(INTRO, width), BLANK] : wrap('Paste words, or type a file path.', width);
        const names = paths.slice(0, 60).map((path): Line => [[path.replace(/^.*[\\/](?=.)/, ''), 'faint']]);
        const below = status ? wrap(status.text, width, status.isProblem ? 'bad' : 'accent') : flow(names, width, 3);
        const rows = Math.min(8, height - above.length - 1);
        return (
          <>
            <Lines width={width} lines={above} />
            <TextField label="File" draft={draft} width={width} />
            <Lines width={width} lines={reserve(clamp([BLANK, ...below], rows), rows)} />
          </>
        );
      }}
    </Screen>
  );
}
