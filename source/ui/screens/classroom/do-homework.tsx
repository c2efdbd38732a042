/** The screen on which a pupil chooses an assignment. */

import path from 'node:path';
import { type ReactElement, useState } from 'react';
import { uniqueBy } from '../../../engine/unique-by.ts';
import { findAssignmentFiles, openAssignment } from '../../../game/classroom/assignments.ts';
import { countHomeworkProgress, type HomeworkGame, handIn, loadHomeworkGames } from '../../../game/modes/homework.ts';
import type { HomeworkSetup } from '../../../game/modes/homework-setup.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import { resolveTypedPath } from '../../../storage/typed-paths.ts';
import { printable } from '../../../words/entry.ts';
import { bindKey } from '../../bindings.ts';
import { type ChoiceItem, ChoiceScreen } from '../../components/choices.tsx';
import { PathScreen } from '../../components/path-screen.tsx';
import { useNavigation } from '../../navigation/context.ts';
import { useServices } from '../../services.ts';
import { useStateUntilNextKey, useStored } from '../../state/hooks.ts';

function describeProgress(t: Translate, played: number, total: number, isFinished = false): string {
  if (played === 0) return t('doHomework-notBegun', { total });
  return isFinished ? t('doHomework-finished') : t('doHomework-progress', { played, total });
}

/**
 * Lists the homework that the player has started, even if its file is gone, and then the other assignment files that
 * were found. Finished homework is listed last, and opens on its final screen.
 */
export function DoHomeworkScreen(): ReactElement {
  const { store, t } = useServices();
  const navigation = useNavigation();
  const [files] = useState(() => findAssignmentFiles(store));
  const startedGames = useStored(loadHomeworkGames);
  const [isTypingPath, setIsTypingPath] = useState(false);
  const [message, setMessage] = useStateUntilNextKey<string>();

  const openHomework = (setup: HomeworkSetup): void => {
    setIsTypingPath(false);
    navigation.push({ name: 'pupil', setup });
  };
  if (isTypingPath) {
    return (
      <PathScreen
        title={t('doHomework-title')}
        intro={t('doHomework-fileIntro')}
        label={t('frame-file')}
        submitLabel={t('frame-open')}
        onSubmit={(typed) => openHomework(openAssignment(resolveTypedPath(typed)))}
        onClose={() => setIsTypingPath(false)}
      />
    );
  }

  const createStartedChoice = (game: HomeworkGame): ChoiceItem & { readonly isFinished: boolean } => {
    const { played, total, left } = countHomeworkProgress(game);
    const isFinished = left === 0;
    const isInProgress = played > 0 && !isFinished;
    const writePartialResult = (): void => {
      const file = handIn(store, game);
      setMessage(t('doHomework-handInFile', { file: printable(file) }));
    };
    return {
      label: game.setup.assignment.title,
      detail: describeProgress(t, played, total, isFinished),
      about: t(isFinished ? 'doHomework-isFinished' : 'doHomework-goOn'),
      isFinished,
      binding: isInProgress ? bindKey('w', t('doHomework-handInSoFar'), writePartialResult) : undefined,
      onSelect: () => openHomework(game.setup),
    };
  };
  const startedIds = new Set(startedGames.map(({ setup }) => setup.assignment.id));
  // A file without `content` could not be read. It is still listed, and opening it shows the reason.
  const newChoices = uniqueBy(files, ({ file, content }) => content?.id ?? file)
    .filter(({ content }) => !content || !startedIds.has(content.id))
    .map(({ file, content }) => ({
      label: content?.title ?? printable(path.basename(file)),
      detail: content ? describeProgress(t, 0, content.entries.length) : t('doHomework-cannotOpen'),
      about: printable(file),
      onSelect: () => openHomework(openAssignment(file)),
    }));
  const startedChoices = startedGames.map(createStartedChoice);
  const homeworkChoices = [
    ...startedChoices.filter(({ isFinished }) => !isFinished),
    ...newChoices,
    ...startedChoices.filter(({ isFinished }) => isFinished),
  ];
  const typePathChoice = {
    label: t('doHomework-another'),
    about: t('doHomework-lookedIn'),
    onSelect: () => setIsTypingPath(true),
  };
  return (
    <ChoiceScreen
      title={t('doHomework-title')}
      text={homeworkChoices.length > 0 ? [] : [t('doHomework-none')]}
      choices={[...homeworkChoices, typePathChoice]}
      message={message}
    />
  );
}
