/** The homework that a pupil can open. */

import path from 'node:path';
import { type ReactElement, useState } from 'react';
import { uniqueBy } from '../../../engine/unique-by.ts';
import { findAssignmentFiles, openAssignment } from '../../../game/classroom/assignments.ts';
import { countHomeworkProgress, type HomeworkGame, handIn, loadHomeworkGames } from '../../../game/modes/homework.ts';
import type { HomeworkSetup } from '../../../game/modes/homework-setup.ts';
import { typedPath } from '../../../storage/typed-paths.ts';
import { printable } from '../../../words/entry.ts';
import { on } from '../../bindings.ts';
import { type Choice, ChoiceScreen } from '../../components/choices.tsx';
import { PathScreen } from '../../components/path-screen.tsx';
import { useNavigation } from '../../navigation/context.ts';
import { useServices } from '../../services.ts';
import { useStored, useUntilNextKey } from '../../state/hooks.ts';

/**
 * Offers the files at hand, and what the player has begun even if its file is gone. Homework that is finished comes last,
 * and opens at its ending.
 */
export function DoHomeworkScreen(): ReactElement {
  const { store, messages } = useServices();
  const navigation = useNavigation();
  const [files] = useState(() => findAssignmentFiles(store));
  const begun = useStored(loadHomeworkGames);
  const [isTyping, setIsTyping] = useState(false);
  const [message, setMessage] = useUntilNextKey<string>();
  const { doHomework: text, frame } = messages;

  const open = (setup: HomeworkSetup): void => {
    setIsTyping(false);
    navigation.push({ name: 'pupil', setup });
  };
  if (isTyping) {
    return (
      <PathScreen
        title={text.title}
        intro={text.fileIntro}
        label={frame.file}
        action={frame.open}
        onSubmit={(typed) => open(openAssignment(typedPath(typed)))}
        onClose={() => setIsTyping(false)}
      />
    );
  }

  const goingOn = (game: HomeworkGame): Choice & { readonly isFinished: boolean } => {
    const { played, total } = countHomeworkProgress(game);
    const writeSoFar = (): void => setMessage(text.handInFile(printable(handIn(store, game))));
    return {
      label: game.setup.assignment.title,
      detail: text.progress(played, total),
      about: played < total ? text.goOn : text.isFinished,
      isFinished: played === total,
      binding: played > 0 && played < total ? on('w', text.handInSoFar, writeSoFar) : undefined,
      run: () => open(game.setup),
    };
  };
  const begunIds = new Set(begun.map(({ setup }) => setup.assignment.id));
  const fresh = uniqueBy(files, ({ file, content }) => content?.id ?? file)
    .filter(({ content }) => !content || !begunIds.has(content.id))
    .map(({ file, content }) => ({
      label: content?.title ?? printable(path.basename(file)),
      detail: content ? text.progress(0, content.entries.length) : text.cannotOpen,
      about: printable(file),
      run: () => open(openAssignment(file)),
    }));
  const own = begun.map(goingOn);
  const offered = [
    ...own.filter(({ isFinished }) => !isFinished),
    ...fresh,
    ...own.filter(({ isFinished }) => isFinished),
  ];
  const another = { label: text.another, about: text.lookedIn, run: () => setIsTyping(true) };
  return (
    <ChoiceScreen
      title={text.title}
      text={offered.length > 0 ? [] : [text.none]}
      choices={[...offered, another]}
      message={message}
    />
  );
}
