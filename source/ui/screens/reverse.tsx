/** "I guess your word": the player thinks of a word and marks where the solver's letters stand. */
import { useIsScreenReaderEnabled } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { advise } from '../../engine/solver/advice.ts';
import { positionAfter, type Reply, SOLVER_LIVES } from '../../engine/solver/reverse.ts';
import { UserError } from '../../errors.ts';
import { vocabularyFor, vocabularyNote } from '../../game/rounds/coach.ts';
import { count } from '../../messages/en/grammar.ts';
import { type Bindings, on, sideways } from '../bindings.ts';
import { Lines } from '../components/lines.tsx';
import { Screen } from '../components/screen.tsx';
import { useApp } from '../context.ts';
import { flow, type Line, reserve, stack, wrap } from '../text.ts';
import { FormScreen } from './form.tsx';
import { livesLine } from './game/board.tsx';
import { Table } from './game/table.tsx';
import { ConcedeScreen } from './reverse-concede.tsx';

const TITLE = 'I guess your word';
const RULES = `You think of a word, and I guess its letters. If your word has my letter, mark every place where it stands, then press Enter. If not, just press Enter. You win if I miss ${SOLVER_LIVES} times.`;
const [SHORTEST, LONGEST] = [2, 18];

function Guessing({ length, onAgain }: { readonly length: number; readonly onAgain: () => void }): ReactElement {
  const { store, go } = useApp();
  const isRead = useIsScreenReaderEnabled();
  const [vocabulary] = useState(() => vocabularyFor(store, store.settings.get()));
  const [replies, setReplies] = useState<readonly Reply[]>([]);
  const [places, setPlaces] = useState<readonly number[]>([]);
  const [cursor, setCursor] = useState(0);
  const [saidYes, setSaidYes] = useState(false);
  const position = useMemo(() => positionAfter(length, replies, vocabulary.spelling), [length, replies, vocabulary]);
  const advice = useMemo(() => advise(vocabulary, position), [vocabulary, position]);
  const letter = advice.letter ?? '';
  const free = position.pattern.flatMap((cell, at) => (cell === null ? at : []));
  const here = free.find((at) => at >= cursor) ?? free.at(-1) ?? 0;
  const outcome = free.length === 0 ? 'won' : position.lives === 0 || !letter ? 'lost' : 'playing';

  const answer = (next: readonly Reply[]): void => {
    setReplies(next);
    setPlaces([]);
    setCursor(0);
    setSaidYes(false);
  };
  const toggle = (at: number): void => {
    if (!free.includes(at)) return;
    setCursor(at);
    setPlaces(places.includes(at) ? places.filter((place) => place !== at) : [...places, at]);
  };
  const undo = (): void => (places.length > 0 ? setPlaces(places.slice(0, -1)) : answer(replies.slice(0, -1)));
  const concede = (): void => go.push(<ConcedeScreen {...{ title: TITLE, length, replies, vocabulary, onAgain }} />);
  const asking: Bindings = [
    on(' ', 'mark', () => toggle(here)),
    (places.length > 0 || !saidYes) &&
      on('enter', places.length > 0 ? 'done' : 'no', () => answer([...replies, { letter, places }])),
    { keys: ['y'], run: () => setSaidYes(true) },
    { keys: ['n'], run: () => answer([...replies, { letter, places: [] }]) },
    sideways('move', (by) => setCursor(free.at((free.indexOf(here) + by) % free.length) ?? 0)),
    {
      keys: '123456789'.split(''),
      label: '1-9',
      action: 'mark that place',
      run: ({ text }) => toggle(Number(text) - 1),
    },
  ];
  const bindings: Bindings = [
    ...(outcome === 'playing'
      ? asking
      : [outcome === 'won' ? on('enter', 'again', onAgain) : on('enter', 'tell me', concede)]),
    replies.length + places.length > 0 && { keys: ['u', 'backspace'], label: 'u', action: 'undo', run: undo },
  ];

  const pattern = position.pattern.map((cell, at) => (places.includes(at) ? letter : cell));
  const misses = replies.filter((reply) => reply.places.length === 0);
  const panel = (width: number, height: number): Line[] => {
    const status = [
      livesLine({ unit: 'lives', left: position.lives, total: SOLVER_LIVES }, isRead),
      ...flow([[['Missed ', 'faint']], ...misses.map((miss): Line => [[miss.letter, 'bad']])], width, 1),
    ];
    if (outcome === 'won')
      return stack(
        [wrap(`Got it! Your word is: ${advice.fits[0] ?? pattern.join('')}`, width, 'good'), status],
        height,
      );
    if (outcome === 'lost')
      return stack(
        [wrap('You win! I am out of lives. Press Enter and tell me your word.', width, 'good'), status],
        height,
      );
    const pointer: Line = isRead ? [`Place ${here + 1}`] : [[`${'  '.repeat(here)}▲`, 'accent']];
    const how =
      places.length > 0
        ? 'Mark any more, then press Enter.'
        : saidYes
          ? 'Where? ← → move the arrow, and Space marks a place. Or n for no.'
          : 'Yes: ← → and Space mark each place. No: just press Enter.';
    const known =
      advice.fits.length > 0
        ? `I know ${count(advice.fits.length, 'word that fits', 'words that fit')}.`
        : 'No word I know fits. Let me guess!';
    const question = [
      ...wrap(`Does your word have the letter ${letter}?`, width, 'accent'),
      ...reserve(wrap(how, width), 2),
    ];
    return stack([[pointer], question, status, wrap(known, width, 'faint')], height).slice(0, height);
  };
  const scene = { pattern, answer: null, outcome, left: position.lives, score: { misses: misses.length } } as const;
  return (
    <Screen title={TITLE} bindings={bindings} rules={RULES}>
      {(body) => (
        <Table body={body} scene={scene} isWordJoined={outcome === 'playing'}>
          {({ width, height }) => <Lines width={width} lines={panel(width, height)} />}
        </Table>
      )}
    </Screen>
  );
}

/** Asks for the word's length, and then guesses. */
export function ReverseScreen(): ReactElement {
  const { store } = useApp();
  const [length, setLength] = useState<number>();
  if (length) return <Guessing length={length} onAgain={() => setLength(undefined)} />;
  const begin = ([text = '']: readonly string[]): void => {
    const letters = /^\s*\d+\s*$/.test(text) ? Number(text) : 0;
    if (letters < SHORTEST || letters > LONGEST)
      throw new UserError(`Type only the number of letters, from ${SHORTEST} to ${LONGEST}.`);
    setLength(letters);
  };
  const about = `Type a number. ${vocabularyNote(store.settings.get().language) ?? 'Short words are the hardest for me!'}`;
  return (
    <FormScreen
      title={TITLE}
      intro="Think of a word, and keep it secret. How many letters does it have?"
      fields={[{ label: 'Letters', about }]}
      action="start"
      onSubmit={begin}
    />
  );
}
