/** The main screen of "I guess your word". The solver guesses letters, and the player marks where each one is. */
import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import type { Outcome } from '../../../engine/round.ts';
import { advise } from '../../../engine/solver/advice.ts';
import type { Position } from '../../../engine/solver/candidates.ts';
import { positionAfterReplies, type Reply, SOLVER_LIVES } from '../../../engine/solver/reverse.ts';
import { getPlayerVocabulary } from '../../../game/rounds/coach.ts';
import { withKeys } from '../../../storage/languages.ts';
import { type Bindings, bindKey, bindLeftRight } from '../../bindings.ts';
import { Lives } from '../../components/lives.tsx';
import { Screen } from '../../components/screen.tsx';
import { Label, Paragraph } from '../../components/text.tsx';
import type { LetterCell } from '../../components/word-layout.ts';
import { useLayout } from '../../layout.ts';
import { useServices } from '../../services.ts';
import { MissedGuesses } from '../game/missed-guesses.tsx';
import { RoundLayout } from '../game/round-layout.tsx';
import { AskedLetter } from './asked-letter.tsx';
import { ConcedeScreen } from './concede.tsx';
import { ReplyKeys, type ReplyOption } from './reply-keys.tsx';

/** The reply that the player is entering for the current letter. */
interface Marks {
  /** The indexes of the cells marked so far. */
  readonly places: readonly number[];
  readonly cursor: number;
  /**
   * Whether the player has pressed the key for "yes", or moved the cursor. Enter then does nothing until a cell is marked,
   * because on a chosen cell it would not be meant as "no".
   */
  readonly saidYes: boolean;
}

const NO_MARKS: Marks = { places: [], cursor: 0, saidYes: false };

interface GuessingScreenProps {
  /** The number of letters in the player's word. */
  readonly length: number;
  readonly onPlayAgain: () => void;
}

/** Returns the outcome for the solver. It also loses if it has no `nextLetter` left to guess. */
function getSolverOutcome({ pattern, lives }: Position, nextLetter: string): Outcome {
  if (!pattern.includes(null)) return 'won';
  return lives === 0 || !nextLetter ? 'lost' : 'playing';
}

/** Asks about one letter after another, until the solver has the whole word or has lost. */
export function GuessingScreen({ length, onPlayAgain }: GuessingScreenProps): ReactElement {
  const { store, t } = useServices();
  const { isShort, isScreenReader } = useLayout();
  const [vocabulary] = useState(() => getPlayerVocabulary(store, store.settings.get()));
  const [replies, setReplies] = useState<readonly Reply[]>([]);
  const [marks, setMarks] = useState(NO_MARKS);
  const [isConceding, setIsConceding] = useState(false);
  const position = useMemo(
    () => positionAfterReplies(length, replies, withKeys(vocabulary.spelling)),
    [length, replies, vocabulary],
  );
  const advice = useMemo(() => advise(vocabulary, position), [vocabulary, position]);
  if (isConceding) {
    return (
      <ConcedeScreen
        length={length}
        replies={replies}
        vocabulary={vocabulary}
        onPlayAgain={onPlayAgain}
        onClose={() => setIsConceding(false)}
      />
    );
  }

  const { places, cursor, saidYes } = marks;
  const letter = advice.letter ?? '';
  const blankIndexes = position.pattern.flatMap((cell, index) => (cell === null ? index : []));
  const cursorIndex = blankIndexes.find((index) => index >= cursor) ?? blankIndexes.at(-1) ?? 0;
  const outcome = getSolverOutcome(position, letter);
  const isPlaying = outcome === 'playing';
  const hasMarks = places.length > 0;

  const updateReplies = (nextReplies: readonly Reply[]): void => {
    setReplies(nextReplies);
    setMarks(NO_MARKS);
  };
  const toggleMark = (index: number): void => {
    const toggled = places.includes(index) ? places.filter((place) => place !== index) : [...places, index];
    if (blankIndexes.includes(index)) setMarks({ ...marks, cursor: index, places: toggled });
  };
  const moveCursor = (offset: number): void => {
    // The cursor wraps around at both ends: `at(-1)` is the last blank.
    const nextCursor = blankIndexes.at((blankIndexes.indexOf(cursorIndex) + offset) % blankIndexes.length) ?? 0;
    setMarks({ ...marks, cursor: nextCursor, saidYes: true });
  };
  // The first yes answers the question, and the next ones say where.
  const sayYes = (): void => (saidYes ? toggleMark(cursorIndex) : setMarks({ ...marks, saidYes: true }));
  const submitReply = (markedPlaces: readonly number[]): void =>
    updateReplies([...replies, { letter, places: markedPlaces }]);
  const undo = (): void => {
    if (hasMarks) setMarks({ ...marks, places: places.slice(0, -1) });
    else updateReplies(replies.slice(0, -1));
  };
  const bindingsByOutcome: Record<Outcome, Bindings> = {
    playing: [
      bindKey(' ', t('reverse-mark'), () => toggleMark(cursorIndex)),
      (hasMarks || !saidYes) &&
        bindKey('enter', hasMarks ? t('reverse-done') : t('reverse-no'), () => submitReply(places)),
      { keys: [t('keys-yes'), 'y'], run: sayYes },
      { keys: [t('keys-no'), 'n'], run: () => submitReply([]) },
      bindLeftRight(t('frame-move'), moveCursor),
      {
        keys: '123456789'.split(''),
        label: '1-9',
        description: t('reverse-markPlace'),
        isHelpOnly: true,
        run: (key) => toggleMark(Number(key.text) - 1),
      },
    ],
    won: [bindKey('enter', t('reverse-again'), onPlayAgain)],
    lost: [bindKey('enter', t('reverse-tell'), () => setIsConceding(true))],
  };
  const canUndo = replies.length + places.length > 0;

  const cells = position.pattern.map((cell, index): LetterCell => {
    if (cell !== null) return { text: cell, state: outcome === 'won' ? 'won' : 'found' };
    const isMarked = places.includes(index);
    const text = isMarked ? letter : '_';
    if (isPlaying && index === cursorIndex) return { text, state: 'caret' };
    return { text, state: isMarked ? 'typed' : 'blank' };
  });
  const missed = replies.flatMap((reply) => (reply.places.length === 0 ? reply.letter : []));
  const getMessage = (): string => {
    if (outcome === 'won') return t('reverse-solved', { word: advice.fits[0] ?? position.pattern.join('') });
    if (outcome === 'lost') return t('reverse-beaten');
    if (hasMarks) return t('reverse-anyMore');
    return saidYes ? t('reverse-where') : t('reverse-yesOrNo');
  };
  const options: ReplyOption[] = [
    { keys: ['←', '→', t('keys-space')], text: `✓ ${t(hasMarks ? 'reverse-hereToo' : 'reverse-here')}`, tone: 'good' },
    hasMarks
      ? { keys: [t('keys-enter')], text: t('reverse-thatIsAll'), tone: 'strong' }
      : { keys: [t(saidYes ? 'keys-no' : 'keys-enter')], text: `✗ ${t('reverse-notThere')}`, tone: 'bad' },
  ];
  const getTopic = (): string => {
    if (isScreenReader) return t('reverse-place', { place: cursorIndex + 1 });
    return saidYes && !hasMarks ? t('reverse-where') : t('reverse-known', { words: advice.fits.length });
  };
  return (
    <Screen
      title={t('reverse-title')}
      bindings={[
        ...bindingsByOutcome[outcome],
        canUndo && { ...bindKey('u', t('reverse-undo'), undo), keys: ['u', 'backspace'] },
      ]}
      helpTopic={{ rules: t('reverse-rules') }}
    >
      <RoundLayout
        topic={isPlaying ? getTopic() : ''}
        cells={cells}
        letters={position.letters}
        language={vocabulary.spelling.language}
        progress={{ outcome, left: position.lives, score: { misses: missed.length } }}
        panelRows={4}
      >
        {isPlaying && <AskedLetter letter={letter} language={vocabulary.spelling.language} />}
        {isPlaying && <Label tone="accent">{t('reverse-question', { letter })}</Label>}
        {isPlaying && !isScreenReader ? (
          <ReplyKeys options={options} />
        ) : (
          <Paragraph tone={isPlaying ? 'plain' : 'good'} rows={isShort ? 2 : 3} canShrink>
            {getMessage()}
          </Paragraph>
        )}
        <Box flexShrink={0} columnGap={2}>
          <Lives unit="lives" left={position.lives} total={SOLVER_LIVES} />
          <MissedGuesses guesses={missed} />
        </Box>
      </RoundLayout>
    </Screen>
  );
}
