/** Shows a try above the right spelling, with the letters that differ marked. */
import type { CSSProperties, ReactElement } from 'react';
import type { Correction } from '../../homework/correction.ts';
import { describeCorrection } from '../../messages/correction-text.ts';
import { usePage } from '../context.ts';
import { Icon } from './pixel-art.tsx';
import { ShownWord } from './tiles.tsx';
import { findDirection, hasJoinedLetters } from './word-text.ts';

/** Stands for a space that differs, which could not be told from a missing letter. */
const VISIBLE_SPACE = '␣';

/** Renders a column for each character: above as it was typed, and below as it is right. */
function LetterByLetter({ correction }: { readonly correction: Correction }): ReactElement {
  const { t, homework } = usePage();
  const { right, characters } = correction;
  const style = { '--across': characters.length + 1 } as CSSProperties;
  return (
    <div className="board" translate="no">
      <p className="unseen">
        {right}. {describeCorrection(t, correction)}
      </p>
      <div
        className="correction"
        dir={findDirection(right)}
        lang={homework.assignment.language}
        style={style}
        aria-hidden="true"
      >
        <span className="pair labels">
          <Icon name="pencil" />
          <Icon name="tick" />
        </span>
        {characters.map(({ typed, right: rightCharacter, differs }, index) => {
          const show = (text: string): string => (differs && text === ' ' ? VISIBLE_SPACE : text);
          const state = rightCharacter.trim() === '' && !differs ? 'sign' : 'found';
          return (
            <span key={index} className={differs ? 'pair differs' : 'pair'}>
              <span className="tried">{show(typed)}</span>
              <span className={`tile ${rightCharacter === '' ? 'sign' : state}`}>{show(rightCharacter)}</span>
            </span>
          );
        })}
      </div>
    </div>
  );
}

/** Renders a correction. A try that is another word altogether is not matched letter by letter. */
export function CorrectionView({ correction }: { readonly correction: Correction }): ReactElement {
  const { t } = usePage();
  const { typed, right, isClose } = correction;
  return (
    <>
      {!isClose && (
        <p className="other-word" translate="no">
          <Icon name="pencil" /> <span className="unseen">{t('spelling-yours')}</span> <bdi>{typed}</bdi>
        </p>
      )}
      {(!isClose || hasJoinedLetters(right)) && <ShownWord word={right} />}
      {isClose && <LetterByLetter correction={correction} />}
    </>
  );
}
