/** The first step of an import, in which the player types a path or pastes a list. */

import { type ReactElement, useState } from 'react';
import { pastedSource, readSource, type Source } from '../../../../storage/files.ts';
import { pathExists } from '../../../../storage/places.ts';
import { completePath, resolveTypedPath } from '../../../../storage/typed-paths.ts';
import { PathScreen } from '../../../components/path-screen.tsx';
import { useLayout } from '../../../layout.ts';
import { useTranslate } from '../../../services.ts';
import type { ImportStepProps } from './destination.tsx';
import { type LoadedSource, loadSource } from './load-source.ts';
import { ImportPreview } from './preview.tsx';

interface ImportDialogProps extends ImportStepProps {
  /** Text that was pasted before the dialog opened. With it, the dialog starts at the preview. */
  readonly initialSource?: LoadedSource;
}

/** Reads the file at a typed path. Text with commas or semicolons that cannot be a path is taken as the list itself. */
function readTypedSource(typed: string): Promise<Source> | Source {
  const isWordList =
    /[,;]/.test(typed) &&
    !/[\\/]/.test(typed) &&
    !pathExists(resolveTypedPath(typed)) &&
    completePath(typed).length === 0;
  return isWordList ? pastedSource(typed) : readSource(resolveTypedPath(typed));
}

/** Loads a file or pasted text, and then shows its preview. Nothing is saved in this step. */
export function ImportDialog({ initialSource, targetList, onSaved, onClose }: ImportDialogProps): ReactElement {
  const t = useTranslate();
  const { isShort } = useLayout();
  const [loaded, setLoaded] = useState(initialSource);
  const load = async (source: Promise<Source> | Source, showProgress: (text: string) => void): Promise<void> => {
    const onProgress = (share: number): void => showProgress(t('importing-reading', { share }));
    onProgress(0);
    setLoaded(await loadSource(await source, { language: targetList.language }, onProgress));
  };
  const closePreview = initialSource ? onClose : () => setLoaded(undefined);
  const preview = loaded && (
    <ImportPreview initialSource={loaded} targetList={targetList} onSaved={onSaved} onClose={closePreview} />
  );
  return (
    <PathScreen
      title={t('importing-title')}
      intro={t(isShort ? 'importing-shortIntro' : 'importing-intro')}
      label={t('frame-file')}
      submitLabel={t('importing-read')}
      onSubmit={(typed, showProgress) => load(readTypedSource(typed), showProgress)}
      onPaste={(pasted, showProgress) => load(pastedSource(pasted), showProgress)}
      onClose={onClose}
      overlay={preview}
    />
  );
}
