/** One word of a pupil's homework, in any activity. It has no score, no stars and no review. */
import { type ReactElement, useMemo, useState } from 'react';
import type { RoundStage } from '../../../game/modes/driver.ts';
import { countHomeworkProgress, handIn } from '../../../game/modes/homework.ts';
import type { HomeworkSetup } from '../../../game/modes/homework-setup.ts';
import { choosePicture } from '../../../game/modes/mode.ts';
import { findCorrection } from '../../../homework/correction.ts';
import { createSeriesAlphabet, listTypingLetters } from '../../../homework/letters-offered.ts';
import { describeNews, newsLines } from '../../../messages/news-text.ts';
import { createVerdict } from '../../../messages/verdict-text.ts';
import { languageOf } from '../../../storage/languages.ts';
import { bindKey } from '../../bindings.ts';
import { CorrectionView } from '../../components/correction.tsx';
import { MarkTrail } from '../../components/marks.tsx';
import { Pager } from '../../components/pager.tsx';
import { Paragraph } from '../../components/text.tsx';
import { useLayout } from '../../layout.ts';
import { useNavigation } from '../../navigation/context.ts';
import { useServices, useTranslate } from '../../services.ts';
import { useSettings } from '../../state/hooks.ts';
import { useInterfaceLanguage } from '../../state/interface.ts';
import { useGameActions } from '../../state/playing.ts';
import { Board } from '../game/board.tsx';
import { type PanelProps, RoundFrame } from '../game/round-frame.tsx';
import { RoundPanels } from '../game/round-screen.tsx';
import { type RoundState, useRound } from '../game/use-round.ts';
import { SpellingRound } from '../spelling/spelling-round.tsx';
import { FileToHandIn, useExitLine } from './file-to-hand-in.tsx';

const CORRECTION_ROWS = 2;

/** Shows how a word of hangman ended, with the correction of a misspelling. */
function WordResult({ onNext, ...props }: PanelProps & { readonly onNext: () => void }): ReactElement {
  const t = useTranslate();
  const { dealt, ending } = props.round;
  const correction = findCorrection(dealt);
  const { text, tone } = createVerdict(t, dealt, correction);
  return (
    <RoundFrame
      {...props}
      bindings={[bindKey('enter', t('result-next'), onNext)]}
      panelRows={2 + (correction ? CORRECTION_ROWS : 0)}
    >
      <Paragraph tone={tone} canShrink>
        {text}
      </Paragraph>
      {correction && <CorrectionView correction={correction} maxRows={CORRECTION_ROWS} />}
      <Paragraph tone="faint" canShrink>
        {newsLines(t, ending?.news ?? []).join(' ')}
      </Paragraph>
    </RoundFrame>
  );
}

/** Returns a round's state with what homework changes: the picture, the keyboard, and no points. */
function useHomeworkRound(
  stage: RoundStage<HomeworkSetup>,
  onChange: (nextStage: RoundStage<HomeworkSetup>) => void,
): RoundState {
  const t = useTranslate();
  const round = useRound(stage, onChange);
  const pupilKeys = languageOf(useInterfaceLanguage());
  const { assignment } = stage.game.setup;
  const { setup } = stage.round.round;
  const alphabet = useMemo(() => createSeriesAlphabet(setup, assignment, pupilKeys), [setup, assignment, pupilKeys]);
  const typingLetters = useMemo(() => listTypingLetters(setup, assignment), [setup, assignment]);
  return {
    ...round,
    view: { ...round.view, alphabet, solveNow: null },
    typingLetters,
    picture: choosePicture(stage.game, useSettings()),
    status: [],
    hidesStars: true,
    hidesHintCost: true,
    helpTopic: { rules: t('help-rules') },
  };
}

/** Shows a word, and then its result. Esc names the file of the words so far, or after the last word goes to the ending. */
export function HomeworkRound({ stage: initialStage }: { readonly stage: RoundStage<HomeworkSetup> }): ReactElement {
  const { store, t } = useServices();
  const { back } = useNavigation();
  const { isShort } = useLayout();
  const { play, playOrLeave } = useGameActions('replace');
  const [stage, setStage] = useState(initialStage);
  const [fileSoFar, setFileSoFar] = useState<string>();
  const round = useHomeworkRound(stage, setStage);
  const { game, savedProgress } = stage;
  const { played, total, left, marks } = countHomeworkProgress(game);
  useExitLine(game, savedProgress && describeNews(t, savedProgress));

  if (fileSoFar !== undefined) {
    const goOn = bindKey('enter', t('doHomework-goOnNow'), () => setFileSoFar(undefined));
    return (
      <Pager
        title={game.setup.assignment.title}
        bindings={[goOn]}
        escape={bindKey('escape', t('doHomework-stop'), back)}
      >
        {!isShort && <MarkTrail marks={marks} total={total} />}
        <Paragraph>{t('doHomework-stopped', { played, unplayed: total - played, total })}</Paragraph>
        <FileToHandIn title={t('doHomework-handInSoFarTitle')} file={fileSoFar} />
      </Pager>
    );
  }
  const stop = (): void => {
    try {
      setFileSoFar(handIn(store, game));
    } catch (error) {
      back();
      throw error;
    }
  };
  const leave = (): void => {
    if (left === 0) playOrLeave(game);
    else if (played > 0) stop();
    else back();
  };
  const props = { round, escape: bindKey('escape', t('frame-back'), leave) };
  if (stage.round.round.setup.prompt) return <SpellingRound {...props} game={game} onNext={() => play(game)} />;
  if (round.ending) return <WordResult {...props} onNext={() => play(game)} />;
  return <RoundPanels round={round} renderBoard={(onOpenPanel) => <Board {...props} onOpenPanel={onOpenPanel} />} />;
}
