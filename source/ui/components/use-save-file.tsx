/** A hook that saves a file for the user, and asks before overwriting an existing one. */
import path from 'node:path';
import { type ReactElement, useState } from 'react';
import { findFreePath, pathExists } from '../../storage/places.ts';
import { printable } from '../../words/entry.ts';
import { bindKey } from '../bindings.ts';
import { useTranslate } from '../services.ts';
import { ChoiceScreen } from './choices.tsx';

interface SaveFile {
  readonly save: (file: string) => Promise<void> | void;
  /** The screen to render instead of the caller's own while the user is asked about an existing file. */
  readonly overwritePrompt?: ReactElement;
}

/**
 * Returns `save`, which calls `write` with the final path. If the file exists, the user first chooses between replacing
 * it and saving under a new name.
 */
export function useSaveFile(title: string, write: (file: string) => Promise<void> | void): SaveFile {
  const t = useTranslate();
  const [existingFile, setExistingFile] = useState<string>();
  const closePrompt = (): void => setExistingFile(undefined);
  const save = (file: string): Promise<void> | void => (pathExists(file) ? setExistingFile(file) : write(file));
  if (existingFile === undefined) return { save };
  const closeAndWrite = (file: string): Promise<void> | void => {
    closePrompt();
    return write(file);
  };
  const choices = [
    { label: t('frame-keepBoth'), onSelect: () => closeAndWrite(findFreePath(existingFile)) },
    { label: t('frame-replace'), onSelect: () => closeAndWrite(existingFile) },
  ];
  const text = [t('frame-fileExists', { name: printable(path.basename(existingFile)) })];
  return {
    save,
    overwritePrompt: (
      <ChoiceScreen
        title={title}
        text={text}
        choices={choices}
        escape={bindKey('escape', t('frame-cancel'), closePrompt)}
      />
    ),
  };
}
