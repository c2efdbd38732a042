/** Saves a file of the user's, and asks first where that would replace one. */
import path from 'node:path';
import { type ReactElement, useState } from 'react';
import { findFreePath, pathExists } from '../../storage/places.ts';
import { printable } from '../../words/entry.ts';
import { bindKey } from '../bindings.ts';
import { useTranslate } from '../services.ts';
import { ChoiceScreen } from './choices.tsx';

interface Saving {
  readonly save: (file: string) => Promise<void> | void;
  /** The screen to show in the meantime, while the user is asked. */
  readonly overwritePrompt?: ReactElement;
}

/** `write` gets the path that was settled on. */
export function useSaveFile(title: string, write: (file: string) => Promise<void> | void): Saving {
  const t = useTranslate();
  const [taken, setTaken] = useState<string>();
  const close = (): void => setTaken(undefined);
  const save = (file: string): Promise<void> | void => (pathExists(file) ? setTaken(file) : write(file));
  if (taken === undefined) return { save };
  const writeTo = (file: string): Promise<void> | void => {
    close();
    return write(file);
  };
  const choices = [
    { label: t('frame-keepBoth'), onSelect: () => writeTo(findFreePath(taken)) },
    { label: t('frame-replace'), onSelect: () => writeTo(taken) },
  ];
  const text = [t('frame-fileExists', { name: printable(path.basename(taken)) })];
  return {
    save,
    overwritePrompt: (
      <ChoiceScreen {...{ title, text, choices }} escape={bindKey('escape', t('frame-cancel'), close)} />
    ),
  };
}
