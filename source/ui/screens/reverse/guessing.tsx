/** The solver asks letter by letter, and the player marks where each one stands. */
import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { advise } from '../../../engine/solver/advice.ts';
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
import { MissedGuesses } from '../game/board.tsx';
import { RoundLayout } from '../game/round-layout.tsx';
import { Concede } from './concede.tsx';

/** The answer that the player is giving: the places marked so far, the cursor, and whether they have typed y. */
const NO_MARKS = { places: [] as readonly number[], cursor: 0, saidYes: false };

/** Plays until the solver has the word or is out of lives. */
export function Guessing({ length, onAgain }: { readonly length: number; readonly onAgain: () => void }): ReactElement {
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
  if (isConceding)
    return <Concede {...{ length, replies, vocabulary, onAgain }} onClose={() => setIsConceding(false)} />;

  const { places, cursor, saidYes } = marks;
  const letter = advice.letter ?? '';
  const free = position.pattern.flatMap((cell, at) => (cell === null ? at : []));
  const here = free.find((at) => at >= cursor) ?? free.at(-1) ?? 0;
  const outcome = free.length === 0 ? 'won' : position.lives === 0 || !letter ? 'lost' : 'playing';

  const answer = (next: readonly Reply[]): void => {
    setReplies(next);
    setMarks(NO_MARKS);
  };
  const toggle = (at: number): void => {
    const toggled = places.includes(at) ? places.filter((place) => place !== at) : [...places, at];
    if (free.includes(at)) setMarks({ ...marks, cursor: at, places: toggled });
  };
  const undo = (): void =>
    places.length > 0 ? setMarks({ ...marks, places: places.slice(0, -1) }) : answer(replies.slice(0, -1));
  const keys: Record<typeof outcome, Bindings> = {
    playing: [
      bindKey(' ', t('reverse-mark'), () => toggle(here)),
      (places.length > 0 || !saidYes) &&
        bindKey('enter', places.length > 0 ? t('reverse-done') : t('reverse-no'), () =>
          answer([...replies, { letter, places }]),
        ),
      { keys: [t('keys-yes'), 'y'], run: () => setMarks({ ...marks, saidYes: true }) },
      { keys: [t('keys-no'), 'n'], run: () => answer([...replies, { letter, places: [] }]) },
      bindLeftRight(t('frame-move'), (by) =>
        setMarks({ ...marks, cursor: free.at((free.indexOf(here) + by) % free.length) ?? 0 }),
      ),
      {
        keys: '123456789'.split(''),
        label: '1-9',
        description: t('reverse-markPlace'),
        isHelpOnly: true,
        run: (key) => toggle(Number(key.text) - 1),
      },
    ],
    won: [bindKey('enter', t('reverse-again'), onAgain)],
    lost: [bindKey('enter', t('reverse-tell'), () => setIsConceding(true))],
  };
  const canUndo = replies.length + places.length > 0;

  const cells = position.pattern.map((cell, at): LetterCell => {
    if (cell !== null) return { text: cell, state: outcome === 'won' ? 'won' : 'found' };
    const isMarked = places.includes(at);
    return {
      text: isMarked ? letter : '_',
      state: at === here && outcome === 'playing' ? 'caret' : isMarked ? 'typed' : 'blank',
    };
  });
  const missed = replies.flatMap((reply) => (reply.places.length === 0 ? reply.letter : []));
  const how = places.length > 0 ? t('reverse-anyMore') : saidYes ? t('reverse-where') : t('reverse-yesOrNo');
  const verdict =
    outcome === 'won'
      ? t('reverse-solved', { word: advice.fits[0] ?? position.pattern.join('') })
      : t('reverse-beaten');
  return (
    <Screen
      title={t('reverse-title')}
      bindings={[...keys[outcome], canUndo && { ...bindKey('u', t('reverse-undo'), undo), keys: ['u', 'backspace'] }]}
      helpTopic={{ rules: t('reverse-rules') }}
    >
      <RoundLayout
        topic={
          outcome === 'playing'
            ? isScreenReader
              ? t('reverse-place', { place: here + 1 })
              : t('reverse-known', { words: advice.fits.length })
            : ''
        }
        cells={cells}
        letters={position.letters}
        language={vocabulary.spelling.language}
        progress={{ outcome, left: position.lives, score: { misses: missed.length } }}
        panelRows={4}
      >
        {outcome === 'playing' && <Label tone="accent">{t('reverse-question', { letter })}</Label>}
        <Paragraph tone={outcome === 'playing' ? 'plain' : 'good'} rows={isShort ? 2 : 3} canShrink>
          {outcome === 'playing' ? how : verdict}
        </Paragraph>
        <Box flexShrink={0} columnGap={2}>
          <Lives unit="lives" left={position.lives} total={SOLVER_LIVES} />
          <MissedGuesses guesses={missed} />
        </Box>
      </RoundLayout>
    </Screen>
  );
}
