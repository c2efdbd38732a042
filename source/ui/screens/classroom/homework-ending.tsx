/** The final screen of a pupil's homework. */
import path from 'node:path';
import { type ReactElement, useEffect, useState } from 'react';
import type { Line } from '../../../art/line.ts';
import { drawStars } from '../../../art/stars.ts';
import { MAX_STARS } from '../../../engine/stars.ts';
import { type View, viewOf } from '../../../engine/view.ts';
import type { EndStage } from '../../../game/modes/driver.ts';
import { countHomeworkProgress, finishedRounds, type HomeworkGame, handIn } from '../../../game/modes/homework.ts';
import type { HomeworkSetup } from '../../../game/modes/homework-setup.ts';
import { newGame } from '../../../game/modes/mode.ts';
import { practice } from '../../../game/modes/practice.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import { resolveTypedFolder } from '../../../storage/typed-paths.ts';
import { printable } from '../../../words/entry.ts';
import { bindKey } from '../../bindings.ts';
import { Pager, Section } from '../../components/pager.tsx';
import { PathScreen } from '../../components/path-screen.tsx';
import { Table } from '../../components/table.tsx';
import { Art, Paragraph } from '../../components/text.tsx';
import { useLayout } from '../../layout.ts';
import { useNavigation } from '../../navigation/context.ts';
import { useServices } from '../../services.ts';
import { useGameActions } from '../../state/playing.ts';

/** Returns a finished round's row: whether it was won, its word, and its stars or a note to practise it. */
function buildWordRow(t: Translate, { written, stars }: View, isScreenReader: boolean): Line {
  if (stars === 0) return [['✗', 'bad'], written ?? '', [t('doHomework-toPractise'), 'faint']];
  const starsText = isScreenReader ? t('board-spokenStars', { stars }) : '★'.repeat(stars);
  return [['✓', 'good'], written ?? '', [starsText, 'warm']];
}

/** Shows the pupil's score and the result file to hand in. The file's path is also printed when the program exits. */
export function HomeworkEnding({ stage }: { readonly stage: EndStage<HomeworkSetup> }): ReactElement {
  const game: HomeworkGame = stage.game;
  const { news } = stage;
  const { store, terminal, t } = useServices();
  const { back } = useNavigation();
  const { play } = useGameActions('replace');
  const { isTall, isScreenReader } = useLayout();
  const [file, setFile] = useState(news.find((item) => item.code === 'finished')?.file ?? '');
  const [isTypingFolder, setIsTypingFolder] = useState(false);
  const { title } = game.setup.assignment;
  const { won, total } = countHomeworkProgress(game);
  useEffect(() => terminal.printOnExit(t('doHomework-handInFile', { file: printable(file) })), [terminal, t, file]);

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
  const rows = finishedRounds(game).map(({ round }) => buildWordRow(t, viewOf(round), isScreenReader));
  const overallStars = Math.max(1, Math.floor((MAX_STARS * won) / total));
  const canPractise = won < total && !game.isReopened;
  const bindings = [
    bindKey('enter', t('doHomework-done'), back),
    canPractise && bindKey('p', t('doHomework-practise'), () => play(newGame(store, practice, undefined))),
    bindKey('w', t('doHomework-writeAgain'), () => setIsTypingFolder(true)),
  ];
  return (
    <Pager title={title} bindings={bindings}>
      {isTall && won > 0 && <Art lines={drawStars(overallStars)} />}
      <Paragraph tone="good">
        {t(won === total ? 'doHomework-allFound' : 'doHomework-someFound', { won, total })}
      </Paragraph>
      <Section title={t('doHomework-handIn')}>
        <Paragraph tone="strong">{printable(path.basename(file))}</Paragraph>
        <Paragraph>{t('doHomework-inFolder', { folder: printable(path.dirname(file)) })}</Paragraph>
      </Section>
      {!game.isReopened && (
        <Section title={t('doHomework-wordsTitle')}>
          <Table rows={rows} />
        </Section>
      )}
    </Pager>
  );
}
