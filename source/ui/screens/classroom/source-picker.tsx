/** The screen on which a teacher chooses the folder, zip or responses file with the pupils' results. */
import path from 'node:path';
import { type ReactElement, useState } from 'react';
import { UserError } from '../../../errors.ts';
import { openSource, type ResultsSource, resolveTypedSource } from '../../../game/classroom/collecting.ts';
import { type FoundSource, findSourcesOfResults } from '../../../game/classroom/found-sources.ts';
import { chooseSourceForCodes } from '../../../game/classroom/pasted-codes.ts';
import { hasCode } from '../../../homework/code.ts';
import { describeOrigin } from '../../../messages/origin-text.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import type { HomeworkFault } from '../../../problems.ts';
import { printable } from '../../../words/entry.ts';
import { ChoiceScreen } from '../../components/choices.tsx';
import { PathScreen } from '../../components/path-screen.tsx';
import { useNavigation } from '../../navigation/context.ts';
import { useServices } from '../../services.ts';
import { usePasteCodes } from './use-paste-codes.tsx';

interface SourcePickerProps {
  readonly title: string;
  /** If set, only sources with results of this assignment are offered or accepted. */
  readonly assignmentId?: string;
  readonly onOpen: (source: ResultsSource) => void;
}

/** The faults of files that are no attempt to hand in a result. */
const UNRELATED_FAULTS: readonly HomeworkFault['code'][] = ['notHomework', 'isAssignment', 'tooLarge'];

/** Throws unless a source has a wanted result. If it has one that cannot be read instead, the error names that. */
function requireResult(t: Translate, source: ResultsSource, assignmentId?: string): void {
  const { files } = source;
  if (files.some(({ content }) => content && (assignmentId ?? content.assignment) === content.assignment)) return;
  const unreadable = files.find(({ fault }) => fault && !UNRELATED_FAULTS.includes(fault.code));
  if (unreadable?.fault)
    throw new UserError({ code: 'badHomework', path: describeOrigin(t, unreadable), fault: unreadable.fault });
  if (source.path !== source.folder && !files.some(({ content }) => content))
    throw new UserError({ code: 'noResultsInFile', path: source.path });
  throw new UserError({ code: assignmentId ? 'noResultsOfHomework' : 'noResults', path: source.path });
}

function describeSize(t: Translate, { isFolder, fileCount, listResults }: FoundSource): string | undefined {
  if (fileCount === 0) return undefined;
  return isFolder
    ? t('classResults-files', { files: fileCount })
    : t('classResults-results', { results: listResults().length });
}

/** Lists the sources in which results were found. It accepts pasted codes, and any path, which is then remembered. */
export function SourcePicker({ title, assignmentId, onOpen }: SourcePickerProps): ReactElement {
  const { store, t } = useServices();
  const { back } = useNavigation();
  const [found, setFound] = useState(() => findSourcesOfResults(store, assignmentId));
  const [isTypingPath, setIsTypingPath] = useState(found.length === 0);
  const open = async (sourcePath: string): Promise<void> => {
    const source = await openSource(store, sourcePath);
    requireResult(t, source, assignmentId);
    onOpen(source);
  };
  const paste = usePasteCodes({
    chooseSource: (results) => chooseSourceForCodes(store, found, results),
    onDone: open,
    onLeave: () => {
      const sources = findSourcesOfResults(store, assignmentId);
      setFound(sources);
      setIsTypingPath(sources.length === 0);
    },
  });

  if (paste.screen) return paste.screen;
  if (isTypingPath) {
    const submit = async (typed: string): Promise<void> => {
      if (hasCode(typed)) return paste.take(typed);
      const sourcePath = resolveTypedSource(typed);
      await open(sourcePath);
      store.classes.addFolder(sourcePath);
    };
    return (
      <PathScreen
        title={title}
        intro={t('classResults-sourceIntro')}
        label={t('frame-folder')}
        submitLabel={t('frame-open')}
        onSubmit={submit}
        onPaste={paste.take}
        isWholePaste={hasCode}
        onClose={found.length > 0 ? () => setIsTypingPath(false) : back}
      />
    );
  }
  const choices = [
    ...found.map((source) => ({
      label: printable(path.basename(source.path) || source.path),
      detail: describeSize(t, source),
      about: printable(source.path),
      onSelect: () => open(source.path),
    })),
    { label: t('pasteCodes-label'), about: t('pasteCodes-about'), onSelect: paste.open },
    {
      label: t('classResults-anotherSource'),
      about: t('classResults-lookedIn'),
      onSelect: () => setIsTypingPath(true),
    },
  ];
  return (
    <ChoiceScreen
      title={t('classResults-where')}
      choices={choices.map((choice) => ({ ...choice, binding: paste.pasteBinding }))}
    />
  );
}
