/** One word to spell: it is looked at, heard or asked by its clue, then typed, and then corrected. */
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { answerOf, listRightForms, movesOf, outcomeOf, type Round } from '../../engine/round.ts';
import { isSpelledAlike } from '../../engine/spelled-text.ts';
import { viewOf } from '../../engine/view.ts';
import { findCorrection } from '../../homework/correction.ts';
import { describeCorrection, spellOut } from '../../messages/correction-text.ts';
import { describeRefusal } from '../../messages/round-text.ts';
import { createVerdict } from '../../messages/verdict-text.ts';
import { useAnnouncement } from '../components/announcer.tsx';
import { Button } from '../components/button.tsx';
import { Confetti } from '../components/confetti.tsx';
import { CorrectionView } from '../components/correction-view.tsx';
import type { IconName } from '../components/icons.ts';
import { Icon } from '../components/pixel-art.tsx';
import { ShownWord } from '../components/tiles.tsx';
import { WordForm } from '../components/word-form.tsx';
import { Clue, Headline, HearButton, OnwardButtons } from '../components/word-parts.tsx';
import { usePage } from '../context.ts';
import { useTypingKey } from '../hooks/use-typing-key.ts';
import type { WordProps } from './word-props.ts';

const INSTRUCTIONS = { look: 'spelling-fromMemory', clue: 'spelling-fromClue', listen: 'page-listen' } as const;

/** Renders a step below a large icon, which tells a child who cannot read what to do. */
function Stage({ icon, children }: { readonly icon: IconName; readonly children: ReactNode }): ReactElement {
  return (
    <div className="stage">
      <div className="puzzle">
        <Icon name={icon} className={`step-icon ${icon}`} />
        {children}
      </div>
    </div>
  );
}

/** Shows the word. Ready hides it, and so does a letter, with which the typing then begins. */
function Looking({ go, controls, heading, onHide }: WordProps & { readonly onHide: () => void }): ReactElement {
  const { t } = usePage();
  const word = answerOf(go.round);
  const view = viewOf(go.round);
  const instruction = t(controls.goes.length > controls.progress.total ? 'page-lookAgain' : 'page-look');
  useAnnouncement([heading, instruction, t('spelling-spokenWord', { word, letters: spellOut(t, word) }), view.clue]);
  useTypingKey(() => flushSync(onHide));
  return (
    <>
      <Stage icon="eye">
        <Headline text={instruction} />
        <ShownWord word={word} />
        <Clue view={view} />
      </Stage>
      <div className="controls alone">
        <OnwardButtons word={word} label={t('page-ready')} onPress={onHide} />
      </div>
    </>
  );
}

/** Shows the box for the word. Only after a Check with nothing typed can the pupil give the word up. */
function Typing({
  go,
  controls,
  heading,
  onLookAgain,
}: WordProps & { readonly onLookAgain: () => void }): ReactElement {
  const { t, speak } = usePage();
  const { makeMove, showWord, refusal, actionCount } = controls;
  const { setup } = go.round;
  const { prompt = 'look' } = setup;
  const word = answerOf(go.round);
  const view = viewOf(go.round);
  const [wasEmpty, setWasEmpty] = useState(false);
  const instruction = t(INSTRUCTIONS[prompt]);
  const problem = wasEmpty ? t('spelling-unknown') : refusal && describeRefusal(t, refusal, view);
  useAnnouncement(problem ? [problem] : [prompt !== 'look' && heading, instruction, view.clue], actionCount);
  useEffect(() => {
    if (prompt === 'listen') speak?.(word);
  }, [prompt, speak, word]);
  const submit = (text: string): void => {
    setWasEmpty(text === '');
    if (text !== '') makeMove({ kind: 'word', text });
  };
  return (
    <>
      <Stage icon={prompt === 'listen' ? 'speaker' : 'pencil'}>
        <Headline text={problem ?? instruction} tone={problem ? 'warm' : 'plain'} />
        <Clue view={view} />
      </Stage>
      <div className="controls">
        <WordForm setup={setup} onChange={() => setWasEmpty(false)} onSubmit={submit}>
          {prompt !== 'clue' && <HearButton word={word} />}
          {prompt === 'look' && <Button icon="eye" label={t('page-showAgain')} onClick={onLookAgain} />}
          {prompt === 'listen' && <Button kind="quiet" icon="eye" label={t('page-cannotHear')} onClick={showWord} />}
          {wasEmpty && prompt !== 'look' && (
            <Button icon="arrow" label={t('spelling-dontKnow')} onClick={() => makeMove({ kind: 'resign' })} />
          )}
        </WordForm>
      </div>
    </>
  );
}

/** Returns the right form that the pupil typed, which may be an alternative, or else the answer. */
function findTypedForm(round: Round): string {
  const [move] = movesOf(round);
  const isTyped = (form: string): boolean => move?.kind === 'word' && isSpelledAlike(form, move.text, round.setup);
  return listRightForms(round).find(isTyped) ?? answerOf(round);
}

/** Shows the right spelling, with a star or with the try set against it. */
function SpellingVerdict({ go, controls, onNext }: WordProps): ReactElement {
  const { t } = usePage();
  const view = viewOf(go.round);
  const isWon = view.outcome === 'won';
  const correction = findCorrection(go);
  const word = correction?.right ?? findTypedForm(go.round);
  const verdict = createVerdict(t, go, correction);
  const repeatNote = controls.progress.comesAgain && t('news-comesAgain');
  useAnnouncement([verdict.text, correction ? describeCorrection(t, correction) : word, repeatNote]);
  return (
    <>
      <Stage icon={isWon ? 'star' : 'bulb'}>
        <Headline {...verdict} />
        {correction ? <CorrectionView correction={correction} /> : <ShownWord word={word} isWon={isWon} />}
        <Clue view={view} />
        {repeatNote && <p className="note">{repeatNote}</p>}
      </Stage>
      <div className="controls alone">
        <OnwardButtons word={word} label={t('page-next')} onPress={onNext} />
      </div>
      {isWon && <Confetti pieces={24} />}
    </>
  );
}

/** Renders the step that a word is at. A word that was hidden when the pupil left is shown again. */
export function SpellingWord(props: WordProps): ReactElement {
  const { round } = props.go;
  const [isHidden, setIsHidden] = useState(false);
  if (outcomeOf(round) !== 'playing') return <SpellingVerdict {...props} />;
  if (round.setup.prompt === 'look' && !isHidden) return <Looking {...props} onHide={() => setIsHidden(true)} />;
  return <Typing {...props} onLookAgain={() => setIsHidden(false)} />;
}
