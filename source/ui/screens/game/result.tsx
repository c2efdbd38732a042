/** The panel of a finished round: the word, its clue, how the score was made, and any news. */
import type { ReactElement } from 'react';
import { type View, viewOf } from '../../../engine/view.ts';
import { dailyTitle, describeStreak, resultToShare, shareLine } from '../../../game/modes/daily.ts';
import { practiceLeft } from '../../../game/modes/practice.ts';
import { finalClue } from '../../../game/rounds/coach.ts';
import type { DealtRound } from '../../../game/rounds/progress.ts';
import { count, signed } from '../../../messages/en/grammar.ts';
import { Lines } from '../../components/lines.tsx';
import type { Body } from '../../components/screen.tsx';
import type { Services } from '../../context.ts';
import { clamp, type Line, stack, table, wrap } from '../../text.ts';
import { COPIED, shareDaily } from '../daily-done.tsx';
import type { Message } from './board.tsx';

/** What is worked out once, as a round ends. */
export interface Ending {
  readonly clue: string | null;
  /** The most important first. */
  readonly news: readonly Message[];
}

/** Adds a finished game to the sitting, shares it if it was a daily word, and gathers its news. */
export function conclude(services: Services, game: DealtRound, more: readonly string[] = []): Ending {
  const { store, sitting } = services;
  const { origin } = game;
  const news = more.map((text): Message => ({ text, tone: 'plain' }));
  if (origin.date) {
    const shared = resultToShare(store, game);
    shareDaily(services, shared);
    news.push({ text: shareLine(shared), tone: 'plain' });
  }
  if (origin.counts) {
    const { score, streak } = store.history.of(origin.playerId, 'tally').broken;
    if (score !== undefined) news.push({ text: `New record: best score, ${score}!`, tone: 'lively' });
    if (streak !== undefined) news.push({ text: `New record: ${streak} wins in a row!`, tone: 'lively' });
    if (origin.date) news.push({ text: describeStreak(store), tone: 'plain' });
    if (origin.mode === 'practice') news.push({ text: practiceLeft(store), tone: 'plain' });
  }
  if (origin.date)
    news.push({
      text: origin.counts ? COPIED : `This go at ${dailyTitle(origin.date)} does not count.`,
      tone: 'faint',
    });
  if (origin.mode !== 'secret') {
    sitting.rounds++;
    sitting.points += viewOf(game.round).score.total;
    news.push({
      text: `This sitting: ${count(sitting.points, 'point')} in ${count(sitting.rounds, 'round')}`,
      tone: 'faint',
    });
  }
  return { clue: finalClue(store, game), news };
}

/** How the round ended. The word stands above, so it is said again only if it fits whole. */
function verdictOf({ outcome, turns, unit, answer }: View, { width, height }: Body): Line[] {
  const loss = turns.at(-1)?.result === 'resigned' ? 'You gave up.' : `You ran out of ${unit}.`;
  const [text, tone] = outcome === 'won' ? (['You won!', 'good'] as const) : ([loss, 'strong'] as const);
  const whole = wrap(`${text} The word was: ${answer}`, width, tone);
  return whole.length <= (height > 6 ? 3 : 1) ? whole : wrap(text, width, tone);
}

function scoreTable({ score: { gained, misses, hints, penalty, bonus, total } }: View): Line[] {
  const rows = [
    ['Hits', signed(gained)],
    ...(misses > 0 ? [[count(misses, 'miss', 'misses'), signed(-misses * penalty)]] : []),
    ...(hints > 0 ? [[count(hints, 'hint'), signed(-hints * penalty)]] : []),
    ...(bonus > 0 ? [['Win bonus', signed(bonus)]] : []),
    ['Score', String(total)],
  ].map(([label = '', points = '']) => [label.padEnd(10), points.padStart(4)]);
  return table(rows, (row, column) => (row === rows.length - 1 ? 'strong' : column === 0 ? 'faint' : 'plain'));
}

/** Draws the result. When room is short the score takes one line, and then the clue and the news are cut. */
export function Result({
  view,
  ending,
  room,
}: {
  readonly view: View;
  readonly ending: Ending;
  readonly room: Body;
}): ReactElement {
  const { width, height } = room;
  const { total, letters, bonus } = view.score;
  const verdict = verdictOf(view, room);
  const clue = ending.clue === null ? [] : wrap(ending.clue, width);
  const news = ending.news.flatMap(({ text, tone }) => wrap(text, width, tone));
  const full = stack([[...verdict, ...clue], scoreTable(view), news]);
  if (full.length <= height) return <Lines width={width} lines={full} />;
  const score = wrap(`Score: ${total} (letters ${letters}, bonus ${bonus})`, width, 'strong');
  const shortClue = clamp(clue, Math.max(1, height - verdict.length - score.length - news.length));
  return <Lines width={width} lines={stack([[...verdict, ...shortClue], score, news], height).slice(0, height)} />;
}
