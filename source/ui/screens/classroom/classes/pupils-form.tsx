/** The form for the names of a class's pupils. */

import type { ReactElement } from 'react';
import { parseTypedNames, readClassList } from '../../../../game/classroom/class-list.ts';
import { pastedSource, readSource } from '../../../../storage/files.ts';
import { pathExists } from '../../../../storage/places.ts';
import { resolveTypedPath } from '../../../../storage/typed-paths.ts';
import { PathScreen } from '../../../components/path-screen.tsx';
import { useServices } from '../../../services.ts';

interface PupilsFormProps {
  readonly names: readonly string[];
  readonly onSave: (names: readonly string[]) => void;
  readonly onClose: () => void;
}

/** Accepts typed names, a pasted list, or the path of a file with the names. */
export function PupilsForm({ names, onSave, onClose }: PupilsFormProps): ReactElement {
  const { t, store } = useServices();
  const submit = async (typed: string): Promise<void> => {
    const file = resolveTypedPath(typed);
    // Text that looks like a path is read even if no such file exists, so that a typo gives an error and not a pupil.
    const looksLikePath = !/[,;]/.test(typed) && /[\\/]|\.\w{3,4}$/.test(typed);
    if (looksLikePath || pathExists(file)) onSave(await readClassList(store, await readSource(file)));
    else onSave(parseTypedNames(typed));
  };
  return (
    <PathScreen
      title={t('classResults-classTitle')}
      intro={t('classResults-classIntro')}
      label={t('classResults-names')}
      initialValue={names.join(', ')}
      submitLabel={t('frame-save')}
      onSubmit={submit}
      onPaste={async (pasted) => onSave(await readClassList(store, pastedSource(pasted)))}
      onClose={onClose}
    />
  );
}
