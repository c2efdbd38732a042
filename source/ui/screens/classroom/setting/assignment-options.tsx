/** The screen on which a teacher sets an assignment's title and rules, and writes its file and page. */

import path from 'node:path';
import { type ReactElement, useState } from 'react';
import { ACCENT_MODES } from '../../../../engine/letters.ts';
import {
  assignmentPath,
  newAssignment,
  resolveAssignmentDestination,
  suggestTitle,
  writeAssignment,
} from '../../../../game/classroom/assignments.ts';
import type { WordList } from '../../../../game/lists/catalog.ts';
import { ACTIVITIES, type Activity } from '../../../../homework/activities.ts';
import { HINT_LEVELS, PICTURES } from '../../../../homework/formats.ts';
import { type AssignmentRules, DEFAULT_ASSIGNMENT_RULES, parseTitle } from '../../../../homework/rules.ts';
import { listTitle } from '../../../../messages/names.ts';
import type { Translate } from '../../../../messages/translate-type.ts';
import { type WrittenHomework, writeWithPage } from '../../../../page-export/beside-assignment.ts';
import { printable } from '../../../../words/entry.ts';
import { bindKey } from '../../../bindings.ts';
import { FormScreen } from '../../../components/form.tsx';
import { cycleValue, type OptionRow, OptionsScreen, range } from '../../../components/options.tsx';
import { PathScreen } from '../../../components/path-screen.tsx';
import { useSelection } from '../../../components/select.tsx';
import { useSaveFile } from '../../../components/use-save-file.tsx';
import { useServices } from '../../../services.ts';
import { AssignmentCreated } from './assignment-created.tsx';

const LIVES_CHOICES = range(1, 20);

interface AssignmentOptionsProps {
  readonly list: WordList;
  readonly suggestedActivity: Activity;
  readonly onBack: () => void;
}

/** Returns the rows of the rules. Lives, hints and the picture belong to hangman alone. */
function createRuleRows(t: Translate, rules: AssignmentRules, setRules: (rules: AssignmentRules) => void): OptionRow[] {
  const { activity, lives, accents, hints, picture } = rules;
  const activityRow: OptionRow = {
    label: t('setHomework-activity'),
    value: t(`setHomework-activities-${activity}-label`),
    about: t(`setHomework-activities-${activity}-about`),
    // The other activities have no row for hints, so they always get the clues.
    onStep: (step) => setRules({ ...rules, activity: cycleValue(ACTIVITIES, activity, step), hints: 'clue' }),
  };
  const accentsRow: OptionRow = {
    label: t('setHomework-accents-label'),
    about: t(activity === 'hangman' ? 'setHomework-accents-about' : 'setHomework-spellingAccents'),
    value: t(`settings-values-${accents}`),
    onStep: (step) => setRules({ ...rules, accents: cycleValue(ACCENT_MODES, accents, step) }),
  };
  if (activity !== 'hangman') return [activityRow, accentsRow];
  return [
    activityRow,
    accentsRow,
    {
      label: t('setHomework-lives-label'),
      about: t('setHomework-lives-about'),
      value: t.number(lives),
      onStep: (step) => setRules({ ...rules, lives: cycleValue(LIVES_CHOICES, lives, step) }),
    },
    {
      label: t('setHomework-hints'),
      value: t(`setHomework-hintLevels-${hints}-label`),
      about: t(`setHomework-hintLevels-${hints}-about`),
      onStep: (step) => setRules({ ...rules, hints: cycleValue(HINT_LEVELS, hints, step) }),
    },
    {
      label: t('setHomework-picture-label'),
      about: t('setHomework-picture-about'),
      value: t(`settings-values-${picture}`),
      onStep: (step) => setRules({ ...rules, picture: cycleValue(PICTURES, picture, step) }),
    },
  ];
}

/** Lets the teacher set an assignment's title, rules and path, and then writes its file and page. */
export function AssignmentOptions({ list, suggestedActivity, onBack }: AssignmentOptionsProps): ReactElement {
  const { store, t } = useServices();
  const [title, setTitle] = useState(suggestTitle({ ...list, title: listTitle(t, list) }));
  const [rules, setRules] = useState({ ...DEFAULT_ASSIGNMENT_RULES, activity: suggestedActivity });
  const [destination, setDestination] = useState<string>();
  const [dialog, setDialog] = useState<'title' | 'file'>();
  const [written, setWritten] = useState<WrittenHomework>();
  const { save, overwritePrompt } = useSaveFile(t('setHomework-title'), async (finalPath) => {
    const assignment = newAssignment(list, title, rules);
    setWritten(await writeWithPage(assignment, finalPath, () => writeAssignment(store, assignment, finalPath)));
  });
  const file = assignmentPath(destination ?? store.places.current, title);
  const isSuggested = suggestedActivity !== DEFAULT_ASSIGNMENT_RULES.activity && rules.activity === suggestedActivity;
  const makeAbout = t('setHomework-makeAbout', { words: list.size(), language: list.language });
  const rows: OptionRow[] = [
    {
      label: t('setHomework-make'),
      about: isSuggested ? `${t('setHomework-noClues')} ${makeAbout}` : makeAbout,
      enterBinding: bindKey('enter', t('frame-save'), () => save(file)),
    },
    {
      label: t('setHomework-name-label'),
      about: t('setHomework-name-about'),
      value: title,
      enterBinding: bindKey('enter', t('frame-type'), () => setDialog('title')),
    },
    ...createRuleRows(t, rules, setRules),
    {
      label: t('frame-file'),
      value: printable(path.basename(file)),
      about: t('setHomework-fileAbout', { file: printable(file) }),
      enterBinding: bindKey('enter', t('frame-type'), () => setDialog('file')),
    },
  ];
  const selection = useSelection(rows.length);
  const closeDialog = (): void => setDialog(undefined);

  if (written) return <AssignmentCreated written={written} />;
  if (dialog === 'title') {
    const submit = ([typed = '']: readonly string[]): void => {
      setTitle(parseTitle(typed));
      closeDialog();
    };
    const fields = [{ label: t('setHomework-name-label'), about: t('setHomework-name-about'), initialValue: title }];
    return (
      <FormScreen
        title={t('setHomework-title')}
        fields={fields}
        onSubmit={submit}
        escape={bindKey('escape', t('frame-cancel'), closeDialog)}
      />
    );
  }
  if (dialog === 'file') {
    const submit = (typed: string): void => {
      setDestination(resolveAssignmentDestination(typed));
      closeDialog();
    };
    return (
      <PathScreen
        title={t('setHomework-title')}
        intro={t('setHomework-fileIntro')}
        label={t('frame-file')}
        submitLabel={t('frame-choose')}
        onSubmit={submit}
        onClose={closeDialog}
      />
    );
  }
  if (overwritePrompt) return overwritePrompt;
  return (
    <OptionsScreen
      title={t('setHomework-title')}
      rows={rows}
      selection={selection}
      escape={bindKey('escape', t('frame-back'), onBack)}
    />
  );
}
