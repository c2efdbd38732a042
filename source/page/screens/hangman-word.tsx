/** One word of hangman: letters are picked, or the whole word is typed, and then it shows how the word ended. */
import { type ReactElement, useMemo, useState } from 'react';
import type { Alphabet } from '../../engine/alphabets.ts';
import { parseTypedAnswer } from '../../engine/blanks.ts';
import { splitIntoCharacters } from '../../engine/letters.ts';
import { type View, viewOf } from '../../engine/view.ts';
import { findCorrection } from '../../homework/correction.ts';
import { createSeriesAlphabet } from '../../homework/letters-offered.ts';
import { describeCorrection } from '../../messages/correction-text.ts';
import { describeRefusal, describeTurn } from '../../messages/round-text.ts';
import type { Translate } from '../../messages/translate-type.ts';
import { createVerdict, type Verdict } from '../../messages/verdict-text.ts';
import { useAnnouncement } from '../components/announcer.tsx';
import { Button } from '../components/button.tsx';
import { Confetti } from '../components/confetti.tsx';
import { CorrectionView } from '../components/correction-view.tsx';
import { Keyboard, type KeyState } from '../components/keyboard.tsx';
import { LetterInput } from '../components/letter-input.tsx';
import { ShownWord } from '../components/tiles.tsx';
import { WordForm } from '../components/word-form.tsx';
import { Headline, OnwardButtons } from '../components/word-parts.tsx';
import { hasJoinedLetters } from '../components/word-text.ts';
import { usePage } from '../context.ts';
import { useBestGuess } from '../hooks/use-best-guess.ts';
import { describeBoard, HangmanBoard, HangmanStage } from './hangman-stage.tsx';
import type { WordProps } from './word-props.ts';

interface HangmanProps extends WordProps {
  readonly view: View;
  readonly alphabet: Alphabet;
}

const TURN_TONES = { hit: 'good', miss: 'bad', hint: 'accent', resigned: 'plain' } as const;

function findKeyState({ hits, missed }: View, letter: string): KeyState | undefined {
  if (hits.includes(letter)) return 'hit';
  return missed.includes(letter) ? 'missed' : undefined;
}

/** Returns what the last move did, if there was one. */
function describeLastMove(t: Translate, { view, controls }: HangmanProps, bestGuess?: string): Verdict | undefined {
  const turn = view.turns.at(-1);
  if (controls.refusal) return { text: describeRefusal(t, controls.refusal, view), tone: 'warm' };
  if (bestGuess) return { text: t('page-tryLetter', { letter: bestGuess }), tone: 'accent' };
  return turn && { text: describeTurn(t, turn), tone: TURN_TONES[turn.result] };
}

/** Shows the board with the letters to pick, or with the box for the whole word. */
function Guessing(props: HangmanProps): ReactElement {
  const { go, view, alphabet, heading } = props;
  const { makeMove, actionCount } = props.controls;
  const { t } = usePage();
  /** The whole word so far, while its box is open. */
  const [typed, setTyped] = useState<string>();
  const bestGuess = useBestGuess(go.round, alphabet);
  const lastMove = describeLastMove(t, props, bestGuess);
  const opening = lastMove ? [lastMove.text] : [heading, view.clue];
  useAnnouncement([...opening, describeBoard(t, view), t('board-lives', view)], actionCount);

  const guessLetter = (text: string): void => void makeMove({ kind: 'letter', text });
  const submitWord = (text: string): void => {
    const move = parseTypedAnswer(go.round, text);
    if (text === '' || makeMove(move) || move.kind === 'letter') setTyped(undefined);
  };
  const isTyping = typed !== undefined;
  const instruction = t(isTyping ? 'board-answerHelp' : 'page-pickLetter');
  const showsLastMove = lastMove && (!isTyping || props.controls.refusal);
  return (
    <>
      <HangmanStage view={view}>
        <HangmanBoard view={view} typed={typed} />
        <Headline {...(showsLastMove ? lastMove : { text: instruction })} />
      </HangmanStage>
      {isTyping ? (
        <div className="controls" onKeyDown={({ key }) => key === 'Escape' && setTyped(undefined)}>
          <WordForm setup={go.round.setup} initialText={typed} onChange={setTyped} onSubmit={submitWord}>
            <Button kind="quiet" icon="keyboard" label={t('page-backToLetters')} onClick={() => setTyped(undefined)} />
          </WordForm>
        </div>
      ) : (
        <div className="controls">
          <LetterInput
            onText={(text) => (splitIntoCharacters(text).length === 1 ? guessLetter(text) : setTyped(text))}
            onEnter={() => setTyped('')}
          />
          <div className="actions">
            <Button icon="pencil" label={t('page-wholeWord')} onClick={() => setTyped('')} />
            {view.allowsHints && (
              <>
                <Button icon="reveal" label={t('actions-reveal')} onClick={() => makeMove({ kind: 'reveal' })} />
                <Button icon="bulb" label={t('actions-best')} onClick={() => bestGuess ?? makeMove({ kind: 'best' })} />
              </>
            )}
          </div>
          <Keyboard
            alphabet={alphabet}
            findState={(letter) => (letter === bestGuess ? 'advised' : findKeyState(view, letter))}
            onPress={guessLetter}
          />
        </div>
      )}
    </>
  );
}

/** Shows how the word ended. The keyboard stays, so that a second tap on the last letter or on Next guesses nothing. */
function HangmanVerdict({ go, view, alphabet, onNext }: HangmanProps): ReactElement {
  const { t } = usePage();
  const answer = view.answer ?? '';
  const isWon = view.outcome === 'won';
  const correction = findCorrection(go);
  const verdict = createVerdict(t, go, correction);
  useAnnouncement([verdict.text, describeBoard(t, view), correction && describeCorrection(t, correction)]);
  const word = hasJoinedLetters(answer) ? <ShownWord word={answer} isWon={isWon} /> : <HangmanBoard view={view} />;
  return (
    <>
      <HangmanStage view={view}>
        {correction ? <CorrectionView correction={correction} /> : word}
        <Headline {...verdict} />
      </HangmanStage>
      <div className="controls">
        <OnwardButtons word={answer} label={t('page-next')} onPress={onNext} />
        <Keyboard alphabet={alphabet} findState={(letter) => findKeyState(view, letter)} />
      </div>
      {isWon && <Confetti pieces={24} />}
    </>
  );
}

/** Renders a word of hangman. */
export function HangmanWord(props: WordProps): ReactElement {
  const { homework, language } = usePage();
  const { assignment } = homework;
  const { round } = props.go;
  const view = viewOf(round);
  const alphabet = useMemo(
    () => createSeriesAlphabet(round.setup, assignment, language.keys),
    [round.setup, assignment, language],
  );
  const Step = view.outcome === 'playing' ? Guessing : HangmanVerdict;
  return <Step {...props} view={view} alphabet={alphabet} />;
}
