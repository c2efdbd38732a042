/** The dialog in which a teacher says whose a result is. */
import { type ReactElement, useState } from 'react';
import { type Candidate, type NamedRow, posePupilQuestion } from '../../../../homework/pupil-question.ts';
import { numberName, type Pupil } from '../../../../homework/pupils.ts';
import {
  forgetDecisions,
  hasDecisions,
  joinAttempts,
  keepApart,
  linkToPupil,
  type SchoolClass,
} from '../../../../homework/school-class.ts';
import { clean } from '../../../../words/entry.ts';
import { bindKey } from '../../../bindings.ts';
import { ChoiceScreen } from '../../../components/choices.tsx';
import { FormScreen } from '../../../components/form.tsx';
import { useTranslate } from '../../../services.ts';
import { createNameValidator } from '../../players.tsx';
import type { ClassState } from './use-class.ts';

interface WhoDialogProps extends ClassState {
  readonly row: NamedRow;
  readonly rows: readonly NamedRow[];
  /** The row's result in each of its weeks. */
  readonly results: readonly (Pupil | undefined)[];
  readonly onClose: () => void;
}

/** Offers to join the results of one name or to keep them apart, to link the row to another pupil, and to undo that. */
export function WhoDialog({ schoolClass, saveClass, row, rows, results, onClose }: WhoDialogProps): ReactElement {
  const t = useTranslate();
  const [isTypingName, setIsTypingName] = useState(false);
  const title = t('classes-whoTitle', { name: row.name });
  const question = posePupilQuestion(
    schoolClass,
    row,
    rows,
    results.filter((pupil) => pupil !== undefined),
  );
  const { handIns, isAboutGuess, toJoin, toKeepApart } = question;
  const decide = (change: (current: SchoolClass) => SchoolClass): void => {
    saveClass(change);
    onClose();
  };
  const linkTo = (candidate: Candidate): void =>
    decide((current) => linkToPupil(current, handIns, candidate, question.isNameShared));

  if (isTypingName) {
    return (
      <FormScreen
        title={title}
        fields={[
          { label: t('classes-pupilName'), about: t('classes-pupilNameHelp'), validate: createNameValidator(t) },
        ]}
        onSubmit={([typed = '']) => linkTo({ pupil: clean(typed) })}
        escape={bindKey('escape', t('frame-back'), () => setIsTypingName(false))}
      />
    );
  }
  const links = question.candidates.map((candidate) => {
    const pupil = numberName(candidate.pupil, candidate.number);
    const about = t(isAboutGuess ? 'classes-guessAbout' : 'classes-linkAbout', { name: row.name, pupil });
    return { label: pupil, about, onSelect: () => linkTo(candidate) };
  });
  const choices = [
    // Enter alone must not give away the results of a pupil whose name is in order.
    question.isInOrder && {
      label: t('classes-leave'),
      about: t('classes-leaveAbout', { pupil: row.name }),
      onSelect: onClose,
    },
    ...(isAboutGuess ? links : []),
    toJoin.length > 0 && {
      label: t('classes-join'),
      about: t('classes-joinAbout'),
      onSelect: () => decide((current) => joinAttempts(current, row.fullName, toJoin)),
    },
    toKeepApart.length > 1 && {
      label: t('classes-apart'),
      about: t('classes-apartAbout'),
      onSelect: () => decide((current) => keepApart(current, row.fullName, toKeepApart)),
    },
    hasDecisions(schoolClass, row.fullName, row.handIns) && {
      label: t('classes-forget'),
      about: t('classes-forgetAbout'),
      onSelect: () => decide((current) => forgetDecisions(current, row.fullName, row.handIns)),
    },
    ...(isAboutGuess ? [] : links),
    { label: t('classes-someoneElse'), about: t('classes-pupilNameHelp'), onSelect: () => setIsTypingName(true) },
  ];
  return <ChoiceScreen title={title} choices={choices} escape={bindKey('escape', t('frame-back'), onClose)} />;
}
