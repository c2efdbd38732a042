/** The first step of an import: a path to type, or a list to paste. */

import { type ReactElement, useState } from 'react';
import { pastedSource, readSource, type Source } from '../../../../storage/files.ts';
import { pathExists } from '../../../../storage/places.ts';
import { completePath, resolveTypedPath } from '../../../../storage/typed-paths.ts';
import { PathScreen } from '../../../components/path-screen.tsx';
import { useLayout } from '../../../layout.ts';
import { useTranslate } from '../../../services.ts';
import type { ImportTarget } from './destination.tsx';
import { ImportPreview } from './preview.tsx';
import { openSource, type ReadSource } from './read-source.ts';

/** What was typed: a path, or a few words with commas between them. */
function typedSource(typed: string): Promise<Source> | Source {
  const isList =
    /[,;]/.test(typed) &&
    !/[\\/]/.test(typed) &&
    !pathExists(resolveTypedPath(typed)) &&
    completePath(typed).length === 0;
  return isList ? pastedSource(typed) : readSource(resolveTypedPath(typed));
}

/** Reads what it is given, and goes on to the preview. With `first`, it starts there. Nothing is saved before that. */
export function Import({ first, ...target }: ImportTarget & { readonly first?: ReadSource }): ReactElement {
  const t = useTranslate();
  const { isShort } = useLayout();
  const [read, setRead] = useState(first);
  const load = async (source: Promise<Source> | Source, showProgress: (text: string) => void): Promise<void> => {
    showProgress(t('importing-reading', { share: 0 }));
    setRead(await openSource(await source, {}, (share) => showProgress(t('importing-reading', { share }))));
  };
  return (
    <PathScreen
      title={t('importing-title')}
      intro={isShort ? t('importing-shortIntro') : t('importing-intro')}
      label={t('frame-file')}
      submitLabel={t('importing-read')}
      onSubmit={(typed, showProgress) => load(typedSource(typed), showProgress)}
      onPaste={(pasted, showProgress) => load(pastedSource(pasted), showProgress)}
      onClose={target.onClose}
      overlay={
        read && <ImportPreview first={read} {...target} onClose={first ? target.onClose : () => setRead(undefined)} />
      }
    />
  );
}
