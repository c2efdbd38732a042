/** Asks for the names of a class. */

import type { ReactElement } from 'react';
import { parseTypedNames, readClassList } from '../../../game/classroom/class-list.ts';
import { pastedSource, readSource } from '../../../storage/files.ts';
import { pathExists } from '../../../storage/places.ts';
import { resolveTypedPath } from '../../../storage/typed-paths.ts';
import { PathScreen } from '../../components/path-screen.tsx';
import { useTranslate } from '../../services.ts';

interface ClassFormProps {
  readonly names: readonly string[];
  readonly onSave: (names: readonly string[]) => void;
  readonly onClose: () => void;
}

/** Takes typed names, a pasted list or a file. */
export function ClassForm({ names, onSave, onClose }: ClassFormProps): ReactElement {
  const t = useTranslate();
  const submit = async (typed: string): Promise<void> => {
    const file = resolveTypedPath(typed);
    const isFile = !/[,;]/.test(typed) && /[\\/]|\.\w{3,4}$/.test(typed);
    onSave(isFile || pathExists(file) ? await readClassList(await readSource(file)) : parseTypedNames(typed));
  };
  return (
    <PathScreen
      title={t('classResults-classTitle')}
      intro={t('classResults-classIntro')}
      label={t('classResults-names')}
      initialValue={names.join(', ')}
      submitLabel={t('frame-save')}
      onSubmit={submit}
      onPaste={async (pasted) => onSave(await readClassList(pastedSource(pasted)))}
      onClose={onClose}
    />
  );
}
