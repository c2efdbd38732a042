/** The dialog in which a teacher says whose a result is. */
import { type ReactElement, useState } from 'react';
import { uniqueBy } from '../../../../engine/unique-by.ts';
import { compareSpelling } from '../../../../homework/correction.ts';
import { numberName, type Pupil } from '../../../../homework/pupils.ts';
import { countFittingNames, rollCall } from '../../../../homework/roll-call.ts';
import {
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
  /** Whether the row holds several attempts at one assignment. */
  readonly isJoined?: boolean;
  readonly onClose: () => void;
}

/**
 * Returns the pupils whose a row could be. Those with a similar name come first, then those who are missing, those whom
 * its own files name, and the others.
 */
function listCandidates(row: NamedRow, rows: readonly NamedRow[], { pupils }: SchoolClass): Candidate[] {
  const present = rows.filter(({ handIns }) => handIns.length > 0);
  const candidates: Candidate[] = [
    ...rollCall(pupils, present).missing.map((pupil) => ({ pupil })),
    ...row.handIns.filter(({ name }) => name !== row.name).map(({ name }) => ({ pupil: name })),
    ...rows.map(({ fullName, number }) => ({ pupil: fullName, number })),
  ];
  const toKey = ({ pupil, number }: Candidate): string => wordKey(numberName(pupil, number));
  const ownKey = toKey({ pupil: row.fullName, number: row.number });
  const isSimilar = ({ pupil }: Candidate): number =>
    Number([pupil, ...pupil.split(' ')].some((part) => compareSpelling(row.name, part, 'en').isClose));
  return uniqueBy(candidates, toKey)
    .filter((candidate) => toKey(candidate) !== ownKey)
    .sort((a, b) => isSimilar(b) - isSimilar(a));
}

/** Offers to join the results of one name or to keep them apart, and to link the row to another pupil. */
export function WhoDialog({
  schoolClass,
  saveClass,
  row,
  rows,
  isJoined = false,
  onClose,
}: WhoDialogProps): ReactElement {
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
    [...ownNames].some((name) => countFittingNames(name, schoolClass.pupils) > 1);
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
  const groups = isJoined ? row.handIns.map((handIn) => [handIn]) : namesakes.map(({ handIns }) => handIns);
  const choices = [
    namesakes.length > 1 && {
      label: t('classes-join'),
      about: t('classes-joinAbout'),
      onSelect: () => decide((current) => joinAttempts(current, row.fullName)),
    },
    groups.length > 1 && {
      label: t('classes-apart'),
      about: t('classes-apartAbout'),
      onSelect: () => decide((current) => keepApart(current, row.fullName, groups)),
    },
    ...listCandidates(row, rows, schoolClass).map((candidate) => {
      const pupil = numberName(candidate.pupil, candidate.number);
      return { label: pupil, about: t('classes-linkAbout', { pupil }), onSelect: () => linkTo(candidate) };
    }),
    { label: t('classes-someoneElse'), about: t('classes-pupilNameHelp'), onSelect: () => setIsTypingName(true) },
  ];
  return <ChoiceScreen title={title} choices={choices} escape={bindKey('escape', t('frame-back'), onClose)} />;
}
