/** The screens after the last word, and for a pupil who stops before it. */
import { type ReactElement, useState } from 'react';
import { type Go, listWrongTries } from '../../engine/misspellings.ts';
import { entryOf } from '../../engine/round.ts';
import { MAX_STARS } from '../../engine/stars.ts';
import { countSeriesStars } from '../../homework/series-progress.ts';
import { isWrong, markGo } from '../../homework/word-mark.ts';
import { describeEnding } from '../../messages/verdict-text.ts';
import { Button } from '../components/button.tsx';
import { Confetti } from '../components/confetti.tsx';
import { Icon } from '../components/pixel-art.tsx';
import { usePage } from '../context.ts';
import type { WorkControls } from '../hooks/use-work.ts';
import { HandIn } from './hand-in.tsx';

/** The confetti for each star. */
const PIECES_PER_STAR = 30;

/** Moves the focus to a heading, so that a screen reader reads it and no stray key presses a button. */
function focusHeading(heading: HTMLElement | null): void {
  heading?.focus({ preventScroll: true });
}

function scrollToWarning(warning: HTMLElement | null): void {
  warning?.scrollIntoView({ block: 'center' });
}

/** Lists each word with its mark, and with how it was misspelt. */
function WordMarks({ goes }: { readonly goes: readonly Go[] }): ReactElement {
  const { t, homework } = usePage();
  return (
    <section className="card">
      <h2>{t('doHomework-wordsTitle')}</h2>
      <ul className="word-marks">
        {goes.map((go, place) => {
          const isRight = !isWrong(markGo(go));
          const tries = listWrongTries(go);
          return (
            <li key={place} className={isRight ? 'right' : 'wrong'}>
              <span role="img" aria-label={t(isRight ? 'spelling-right' : 'markbook-toPractise')}>
                <Icon name={isRight ? 'tick' : 'pencil'} />
              </span>
              <bdi lang={homework.assignment.language} translate="no">
                {entryOf(go.round).word}
              </bdi>
              {tries.length > 0 && <small>{t('doHomework-youWrote', { tries })}</small>}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

interface EndingProps {
  readonly controls: WorkControls;
  /** Leads back to the name. */
  readonly onClose: () => void;
}

/** Shows the stars that were earned, how to hand in, and each word's mark. */
export function Ending({
  controls,
  showsAnswers,
  onClose,
}: EndingProps & { readonly showsAnswers: boolean }): ReactElement {
  const { t, homework, store } = usePage();
  const { progress, finished } = controls;
  // A child could take Done for handing in, so its first press only reminds them.
  const [reminder, setReminder] = useState<'due' | 'shown' | 'none'>(
    showsAnswers && !store.isPlatform ? 'due' : 'none',
  );
  const stars = countSeriesStars(progress.marks);
  return (
    <>
      <div className="cheer">
        {stars === MAX_STARS && <Icon name="trophy" className="trophy" />}
        <div className="stars" role="img" aria-label={t('board-spokenStars', { stars })}>
          {Array.from({ length: MAX_STARS }, (_, index) => (
            <Icon key={index} name="star" className={index < stars ? '' : 'spent'} />
          ))}
        </div>
        <h2 ref={focusHeading} tabIndex={-1}>
          {describeEnding(t, homework.assignment.activity, progress)}
        </h2>
        {!showsAnswers && !store.pupil && <p className="note">{t('page-finishedBefore')}</p>}
      </div>
      <div className="cards">
        <HandIn controls={controls} onTaken={() => setReminder('none')} />
        {showsAnswers && <WordMarks goes={finished.slice(0, progress.total)} />}
      </div>
      {reminder === 'shown' && (
        <p ref={scrollToWarning} role="alert" className="warning">
          {t('page-notTaken')}
        </p>
      )}
      <Button
        kind="quiet"
        icon="tick"
        label={t('page-close')}
        onClick={reminder === 'due' ? () => setReminder('shown') : onClose}
      />
      {showsAnswers && <Confetti pieces={stars * PIECES_PER_STAR} />}
    </>
  );
}

/** Says how far the pupil has come, and lets them go on or hand in the words so far. */
export function Stopped({ controls, onGoOn, onClose }: EndingProps & { readonly onGoOn: () => void }): ReactElement {
  const { t } = usePage();
  const { played, total } = controls.progress;
  return (
    <>
      <div className="cheer">
        <Icon name="hourglass" className="step-icon" />
        <h2 ref={focusHeading} tabIndex={-1}>
          {t('page-stopped', { played, unplayed: total - played, total })}
        </h2>
        <Button kind="main" icon="arrow" label={t('page-goOn')} onClick={onGoOn} />
      </div>
      <div className="cards">
        <HandIn controls={controls} />
      </div>
      <Button kind="quiet" icon="tick" label={t('page-close')} onClick={onClose} />
    </>
  );
}
