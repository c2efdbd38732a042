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
import { printable } from '../../../words/entry.ts';
import { on } from '../../bindings.ts';
import { FormScreen } from '../../components/form.tsx';
import { ListPicker } from '../../components/list-picker.tsx';
import { type OptionRow, OptionsScreen, range, stepped } from '../../components/options.tsx';
import { Pager, Section } from '../../components/pager.tsx';
import { PathScreen } from '../../components/path-screen.tsx';
import { useSelection } from '../../components/select.tsx';
import { Paragraph } from '../../components/text.tsx';
import { useSaving } from '../../components/use-saving.tsx';
import { useNavigation } from '../../navigation/context.ts';
import { useMessages, useServices } from '../../services.ts';

const LIVES = range(1, 20);

/** Where the file is, and what to tell the pupils. */
function Ready({ file }: { readonly file: string }): ReactElement {
  const { setHomework: text } = useMessages();
  const { back } = useNavigation();
  return (
    <Pager title={text.madeTitle} bindings={[on('enter', text.done, back)]}>
      <Section title={text.madeAt}>
        <Paragraph tone="good">{printable(file)}</Paragraph>
      </Section>
      <Section title={text.tellTitle}>
        <Paragraph>{text.tellPupils(printable(path.basename(file)))}</Paragraph>
      </Section>
      <Paragraph tone="faint">{text.afterwards}</Paragraph>
    </Pager>
  );
}

function Rules({ list, onBack }: { readonly list: WordList; readonly onBack: () => void }): ReactElement {
  const { store, messages } = useServices();
  const { setHomework: text, frame, settings, number } = messages;
  const [title, setTitle] = useState(suggestTitle({ ...list, title: messages.listTitle(list) }));
  const [terms, setTerms] = useState(DEFAULT_ASSIGNMENT_RULES);
  const [place, setPlace] = useState<string>();
  const [dialog, setDialog] = useState<'title' | 'file'>();
  const [made, setMade] = useState<string>();
  const { save, question } = useSaving(text.title, (settled) => {
    writeAssignment(store, newAssignment(list, title, terms), settled);
    setMade(settled);
  });
  const file = assignmentPath(place ?? store.places.current, title);
  const { lives, accents, hints } = terms;
  const rows: OptionRow[] = [
    {
      label: text.make,
      about: text.makeAbout(list.size(), list.language),
      enter: on('enter', frame.save, () => save(file)),
    },
    { ...text.name, value: title, enter: on('enter', frame.type, () => setDialog('title')) },
    { ...text.lives, value: number(lives), step: (by) => setTerms({ ...terms, lives: stepped(LIVES, lives, by) }) },
    {
      ...text.accents,
      value: settings.values[accents],
      step: (by) => setTerms({ ...terms, accents: stepped(ACCENT_MODES, accents, by) }),
    },
    {
      label: text.hints,
      value: text.hintLevels[hints].label,
      about: text.hintLevels[hints].about,
      step: (by) => setTerms({ ...terms, hints: stepped(HINT_LEVELS, hints, by) }),
    },
    {
      label: frame.file,
      value: printable(path.basename(file)),
      about: text.fileAbout(printable(file)),
      enter: on('enter', frame.type, () => setDialog('file')),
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
    const fields = [{ ...text.name, initial: title }];
    return (
      <FormScreen title={text.title} fields={fields} onSubmit={submit} escape={on('escape', frame.cancel, close)} />
    );
  }
  if (dialog === 'file') {
    const submit = (typed: string): void => {
      setPlace(resolveAssignmentDestination(typed));
      close();
    };
    return (
      <PathScreen
        title={text.title}
        intro={text.fileIntro}
        label={frame.file}
        action={frame.choose}
        onSubmit={submit}
        onClose={close}
      />
    );
  }
  return (
    question ?? <OptionsScreen title={text.title} {...{ rows, selection }} escape={on('escape', frame.back, onBack)} />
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
