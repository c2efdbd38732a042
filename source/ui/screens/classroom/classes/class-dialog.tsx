/** The dialog in which a teacher makes, changes, chooses and deletes classes. */
import { type ReactElement, useState } from 'react';
import { createClass, type SchoolClass } from '../../../../homework/school-class.ts';
import type { Translate } from '../../../../messages/translate-type.ts';
import { newId } from '../../../../storage/ids.ts';
import type { Store } from '../../../../storage/store.ts';
import { clean, isLongerThan, wordKey } from '../../../../words/entry.ts';
import { bindKey } from '../../../bindings.ts';
import { ChoiceScreen, ConfirmScreen } from '../../../components/choices.tsx';
import { FormScreen } from '../../../components/form.tsx';
import { useTranslate } from '../../../services.ts';
import { useStored } from '../../../state/hooks.ts';
import { PupilsForm } from './pupils-form.tsx';
import type { ClassState } from './use-class.ts';

const MAX_NAME_LENGTH = 30;

interface ClassDialogProps extends ClassState {
  readonly onListSaved?: () => void;
  readonly onClose: () => void;
}

/** What the dialog asks for. `target` is the class that the answer goes to. */
type Step = { readonly kind: 'menu' | 'delete' } | { readonly kind: 'pupils' | 'name'; readonly target: SchoolClass };

function readClasses(store: Store): readonly SchoolClass[] {
  return store.classes.all();
}

function describeName(t: Translate, { name }: SchoolClass): string {
  return name || t('classes-unnamed');
}

/** Offers what can be done with the current class. Without any class yet, it asks for the pupils at once. */
export function ClassDialog({
  schoolClass,
  saveClass,
  deleteClass,
  onListSaved,
  onClose,
}: ClassDialogProps): ReactElement {
  const t = useTranslate();
  const classes = useStored(readClasses);
  const others = classes.filter(({ id }) => id !== schoolClass.id);
  const isFirstList = classes.length === 0;
  const [step, setStep] = useState<Step>(isFirstList ? { kind: 'pupils', target: schoolClass } : { kind: 'menu' });
  const title = describeName(t, schoolClass);
  const escape = bindKey('escape', t('frame-back'), onClose);

  if (step.kind === 'pupils') {
    const savePupils = (pupils: readonly string[]): void => {
      saveClass((current) => ({ ...current, pupils: [...pupils] }), step.target);
      onListSaved?.();
      if (step.target.name === '') setStep({ kind: 'name', target: step.target });
      else onClose();
    };
    return <PupilsForm names={step.target.pupils} onSave={savePupils} onClose={onClose} />;
  }
  if (step.kind === 'name') {
    const validate = (typed: string): string | undefined => {
      const name = clean(typed);
      if (name === '' || isLongerThan(name, MAX_NAME_LENGTH))
        return t('classes-badName', { maxLength: MAX_NAME_LENGTH });
      return others.some((other) => wordKey(other.name) === wordKey(name)) ? t('classes-nameTaken') : undefined;
    };
    const saveName = ([typed = '']: readonly string[]): void => {
      saveClass((current) => ({ ...current, name: clean(typed) }));
      onClose();
    };
    const fields = [
      { label: t('classes-name'), about: t('classes-nameHelp'), initialValue: step.target.name, validate },
    ];
    return <FormScreen title={t('classResults-classTitle')} fields={fields} onSubmit={saveName} escape={escape} />;
  }
  if (step.kind === 'delete') {
    return (
      <ConfirmScreen
        title={title}
        text={[t('classes-deleteQuestion', { name: title })]}
        cancelLabel={t('classes-keep')}
        confirmLabel={t('classes-delete')}
        onConfirm={deleteClass}
        onClose={onClose}
      />
    );
  }
  const chooseOther = (other: SchoolClass): void => {
    saveClass((current) => current, other);
    onClose();
  };
  const isStored = others.length < classes.length;
  const choices = [
    isStored && {
      label: t(schoolClass.pupils.length > 0 ? 'classes-editPupils' : 'classes-addPupils'),
      detail: t('classes-size', { pupils: schoolClass.pupils.length }),
      about: schoolClass.pupils.join(', '),
      onSelect: () => setStep({ kind: 'pupils', target: schoolClass }),
    },
    ...others.toReversed().map((other) => ({
      label: t('classes-use', { name: describeName(t, other) }),
      detail: t('classes-size', { pupils: other.pupils.length }),
      about: other.pupils.join(', '),
      onSelect: () => chooseOther(other),
    })),
    {
      label: t('classes-new'),
      onSelect: () => setStep({ kind: 'pupils', target: createClass(newId()) }),
    },
    isStored && { label: t('classes-rename'), onSelect: () => setStep({ kind: 'name', target: schoolClass }) },
    isStored && { label: t('classes-delete'), onSelect: () => setStep({ kind: 'delete' }) },
  ];
  return <ChoiceScreen title={title} choices={choices} escape={escape} />;
}
