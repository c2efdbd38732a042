/** The teacher's screens for creating an assignment: choose a list, set its title and rules, and write its file. */

import path from 'node:path';
import { type ReactElement, useState } from 'react';
import { ACCENT_MODES } from '../../../engine/letters.ts';
import {
  assignmentPath,
  newAssignment,
  requireAssignmentEntries,
  resolveAssignmentDestination,
  suggestTitle,
  writeAssignment,
} from '../../../game/classroom/assignments.ts';
import { requireReadable, type WordList } from '../../../game/lists/catalog.ts';
import { HINT_LEVELS } from '../../../homework/formats.ts';
import { DEFAULT_ASSIGNMENT_RULES, parseTitle } from '../../../homework/rules.ts';
import { listTitle } from '../../../messages/names.ts';
import { printable } from '../../../words/entry.ts';
import { bindKey } from '../../bindings.ts';
import { FormScreen } from '../../components/form.tsx';
import { ListPicker } from '../../components/list-picker.tsx';
import { cycleValue, type OptionRow, OptionsScreen, range } from '../../components/options.tsx';
import { Pager, Section } from '../../components/pager.tsx';
import { PathScreen } from '../../components/path-screen.tsx';
import { useSelection } from '../../components/select.tsx';
import { Paragraph } from '../../components/text.tsx';
import { useSaveFile } from '../../components/use-save-file.tsx';
import { useNavigation } from '../../navigation/context.ts';
import { useServices, useTranslate } from '../../services.ts';

const LIVES_CHOICES = range(1, 20);

/** Shows the path of the new file, and the instructions for the pupils. */
function AssignmentCreated({ file }: { readonly file: string }): ReactElement {
  const t = useTranslate();
  const { back } = useNavigation();
  return (
    <Pager title={t('setHomework-madeTitle')} bindings={[bindKey('enter', t('setHomework-done'), back)]}>
      <Section title={t('setHomework-madeAt')}>
        <Paragraph tone="good">{printable(file)}</Paragraph>
      </Section>
      <Section title={t('setHomework-tellTitle')}>
        <Paragraph>{t('setHomework-tellPupils', { name: printable(path.basename(file)) })}</Paragraph>
      </Section>
      <Paragraph tone="faint">{t('setHomework-afterwards')}</Paragraph>
    </Pager>
  );
}

interface AssignmentOptionsProps {
  readonly list: WordList;
  readonly onBack: () => void;
}

/** Lets the teacher set an assignment's title, rules and path, and then writes its file. */
function AssignmentOptions({ list, onBack }: AssignmentOptionsProps): ReactElement {
  const { store, t } = useServices();
  const [title, setTitle] = useState(suggestTitle({ ...list, title: listTitle(t, list) }));
  const [rules, setRules] = useState(DEFAULT_ASSIGNMENT_RULES);
  const [destination, setDestination] = useState<string>();
  const [dialog, setDialog] = useState<'title' | 'file'>();
  const [createdFile, setCreatedFile] = useState<string>();
  const { save, overwritePrompt } = useSaveFile(t('setHomework-title'), (finalPath) => {
    writeAssignment(store, newAssignment(list, title, rules), finalPath);
    setCreatedFile(finalPath);
  });
  const file = assignmentPath(destination ?? store.places.current, title);
  const { lives, accents, hints } = rules;
  const rows: OptionRow[] = [
    {
      label: t('setHomework-make'),
      about: t('setHomework-makeAbout', { words: list.size(), language: list.language }),
      enterBinding: bindKey('enter', t('frame-save'), () => save(file)),
    },
    {
      label: t('setHomework-name-label'),
      about: t('setHomework-name-about'),
      value: title,
      enterBinding: bindKey('enter', t('frame-type'), () => setDialog('title')),
    },
    {
      label: t('setHomework-lives-label'),
      about: t('setHomework-lives-about'),
      value: t.number(lives),
      onStep: (step) => setRules({ ...rules, lives: cycleValue(LIVES_CHOICES, lives, step) }),
    },
    {
      label: t('setHomework-accents-label'),
      about: t('setHomework-accents-about'),
      value: t(`settings-values-${accents}`),
      onStep: (step) => setRules({ ...rules, accents: cycleValue(ACCENT_MODES, accents, step) }),
    },
    {
      label: t('setHomework-hints'),
      value: t(`setHomework-hintLevels-${hints}-label`),
      about: t(`setHomework-hintLevels-${hints}-about`),
      onStep: (step) => setRules({ ...rules, hints: cycleValue(HINT_LEVELS, hints, step) }),
    },
    {
      label: t('frame-file'),
      value: printable(path.basename(file)),
      about: t('setHomework-fileAbout', { file: printable(file) }),
      enterBinding: bindKey('enter', t('frame-type'), () => setDialog('file')),
    },
  ];
  const selection = useSelection(rows.length);
  const closeDialog = (): void => setDialog(undefined);

  if (createdFile !== undefined) return <AssignmentCreated file={createdFile} />;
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

/** Asks for a list, and then shows the assignment's options. A list that cannot be homework is refused at once. */
export function SetHomeworkScreen(): ReactElement {
  const { store } = useServices();
  const { back } = useNavigation();
  const [list, setList] = useState<WordList>();
  const pickList = (picked: WordList): void => {
    requireAssignmentEntries(requireReadable(store, picked));
    setList(picked);
  };
  return list ? (
    <AssignmentOptions list={list} onBack={() => setList(undefined)} />
  ) : (
    <ListPicker onPick={pickList} onClose={back} />
  );
}
