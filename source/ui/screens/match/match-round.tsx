/** One shared word of a match. */

import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { GLYPH_SIZE } from '../../../art/font.ts';
import { findBonusWinner, pointsForTurn, type SharedWord, teamToPlay } from '../../../engine/match.ts';
import type { RoundStage } from '../../../game/modes/driver.ts';
import {
  buildScoreboard,
  type MatchGame,
  type MatchSetup,
  sharedWords,
  type TeamStanding,
  undoLastMove,
} from '../../../game/modes/match.ts';
import { describeNews, newsLines } from '../../../messages/news-text.ts';
import { type Binding, bindKey } from '../../bindings.ts';
import { Column } from '../../components/column.tsx';
import { Keyboard } from '../../components/keyboard.tsx';
import { Lives } from '../../components/lives.tsx';
import { Label, Paragraph, TonedText } from '../../components/text.tsx';
import { useAvailableSize, useLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { useStateUntilNextKey } from '../../state/hooks.ts';
import { useGameActions } from '../../state/playing.ts';
import { type BoardProps, MissedGuesses, useBoardInput } from '../game/board.tsx';
import { RoundFrame } from '../game/round-frame.tsx';
import { RoundPanels } from '../game/round-screen.tsx';
import { type Feedback, type RoundState, useRound } from '../game/use-round.ts';
import { Scoreboard, scoreboardForm, teamTone } from './scoreboard.tsx';
import { TeamName } from './team-name.tsx';

const TEXT_ROWS = 3;

interface TurnProps {
  readonly round: RoundState;
  readonly team: TeamStanding;
  readonly feedback: Feedback;
}

/** Whose turn it is, above what the last key did, the lives and the misses. */
function Turn({ round: { view, isFlashingMiss }, team, feedback }: TurnProps): ReactElement {
  const t = useTranslate();
  const { height } = useAvailableSize();
  const nameRows = Math.min(GLYPH_SIZE.height, height - TEXT_ROWS);
  return (
    <Column>
      {nameRows === GLYPH_SIZE.height && (
        <Box height={nameRows} flexShrink={0}>
          <TeamName team={team} rows={nameRows} sign="▶" />
        </Box>
      )}
      <Box height={1} flexShrink={0} columnGap={2}>
        <TonedText tone={teamTone(team.team)}>{describeNews(t, { code: 'turn', name: team.name })}</TonedText>
        <Lives {...view} isLosing={isFlashingMiss} />
      </Box>
      <Label tone={feedback.tone}>{feedback.text}</Label>
      <MissedGuesses guesses={[...view.missed, ...view.wrongWords]} />
      <Keyboard {...view} maxRows={nameRows === GLYPH_SIZE.height ? height - TEXT_ROWS - nameRows : 0} />
    </Column>
  );
}

interface MatchBoardProps extends BoardProps {
  readonly team: TeamStanding;
  readonly undo: Binding | false;
  readonly isTakenBack: boolean;
}

function MatchBoard({ team, undo, isTakenBack, ...props }: MatchBoardProps): ReactElement {
  const t = useTranslate();
  const { round } = props.round.dealt;
  const { bindings, feedback } = useBoardInput(props, pointsForTurn(round, round.turns.length - 1));
  return (
    <RoundFrame {...props} bindings={bindings.toSpliced(1, 0, undo)} panelRows={TEXT_ROWS}>
      <Turn
        round={props.round}
        team={team}
        feedback={isTakenBack ? { text: t('match-takenBack'), tone: 'accent' } : feedback}
      />
    </RoundFrame>
  );
}

/** Who got the word. */
function Outcome({ team, news }: { readonly team?: TeamStanding; readonly news: string }): ReactElement {
  const { height } = useAvailableSize();
  return (
    <Column>
      {team && <TeamName team={team} rows={height - 2} sign="▶" />}
      <Paragraph tone={team ? teamTone(team.team) : 'strong'} maxRows={2}>
        {news}
      </Paragraph>
    </Column>
  );
}

interface MatchRoundProps {
  readonly stage: RoundStage<MatchSetup>;
  /** The key that leaves, for the match as it stands. */
  readonly leave: (game: MatchGame) => Binding;
}

/** The round's own panels, under the scoreboard. Backspace takes a guess back, even the one that ended the word. */
export function MatchRound({ stage: first, leave }: MatchRoundProps): ReactElement {
  const t = useTranslate();
  const { play } = useGameActions('replace');
  const [stage, setStage] = useState(first);
  const state = useRound(stage, setStage);
  const layout = useLayout();
  const [isTakenBack = false, setIsTakenBack] = useStateUntilNextKey<boolean>();
  const { game } = stage;
  const teams = buildScoreboard(game);
  const word = sharedWords(game).at(-1) as SharedWord;
  const current = state.ending ? findBonusWinner(word) : teamToPlay(word);
  const team = teams.find((each) => each.team === current);

  const banner = { rows: scoreboardForm(teams, layout).rows, element: <Scoreboard {...{ teams, current }} /> };
  // The points of a match are not those of the round.
  const round = {
    ...state,
    view: { ...state.view, solveNow: null },
    status: [],
    banner,
    helpTopic: { rules: t('match-rules') },
  } as const;
  const takeBack = (): void => {
    state.revertTo(undoLastMove(state.dealt));
    setIsTakenBack(true);
  };
  const undo = word.round.turns.length > 0 && bindKey('backspace', t('match-undo'), takeBack);
  const escape = leave(game);
  if (state.ending) {
    return (
      <RoundFrame
        {...{ round, escape }}
        bindings={[bindKey('enter', t('result-next'), () => play(game)), undo]}
        panelRows={2}
      >
        <Outcome team={team} news={newsLines(t, state.ending.news).join(' ')} />
      </RoundFrame>
    );
  }
  return (
    <RoundPanels
      round={round}
      renderBoard={(onOpenPanel) => (
        <MatchBoard {...{ round, escape, onOpenPanel, undo, isTakenBack }} team={team as TeamStanding} />
      )}
    />
  );
}
