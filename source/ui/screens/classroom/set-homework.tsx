/** Setting homework: a list, its title and rules, and then the file. */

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

const LIVES = range(1, 20);

/** Where the file is, and what to tell the pupils. */
function Ready({ file }: { readonly file: string }): ReactElement {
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

function Rules({ list, onBack }: { readonly list: WordList; readonly onBack: () => void }): ReactElement {
  const { store, t } = useServices();
  const [title, setTitle] = useState(suggestTitle({ ...list, title: listTitle(t, list) }));
  const [terms, setTerms] = useState(DEFAULT_ASSIGNMENT_RULES);
  const [place, setPlace] = useState<string>();
  const [dialog, setDialog] = useState<'title' | 'file'>();
  const [made, setMade] = useState<string>();
  const { save, overwritePrompt: question } = useSaveFile(t('setHomework-title'), (settled) => {
    writeAssignment(store, newAssignment(list, title, terms), settled);
    setMade(settled);
  });
  const file = assignmentPath(place ?? store.places.current, title);
  const { lives, accents, hints } = terms;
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
      onStep: (by) => setTerms({ ...terms, lives: cycleValue(LIVES, lives, by) }),
    },
    {
      label: t('setHomework-accents-label'),
      about: t('setHomework-accents-about'),
      value: t(`settings-values-${accents}`),
      onStep: (by) => setTerms({ ...terms, accents: cycleValue(ACCENT_MODES, accents, by) }),
    },
    {
      label: t('setHomework-hints'),
      value: t(`setHomework-hintLevels-${hints}-label`),
      about: t(`setHomework-hintLevels-${hints}-about`),
      onStep: (by) => setTerms({ ...terms, hints: cycleValue(HINT_LEVELS, hints, by) }),
    },
    {
      label: t('frame-file'),
      value: printable(path.basename(file)),
      about: t('setHomework-fileAbout', { file: printable(file) }),
      enterBinding: bindKey('enter', t('frame-type'), () => setDialog('file')),
    },
  ];
  const selection = useSelection(rows.length);
  const close = (): void => setDialog(undefined);

  if (made !== undefined) return <Ready file={made} />;
  if (dialog === 'title') {
    const submit = ([typed = '']: readonly string[]): void => {
      setTitle(parseTitle(typed));
      close();
    };
    const fields = [{ label: t('setHomework-name-label'), about: t('setHomework-name-about'), initialValue: title }];
    return (
      <FormScreen
        title={t('setHomework-title')}
        fields={fields}
        onSubmit={submit}
        escape={bindKey('escape', t('frame-cancel'), close)}
      />
    );
  }
  if (dialog === 'file') {
    const submit = (typed: string): void => {
      setPlace(resolveAssignmentDestination(typed));
      close();
    };
    return (
      <PathScreen
        title={t('setHomework-title')}
        intro={t('setHomework-fileIntro')}
        label={t('frame-file')}
        submitLabel={t('frame-choose')}
        onSubmit={submit}
        onClose={close}
      />
    );
  }
  return (
    question ?? (
      <OptionsScreen
        title={t('setHomework-title')}
        {...{ rows, selection }}
        escape={bindKey('escape', t('frame-back'), onBack)}
      />
    )
  );
}

/** Asks for the list first. */
export function SetHomeworkScreen(): ReactElement {
  const { store } = useServices();
  const { back } = useNavigation();
  const [list, setList] = useState<WordList>();
  const pick = (picked: WordList): void => {
    requireAssignmentEntries(requireReadable(store, picked));
    setList(picked);
  };
  return list ? <Rules list={list} onBack={() => setList(undefined)} /> : <ListPicker onPick={pick} onClose={back} />;
}
