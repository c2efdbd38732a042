/** The first step of an import: a path to type, or a list to paste. */
import { type ReactElement, useState } from 'react';
import {
  completionsOf,
  pastedSource,
  readListFrom,
  readSource,
  type Source,
  typedPath,
} from '../../../storage/files.ts';
import type { Progress } from '../../../words/read.ts';
import { PathScreen } from '../../components/path-screen.tsx';
import { useLayout } from '../../layout.ts';
import { useMessages } from '../../services.ts';
import { ImportPreview, type ImportTarget, type ReadSource } from './import-preview.tsx';

async function readFirst(source: Source, onProgress?: Progress): Promise<ReadSource> {
  return { source, reading: await readListFrom(source, { cutClues: true }, onProgress) };
}

/** Reads pasted text as a list, for the preview to start from. */
export function readPaste(text: string): Promise<ReadSource> {
  return readFirst(pastedSource(text));
}

/** What was typed: a path, or a few words with commas between them. */
function typedSource(typed: string): Promise<Source> | Source {
  const isList = /[,;]/.test(typed) && !/[\\/]/.test(typed) && completionsOf(typed).length === 0;
  return isList ? pastedSource(typed) : readSource(typedPath(typed));
}

/** Reads what it is given, and goes on to the preview. With `first`, it starts there. Nothing is saved before that. */
export function Import({ first, ...target }: ImportTarget & { readonly first?: ReadSource }): ReactElement {
  const { importing: text, frame, listTitle } = useMessages();
  const { isShort } = useLayout();
  const [read, setRead] = useState(first);
  const load = async (source: Promise<Source> | Source, showProgress: (text: string) => void): Promise<void> => {
    showProgress(text.reading(0));
    setRead(await readFirst(await source, (share) => showProgress(text.reading(share))));
  };
  return (
    <PathScreen
      title={text.title(listTitle(target.into))}
      intro={isShort ? text.shortIntro : text.intro}
      label={frame.file}
      action={text.read}
      onSubmit={(typed, showProgress) => load(typedSource(typed), showProgress)}
      onPaste={(pasted, showProgress) => load(pastedSource(pasted), showProgress)}
      onClose={target.onClose}
      cover={
        read && <ImportPreview first={read} {...target} onClose={first ? target.onClose : () => setRead(undefined)} />
      }
    />
  );
}
