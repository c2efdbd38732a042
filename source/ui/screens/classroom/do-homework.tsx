/** The homework that a pupil can open. */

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

function describeProgress(t: Translate, played: number, total: number): string {
  if (played === 0) return t('doHomework-notBegun', { total });
  return played < total ? t('doHomework-progress', { played, total }) : t('doHomework-finished');
}

/**
 * Offers the files at hand, and what the player has begun even if its file is gone. Homework that is finished comes last,
 * and opens at its ending.
 */
export function DoHomeworkScreen(): ReactElement {
  const { store, t } = useServices();
  const navigation = useNavigation();
  const [files] = useState(() => findAssignmentFiles(store));
  const begun = useStored(loadHomeworkGames);
  const [isTyping, setIsTyping] = useState(false);
  const [message, setMessage] = useStateUntilNextKey<string>();

  const open = (setup: HomeworkSetup): void => {
    setIsTyping(false);
    navigation.push({ name: 'pupil', setup });
  };
  if (isTyping) {
    return (
      <PathScreen
        title={t('doHomework-title')}
        intro={t('doHomework-fileIntro')}
        label={t('frame-file')}
        submitLabel={t('frame-open')}
        onSubmit={(typed) => open(openAssignment(resolveTypedPath(typed)))}
        onClose={() => setIsTyping(false)}
      />
    );
  }

  const goingOn = (game: HomeworkGame): ChoiceItem & { readonly isFinished: boolean } => {
    const { played, total } = countHomeworkProgress(game);
    const writeSoFar = (): void => setMessage(t('doHomework-handInFile', { file: printable(handIn(store, game)) }));
    return {
      label: game.setup.assignment.title,
      detail: describeProgress(t, played, total),
      about: played < total ? t('doHomework-goOn') : t('doHomework-isFinished'),
      isFinished: played === total,
      binding: played > 0 && played < total ? bindKey('w', t('doHomework-handInSoFar'), writeSoFar) : undefined,
      onSelect: () => open(game.setup),
    };
  };
  const begunIds = new Set(begun.map(({ setup }) => setup.assignment.id));
  const fresh = uniqueBy(files, ({ file, content }) => content?.id ?? file)
    .filter(({ content }) => !content || !begunIds.has(content.id))
    .map(({ file, content }) => ({
      label: content?.title ?? printable(path.basename(file)),
      detail: content ? describeProgress(t, 0, content.entries.length) : t('doHomework-cannotOpen'),
      about: printable(file),
      onSelect: () => open(openAssignment(file)),
    }));
  const own = begun.map(goingOn);
  const offered = [
    ...own.filter(({ isFinished }) => !isFinished),
    ...fresh,
    ...own.filter(({ isFinished }) => isFinished),
  ];
  const another = {
    label: t('doHomework-another'),
    about: t('doHomework-lookedIn'),
    onSelect: () => setIsTyping(true),
  };
  return (
    <ChoiceScreen
      title={t('doHomework-title')}
      text={offered.length > 0 ? [] : [t('doHomework-none')]}
      choices={[...offered, another]}
      message={message}
    />
  );
}
