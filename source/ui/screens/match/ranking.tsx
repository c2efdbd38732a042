/** The end of a match. */

import type { ReactElement } from 'react';
import type { Line } from '../../../art/line.ts';
import { type MatchGame, rankTeams, rematch } from '../../../game/modes/match.ts';
import { describeNews } from '../../../messages/news-text.ts';
import { bindKey } from '../../bindings.ts';
import { Column } from '../../components/column.tsx';
import { Screen } from '../../components/screen.tsx';
import { Table } from '../../components/table.tsx';
import { Paragraph } from '../../components/text.tsx';
import { useAvailableSize, useLayout } from '../../layout.ts';
import { useServices, useTranslate } from '../../services.ts';
import { useGameActions } from '../../state/playing.ts';
import { teamTone } from './scoreboard.tsx';
import { TeamName } from './team-name.tsx';

const BAR_WIDTH = 20;

function Places({ game }: { readonly game: MatchGame }): ReactElement {
  const t = useTranslate();
  const { gap, isNarrow, isScreenReader } = useLayout();
  const { height } = useAvailableSize();
  const ranking = rankTeams(game);
  const winners = ranking.filter(({ place }) => place === 1);
  const most = Math.max(1, ranking[0]?.points ?? 0);
  const rows = ranking.map(({ team, place, name, points, words }): Line => {
    const bar: Line =
      isNarrow || isScreenReader ? [] : [['█'.repeat(Math.round((BAR_WIDTH * points) / most)), teamTone(team)]];
    return [
      t('match-place', { place }),
      [name, teamTone(team)],
      [t('match-pointsWon', { points }), 'strong'],
      [t('match-wordsWon', { words }), 'faint'],
      ...bar,
    ];
  });
  return (
    <Column alignItems="center" flexShrink={1} rowGap={gap}>
      {winners[0] && winners.length === 1 && <TeamName team={winners[0]} rows={height - rows.length - 2 - 2 * gap} />}
      <Paragraph tone="strong" isCentred canShrink>
        {describeNews(t, { code: 'winners', winners: winners.map(({ name }) => name) })}
      </Paragraph>
      <Table rows={rows} numericColumns={[2]} />
    </Column>
  );
}

/** The winner and the ranking. `r` starts a rematch; Enter does not, since it is the key that led here. */
export function Ranking({ game }: { readonly game: MatchGame }): ReactElement {
  const { store, t } = useServices();
  const { play } = useGameActions('replace');
  return (
    <Screen
      title={t('match-label')}
      helpTopic={{ rules: t('match-rules') }}
      bindings={[bindKey('r', t('match-rematch'), () => play(rematch(store, game.setup)))]}
    >
      <Places game={game} />
    </Screen>
  );
}
