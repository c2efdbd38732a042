/** A quest, at one of its stages. */
import type { ReactElement } from 'react';
import type { Stage } from '../../../game/modes/driver.ts';
import type { QuestGame } from '../../../game/modes/quest.ts';
import { Fork } from './fork.tsx';
import { QuestEnding } from './quest-ending.tsx';
import { QuestRound } from './quest-round.tsx';
import { Shop } from './shop.tsx';

/** A word, a fork, a shop or the ending. Esc leaves any of them, and the quest waits. */
export function QuestScreen({ stage }: { readonly stage: Stage }): ReactElement {
  const game = stage.game as QuestGame;
  if (stage.kind === 'round') return <QuestRound stage={stage} />;
  if (stage.kind !== 'choice') return <QuestEnding game={game} news={'news' in stage ? stage.news : []} />;
  const Stop = stage.news.some(({ code }) => code === 'shop') ? Shop : Fork;
  return <Stop game={game} options={stage.options} />;
}
