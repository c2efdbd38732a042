/** One round, from its first guess to its result. */
import { type ReactElement, useMemo, useState } from 'react';
import { isAdvised, type Move } from '../../engine/round.ts';
import { type View, viewOf } from '../../engine/view.ts';
import { dailyTitle } from '../../game/modes/daily.ts';
import { practiceLeft } from '../../game/modes/practice.ts';
import { describeTurn, REFUSALS } from '../../game/narration.ts';
import { bestGuess } from '../../game/rounds/coach.ts';
import { type DealtRound, makeMove } from '../../game/rounds/progress.ts';
import { capitalised, signed } from '../../messages/en/grammar.ts';
import { type Binding, on } from '../bindings.ts';
import { Screen } from '../components/screen.tsx';
import { useApp } from '../context.ts';
import type { Line } from '../text.ts';
import { Actions, type PanelProps } from './game/actions.tsx';
import { Board, type Message } from './game/board.tsx';
import { useCelebration } from './game/celebration.ts';
import { conclude, type Ending, Result } from './game/result.tsx';
import { Table } from './game/table.tsx';
import { WholeWord } from './game/whole-word.tsx';

interface GameScreenProps {
  readonly game: DealtRound;
  /** Called for Enter on the result. */
  readonly onNext: () => void;
  readonly nextAction?: string;
  /** Called as the round ends. It gives lines to add to the result. */
  readonly onEnd?: (finished: DealtRound) => readonly string[];
  /** Takes Esc, where leaving needs more than going back. */
  readonly escape?: Binding;
}

const TONES = { hit: 'good', miss: 'bad', hint: 'plain', resigned: 'plain' } as const;

function lastTurnMessage({ turns, score }: View, advice: string | undefined): Message {
  if (advice) return { text: advice, tone: 'accent' };
  const turn = turns.at(-1);
  if (!turn) return { text: 'Type a letter to guess it.', tone: 'faint' };
  return { text: `${describeTurn(turn)}   ${signed(score.lastChange)}`, tone: TONES[turn.result] };
}

/** Plays a game, and shows its result. */
export function GameScreen({ game: first, onNext, nextAction, onEnd, escape }: GameScreenProps): ReactElement {
  const app = useApp();
  const { store, go, size } = app;
  const [game, setGame] = useState(first);
  const [Panel, setPanel] = useState<{ readonly Component: (props: PanelProps) => ReactElement }>();
  const [aside, setAside] = useState<Message>();
  const [ending, setEnding] = useState<Ending>();
  const [celebration, celebrate] = useCelebration();
  const { origin } = game;
  const [name] = useState(() => {
    if (origin.mode === 'practice') return `Practice: ${practiceLeft(store).replace(' to practise', '')}`;
    return origin.date ? `${dailyTitle(origin.date)} · ${origin.title}` : capitalised(origin.title);
  });
  const view = viewOf(game.round);
  const advice = useMemo(() => (isAdvised(game.round) ? bestGuess(store, game) : undefined), [store, game]);

  const onMove = async (move: Move): Promise<void> => {
    const next = makeMove(store, game, move);
    setPanel(undefined);
    setAside(typeof next === 'string' && next !== 'best-shown' ? { text: REFUSALS[next], tone: 'plain' } : undefined);
    if (typeof next === 'string') return;
    setGame(next);
    const { outcome } = viewOf(next.round);
    if (outcome !== 'playing') setEnding(conclude(app, next, onEnd?.(next)));
    if (outcome === 'won') celebrate();
  };

  const rules = view.rules !== 'classic' && capitalised(view.rules);
  const parts = size.columns < 60 ? [rules, name] : [name, capitalised(view.difficulty), rules];
  const title = parts.filter(Boolean).join(' · ');
  const gap = size.columns < 60 ? ' ' : '  ';
  const status: Line = [
    ['Score ', 'faint'],
    [`${view.score.total}${gap}`, 'strong'],
    ['Streak ', 'faint'],
    [`${view.score.combo}`, 'strong'],
  ];
  const frame: PanelProps['frame'] = (bindings, panel) => (
    <Screen title={title} status={status} bindings={[...bindings, (!Panel && escape) || false]} back="menu">
      {(body) => (
        <Table body={body} scene={view} celebration={celebration}>
          {panel}
        </Table>
      )}
    </Screen>
  );

  if (ending) {
    const review = async (): Promise<void> => {
      const { ReviewScreen } = await import('./review.tsx');
      go.push(<ReviewScreen game={game} />);
    };
    const bindings = [
      on('enter', nextAction ?? (size.columns < 60 ? 'next' : 'next word'), onNext),
      on('tab', 'review', review),
    ];
    return frame(bindings, (room) => <Result view={view} ending={ending} room={room} />);
  }
  if (Panel) return <Panel.Component view={view} onMove={onMove} onClose={() => setPanel(undefined)} frame={frame} />;
  const guess: Binding = {
    keys: ['typed'],
    label: 'a-z',
    action: 'guess',
    run: ({ text }) => onMove({ kind: 'letter', text }),
  };
  const bindings = [
    size.columns >= 60 ? guess : { keys: guess.keys, run: guess.run },
    on('tab', 'hints', () => setPanel({ Component: Actions })),
    on('enter', size.columns < 60 ? 'word' : 'whole word', () => setPanel({ Component: WholeWord })),
    { keys: ['paste'], run: () => setAside({ text: 'A paste is no guess. Type one letter.', tone: 'plain' }) },
  ];
  return frame(bindings, (room) => <Board view={view} message={aside ?? lastTurnMessage(view, advice)} room={room} />);
}
