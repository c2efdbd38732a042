/** The end of a pupil's homework. */
import path from 'node:path';
import { type ReactElement, useEffect, useState } from 'react';
import type { Line } from '../../../art/line.ts';
import { drawStars } from '../../../art/stars.ts';
import { MAX_STARS } from '../../../engine/stars.ts';
import { viewOf } from '../../../engine/view.ts';
import type { EndStage } from '../../../game/modes/driver.ts';
import { countHomeworkProgress, finishedRounds, type HomeworkGame, handIn } from '../../../game/modes/homework.ts';
import type { HomeworkSetup } from '../../../game/modes/homework-setup.ts';
import { newGame } from '../../../game/modes/mode.ts';
import { practice } from '../../../game/modes/practice.ts';
import { typedFolder } from '../../../storage/typed-paths.ts';
import { printable } from '../../../words/entry.ts';
import { on } from '../../bindings.ts';
import { Pager, Section } from '../../components/pager.tsx';
import { PathScreen } from '../../components/path-screen.tsx';
import { Table } from '../../components/table.tsx';
import { Art, Paragraph } from '../../components/text.tsx';
import { useLayout } from '../../layout.ts';
import { useNavigation } from '../../navigation/context.ts';
import { useServices } from '../../services.ts';
import { useGames } from '../../state/playing.ts';

/** Shows how it went and which file to hand in. That is also printed after the exit. */
export function HomeworkEnding({ stage }: { readonly stage: EndStage<HomeworkSetup> }): ReactElement {
  const game: HomeworkGame = stage.game;
  const { news } = stage;
  const { store, terminal, messages } = useServices();
  const { back } = useNavigation();
  const { play } = useGames('replace');
  const { isTall, isScreenReader } = useLayout();
  const [file, setFile] = useState(news.find((each) => each.code === 'finished')?.file ?? '');
  const [isAsking, setIsAsking] = useState(false);
  const { doHomework: text, frame, board } = messages;
  const { title } = game.setup.assignment;
  const { won, total } = countHomeworkProgress(game);
  useEffect(() => terminal.printOnExit(text.handInFile(printable(file))), [terminal, text, file]);

  if (isAsking) {
    const writeTo = (typed: string): void => {
      setFile(handIn(store, { ...game, setup: { ...game.setup, folder: typedFolder(typed), output: undefined } }));
      setIsAsking(false);
    };
    return (
      <PathScreen
        title={title}
        intro={text.folderIntro}
        label={frame.folder}
        action={frame.save}
        onSubmit={writeTo}
        onClose={() => setIsAsking(false)}
      />
    );
  }
  const rows = finishedRounds(game).map(({ round }): Line => {
    const { answer, stars } = viewOf(round);
    if (stars === 0) return [['✗', 'bad'], answer ?? '', [text.toPractise, 'faint']];
    return [['✓', 'good'], answer ?? '', [isScreenReader ? board.spokenStars(stars) : '★'.repeat(stars), 'warm']];
  });
  const bindings = [
    on('enter', text.done, back),
    won < total && !game.isReopened && on('p', text.practise, () => play(newGame(store, practice, undefined))),
    on('w', text.writeAgain, () => setIsAsking(true)),
  ];
  return (
    <Pager title={title} bindings={bindings}>
      {isTall && won > 0 && <Art lines={drawStars(Math.max(1, Math.floor((MAX_STARS * won) / total)))} />}
      <Paragraph tone="good">{text.verdict(won, total)}</Paragraph>
      <Section title={text.handIn}>
        <Paragraph tone="strong">{printable(path.basename(file))}</Paragraph>
        <Paragraph>{text.inFolder(printable(path.dirname(file)))}</Paragraph>
      </Section>
      {!game.isReopened && (
        <Section title={text.wordsTitle}>
          <Table rows={rows} />
        </Section>
      )}
    </Pager>
  );
}
