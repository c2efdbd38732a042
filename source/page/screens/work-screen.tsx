/** Shows a pupil's work: the word that they are at, or the screen for handing in. */
import { type ReactElement, useEffect, useState } from 'react';
import { isWrong } from '../../homework/word-mark.ts';
import { Button } from '../components/button.tsx';
import { Frame } from '../components/frame.tsx';
import { usePage } from '../context.ts';
import { type SavedWork, useWork, type WorkControls } from '../hooks/use-work.ts';
import { Ending, Stopped } from './ending.tsx';
import { HangmanWord } from './hangman-word.tsx';
import { SpellingWord } from './spelling-word.tsx';

/** With more words than this, the steps of the trail touch. */
const MAX_SPACED_STEPS = 40;

/** Renders a step for each word, coloured once the word is played. The heading says the same in words. */
function Trail({ controls, place }: { readonly controls: WorkControls; readonly place?: number }): ReactElement {
  const { marks, total } = controls.progress;
  const findState = (index: number): string => {
    const mark = marks[index];
    if (mark) return isWrong(mark) ? 'wrong' : 'right';
    return index === place ? 'current' : '';
  };
  return (
    <div className={total > MAX_SPACED_STEPS ? 'trail' : 'trail spaced'} aria-hidden="true">
      {Array.from({ length: total }, (_, index) => (
        <i key={index} className={findState(index)} />
      ))}
    </div>
  );
}

/** Has the browser ask before it closes a page whose work would be lost. */
function useLeaveWarning(isOn: boolean): void {
  useEffect(() => {
    if (!isOn) return undefined;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isOn]);
}

interface WorkScreenProps {
  readonly opened: SavedWork;
  readonly onClose: () => void;
}

/** Renders the work from where it stands. Work that was finished before it was opened shows no answers. */
export function WorkScreen({ opened, onClose }: WorkScreenProps): ReactElement {
  const { t, homework, store } = usePage();
  const controls = useWork(opened);
  const { work, goes, progress, isSaved, isFromOtherTab } = controls;
  const [isReopened] = useState(progress.left === 0);
  const [isHandingIn, setIsHandingIn] = useState(isReopened);
  useLeaveWarning(!isSaved && !isHandingIn && progress.played > 0);

  const go = goes.at(-1);
  const place = progress.places[goes.length - 1] ?? 0;
  const heading = t('heading-wordOf', { number: place + 1, total: progress.total });
  const showsWord = go !== undefined && !isHandingIn;
  const bar = (
    <>
      <div className="titles">
        <h1 translate="no">
          <bdi>{homework.assignment.title}</bdi> · <bdi>{work.pupil}</bdi>
        </h1>
        {showsWord && <h2>{heading}</h2>}
      </div>
      {showsWord && <Button kind="quiet" icon="pause" label={t('page-stop')} onClick={() => setIsHandingIn(true)} />}
      {showsWord && <Trail controls={controls} place={place} />}
    </>
  );
  const warning = isSaved ? isFromOtherTab && t('page-otherTab') : t('page-notSaving');

  if (!showsWord) {
    const finish = (): void => {
      store.close?.();
      onClose();
    };
    return (
      <Frame bar={bar} warning={!isSaved && warning} className="ending">
        {progress.left === 0 ? (
          <Ending controls={controls} showsAnswers={!isReopened} onClose={finish} />
        ) : (
          <Stopped controls={controls} onGoOn={() => setIsHandingIn(false)} onClose={onClose} />
        )}
      </Frame>
    );
  }
  const Word = go.round.setup.prompt ? SpellingWord : HangmanWord;
  const goOn = (): void => (progress.left === 0 ? setIsHandingIn(true) : controls.dealNextWord());
  return (
    <Frame bar={bar} warning={warning} className="word-screen">
      <Word key={goes.length} go={go} controls={controls} heading={heading} onNext={goOn} />
    </Frame>
  );
}
