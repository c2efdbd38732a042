/** The final screen of a pupil's homework. */
import { type ReactElement, useState } from 'react';
import type { EndStage } from '../../../game/modes/driver.ts';
import { countHomeworkProgress, type HomeworkGame, handIn } from '../../../game/modes/homework.ts';
import type { HomeworkSetup } from '../../../game/modes/homework-setup.ts';
import { newGame } from '../../../game/modes/mode.ts';
import { practice } from '../../../game/modes/practice.ts';
import { listFirstGoes } from '../../../game/modes/series.ts';
import { isWrong } from '../../../homework/word-mark.ts';
import { describeEnding } from '../../../messages/verdict-text.ts';
import { resolveTypedFolder } from '../../../storage/typed-paths.ts';
import { printable } from '../../../words/entry.ts';
import { bindKey } from '../../bindings.ts';
import { Pager } from '../../components/pager.tsx';
import { PathScreen } from '../../components/path-screen.tsx';
import { Paragraph } from '../../components/text.tsx';
import { useNavigation } from '../../navigation/context.ts';
import { useServices } from '../../services.ts';
import { useGameActions } from '../../state/playing.ts';
import { SeriesStars, WordMarks } from '../spelling/word-marks.tsx';
import { FileToHandIn, useExitLine } from './file-to-hand-in.tsx';

/** Shows how the pupil did, and the result file to hand in. The file's path is also printed when the program exits. */
export function HomeworkEnding({ stage }: { readonly stage: EndStage<HomeworkSetup> }): ReactElement {
  const game: HomeworkGame = stage.game;
  const { news } = stage;
  const { store, t } = useServices();
  const { back } = useNavigation();
  const { play } = useGameActions('replace');
  const [file, setFile] = useState(news.find((item) => item.code === 'finished')?.file ?? '');
  const [isTypingFolder, setIsTypingFolder] = useState(false);
  const { assignment } = game.setup;
  const { title, activity } = assignment;
  const progress = countHomeworkProgress(game);
  const { marks } = progress;
  useExitLine(game, t('doHomework-handInFile', { file: printable(file) }));

  if (isTypingFolder) {
    const writeToFolder = (typed: string): void => {
      const setup: HomeworkSetup = { ...game.setup, folder: resolveTypedFolder(typed), output: undefined };
      setFile(handIn(store, { ...game, setup }));
      setIsTypingFolder(false);
    };
    return (
      <PathScreen
        title={title}
        intro={t('doHomework-folderIntro')}
        label={t('frame-folder')}
        submitLabel={t('frame-save')}
        onSubmit={writeToFolder}
        onClose={() => setIsTypingFolder(false)}
      />
    );
  }
  const canPractise = marks.some(isWrong) && !game.isReopened;
  const bindings = [
    bindKey('enter', t('doHomework-done'), back),
    canPractise && bindKey('p', t('doHomework-practise'), () => play(newGame(store, practice, {}))),
    bindKey('w', t('doHomework-writeAgain'), () => setIsTypingFolder(true)),
  ];
  return (
    <Pager title={title} bindings={bindings}>
      <SeriesStars marks={marks} />
      <Paragraph tone="good">{describeEnding(t, activity, progress)}</Paragraph>
      <FileToHandIn title={t('doHomework-handIn')} file={file} />
      {!game.isReopened && <WordMarks goes={listFirstGoes(assignment, game)} />}
    </Pager>
  );
}
