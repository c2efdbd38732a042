/** The dialog in which a teacher says whose a result is. */
import { type ReactElement, useState } from 'react';
import { uniqueBy } from '../../../../engine/unique-by.ts';
import { compareSpelling } from '../../../../homework/correction.ts';
import { isNameInDoubt, numberName, type Pupil } from '../../../../homework/pupils.ts';
import { countFittingNames, rollCall } from '../../../../homework/roll-call.ts';
import {
  forgetDecisions,
  hasDecisions,
  joinAttempts,
  keepApart,
  type Link,
  linkToPupil,
  type SchoolClass,
} from '../../../../homework/school-class.ts';
import { clean, wordKey } from '../../../../words/entry.ts';
import { bindKey } from '../../../bindings.ts';
import { ChoiceScreen } from '../../../components/choices.tsx';
import { FormScreen } from '../../../components/form.tsx';
import { useTranslate } from '../../../services.ts';
import { createNameValidator } from '../../players.tsx';
import type { ClassState } from './use-class.ts';

/** A row of a week's results or of the markbook. */
type NamedRow = Pick<Pupil, 'name' | 'fullName' | 'number' | 'handIns'>;
type Candidate = Pick<Link, 'pupil' | 'number'>;

interface WhoDialogProps extends ClassState {
  readonly row: NamedRow;
  readonly rows: readonly NamedRow[];
  /** The row's result in each of its weeks. */
  readonly results: readonly (Pupil | undefined)[];
  readonly onClose: () => void;
}

/** Returns whether a pupil's name, or a part of it, is spelt much like a row's. */
function isSimilar(row: NamedRow, { pupil }: Candidate): boolean {
  return [pupil, ...pupil.split(' ')].some((part) => compareSpelling(row.name, part, 'en').isClose);
}

/** Returns the pupils whose a row could be: those with a similar name, then those who are missing, and then the others. */
function listCandidates(row: NamedRow, rows: readonly NamedRow[], { pupils }: SchoolClass): Candidate[] {
  const present = rows.filter(({ handIns }) => handIns.length > 0);
  const candidates: Candidate[] = [
    ...rollCall(pupils, present).missing.map((pupil) => ({ pupil })),
    ...rows.map(({ fullName, number }) => ({ pupil: fullName, number })),
  ];
  const toKey = ({ pupil, number }: Candidate): string => wordKey(numberName(pupil, number));
  const others = uniqueBy(candidates, toKey).filter(
    (candidate) => toKey(candidate) !== toKey({ pupil: row.fullName, number: row.number }),
  );
  const similar = others.filter((candidate) => isSimilar(row, candidate));
  return [...new Set([...similar, ...others])];
}

/** Offers to join the results of one name or to keep them apart, to link the row to another pupil, and to undo that. */
export function WhoDialog({ schoolClass, saveClass, row, rows, results, onClose }: WhoDialogProps): ReactElement {
  const t = useTranslate();
  const [isTypingName, setIsTypingName] = useState(false);
  const title = t('classes-whoTitle', { name: row.name });
  const namesakes = rows.filter(({ fullName, handIns }) => fullName === row.fullName && handIns.length > 0);
  const decide = (change: (current: SchoolClass) => SchoolClass): void => {
    saveClass(change);
    onClose();
  };
  // If the same name could be another pupil's too, the link is for this player only.
  const ownNames = new Set(row.handIns.map(({ name }) => wordKey(name)));
  const isNameShared =
    row.number !== undefined ||
    rows.some((other) => other !== row && other.handIns.some(({ name }) => ownNames.has(wordKey(name)))) ||
    [...ownNames].some((name) => countFittingNames(name, schoolClass.pupils) > 0);
  const linkTo = (candidate: Candidate): void =>
    decide((current) => linkToPupil(current, row.handIns, candidate, isNameShared));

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
  const joinedResult = results.find((pupil) => pupil && pupil.handIns.length > 1);
  const groups = joinedResult?.handIns.map((handIn) => [handIn]) ?? namesakes.map(({ handIns }) => handIns);
  const canJoin = namesakes.length > 1 || results.some((pupil) => pupil?.warnings.includes('newComputer'));
  const candidates = listCandidates(row, rows, schoolClass);
  // Enter alone must not give away the results of a pupil whose name is in order.
  const isInOrder =
    schoolClass.pupils.includes(row.fullName) || !candidates.some((candidate) => isSimilar(row, candidate));
  const needsDecision = results.some((pupil) => pupil && isNameInDoubt(pupil)) || !isInOrder;
  const choices = [
    !needsDecision && {
      label: t('classes-leave'),
      about: t('classes-leaveAbout', { pupil: row.name }),
      onSelect: onClose,
    },
    canJoin && {
      label: t('classes-join'),
      about: t('classes-joinAbout'),
      onSelect: () =>
        decide((current) =>
          joinAttempts(
            current,
            row.fullName,
            namesakes.flatMap(({ handIns }) => handIns),
          ),
        ),
    },
    groups.length > 1 && {
      label: t('classes-apart'),
      about: t('classes-apartAbout'),
      onSelect: () => decide((current) => keepApart(current, row.fullName, groups)),
    },
    hasDecisions(schoolClass, row.fullName, row.handIns) && {
      label: t('classes-forget'),
      about: t('classes-forgetAbout'),
      onSelect: () => decide((current) => forgetDecisions(current, row.fullName, row.handIns)),
    },
    ...candidates.map((candidate) => {
      const pupil = numberName(candidate.pupil, candidate.number);
      return {
        label: pupil,
        about: t('classes-linkAbout', { name: row.name, pupil }),
        onSelect: () => linkTo(candidate),
      };
    }),
    { label: t('classes-someoneElse'), about: t('classes-pupilNameHelp'), onSelect: () => setIsTypingName(true) },
  ];
  return <ChoiceScreen title={title} choices={choices} escape={bindKey('escape', t('frame-back'), onClose)} />;
}
