/** The end of a match: the winner, and the ranking of the teams. */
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
import { getTeamTone } from './scoreboard.tsx';
import { TeamName } from './team-name.tsx';

const BAR_WIDTH = 20;
/** The rows reserved for the sentence that names the winners. */
const HEADLINE_ROWS = 2;

/** Shows the winners, and a table with each team's place, points and words. */
function RankingBody({ game }: { readonly game: MatchGame }): ReactElement {
  const t = useTranslate();
  const { gap, isNarrow, isScreenReader } = useLayout();
  const { height } = useAvailableSize();
  const ranking = rankTeams(game);
  const winners = ranking.filter(({ place }) => place === 1);
  const topPoints = Math.max(1, ranking[0]?.points ?? 0);
  const rows = ranking.map(({ team, place, name, points, words }): Line => {
    const barWidth = Math.round((BAR_WIDTH * points) / topPoints);
    const bar: Line = isNarrow || isScreenReader ? [] : [['█'.repeat(barWidth), getTeamTone(team)]];
    return [
      t('match-place', { place }),
      [name, getTeamTone(team)],
      [t('match-pointsWon', { points }), 'strong'],
      [t('match-wordsWon', { words }), 'faint'],
      ...bar,
    ];
  });
  const soleWinner = winners.length === 1 ? winners[0] : undefined;
  const nameRows = height - rows.length - HEADLINE_ROWS - 2 * gap;
  return (
    <Column alignItems="center" flexShrink={1} rowGap={gap}>
      {soleWinner && <TeamName team={soleWinner} rows={nameRows} />}
      <Paragraph tone="strong" isCentred canShrink>
        {describeNews(t, { code: 'winners', winners: winners.map(({ name }) => name) })}
      </Paragraph>
      <Table rows={rows} numericColumns={[2]} />
    </Column>
  );
}

/** Shows a finished match. `r` starts a rematch. Enter does not, since an extra press of it would skip this screen. */
export function RankingScreen({ game }: { readonly game: MatchGame }): ReactElement {
  const { store, t } = useServices();
  const { play } = useGameActions('replace');
  return (
    <Screen
      title={t('match-label')}
      helpTopic={{ rules: t('match-rules') }}
      bindings={[bindKey('r', t('match-rematch'), () => play(rematch(store, game.setup)))]}
    >
      <RankingBody game={game} />
    </Screen>
  );
}
