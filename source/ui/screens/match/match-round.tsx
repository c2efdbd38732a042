/** The screen for one word of a match, at which the teams take turns to guess. */
import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { measureLetters } from '../../../art/font.ts';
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
import { splitGraphemes } from '../../text.ts';
import { type BoardProps, useBoardInput } from '../game/board.tsx';
import { MissedGuesses } from '../game/missed-guesses.tsx';
import { RoundFrame } from '../game/round-frame.tsx';
import { RoundPanels } from '../game/round-screen.tsx';
import { type Feedback, type RoundState, useRound } from '../game/use-round.ts';
import { chooseScoreboardLayout, getTeamTone, Scoreboard } from './scoreboard.tsx';
import { TeamName } from './team-name.tsx';

/** One row each for the team and its lives, the feedback, and the misses. */
const TEXT_ROWS = 3;
/** The rows for the text that says how the word ended. */
const OUTCOME_ROWS = 2;

interface TurnPanelProps {
  readonly round: RoundState;
  readonly team: TeamStanding;
  readonly feedback: Feedback;
}

/**
 * Shows whose turn it is, the lives, the feedback and the misses. A tall panel adds the name in block letters and the
 * keyboard.
 */
function TurnPanel({ round: { view, isFlashingMiss }, team, feedback }: TurnPanelProps): ReactElement {
  const t = useTranslate();
  const { height } = useAvailableSize();
  const nameRows = measureLetters(splitGraphemes(team.name), 1).height;
  const fitsLargeName = height >= TEXT_ROWS + nameRows;
  return (
    <Column>
      {fitsLargeName && (
        <Box height={nameRows} flexShrink={0}>
          <TeamName team={team} rows={nameRows} prefix="▶" />
        </Box>
      )}
      <Box height={1} flexShrink={0} columnGap={2}>
        <TonedText tone={getTeamTone(team.team)}>{describeNews(t, { code: 'turn', name: team.name })}</TonedText>
        <Lives {...view} isLosing={isFlashingMiss} />
      </Box>
      <Label tone={feedback.tone}>{feedback.text}</Label>
      <MissedGuesses guesses={[...view.missed, ...view.wrongWords]} />
      <Keyboard {...view} maxRows={fitsLargeName ? height - TEXT_ROWS - nameRows : 0} />
    </Column>
  );
}

interface MatchBoardProps extends BoardProps {
  readonly team: TeamStanding;
  readonly undoBinding: Binding | false;
  /** Whether the latest key undid a guess. */
  readonly wasUndone: boolean;
}

/** Shows a match's board. Its feedback has the match's points for the latest guess, not the round's. */
function MatchBoard({ team, undoBinding, wasUndone, ...props }: MatchBoardProps): ReactElement {
  const t = useTranslate();
  const { round } = props.round.dealt;
  const { bindings, feedback } = useBoardInput(props, pointsForTurn(round, round.turns.length - 1));
  return (
    <RoundFrame {...props} bindings={bindings.toSpliced(1, 0, undoBinding)} panelRows={TEXT_ROWS}>
      <TurnPanel
        round={props.round}
        team={team}
        feedback={wasUndone ? { text: t('match-takenBack'), tone: 'accent' } : feedback}
      />
    </RoundFrame>
  );
}

/** Shows how the word ended, with the name of the team that won it, if any did. */
function OutcomePanel({ team, news }: { readonly team?: TeamStanding; readonly news: string }): ReactElement {
  const { height } = useAvailableSize();
  return (
    <Column>
      {team && <TeamName team={team} rows={height - OUTCOME_ROWS} prefix="▶" />}
      <Paragraph tone={team ? getTeamTone(team.team) : 'strong'} maxRows={OUTCOME_ROWS}>
        {news}
      </Paragraph>
    </Column>
  );
}

interface MatchRoundProps {
  readonly stage: RoundStage<MatchSetup>;
  /** Returns the binding for Esc, given the latest state of the match. */
  readonly getEscapeBinding: (game: MatchGame) => Binding;
}

/** Shows a round below the scoreboard. Backspace undoes the latest guess, even one that ended the word. */
export function MatchRound({ stage: initialStage, getEscapeBinding }: MatchRoundProps): ReactElement {
  const t = useTranslate();
  const { play } = useGameActions('replace');
  const [stage, setStage] = useState(initialStage);
  const baseRound = useRound(stage, setStage);
  const layout = useLayout();
  const [wasUndone = false, setWasUndone] = useStateUntilNextKey<boolean>();
  const { game } = stage;
  const teams = buildScoreboard(game);
  const word = sharedWords(game).at(-1) as SharedWord;
  const currentTeam = baseRound.ending ? findBonusWinner(word) : teamToPlay(word);
  const team = teams.find((standing) => standing.team === currentTeam);

  const banner = {
    rows: chooseScoreboardLayout(teams, layout).rows,
    element: <Scoreboard teams={teams} currentTeam={currentTeam} />,
  };
  // A match has its own scoring, so the round's points are hidden.
  const round = {
    ...baseRound,
    view: { ...baseRound.view, solveNow: null },
    status: [],
    banner,
    helpTopic: { rules: t('match-rules') },
  } as const;
  const handleUndo = (): void => {
    baseRound.revertTo(undoLastMove(baseRound.dealt));
    setWasUndone(true);
  };
  const undoBinding = word.round.turns.length > 0 && bindKey('backspace', t('match-undo'), handleUndo);
  const escape = getEscapeBinding(game);
  if (baseRound.ending) {
    return (
      <RoundFrame
        round={round}
        escape={escape}
        bindings={[bindKey('enter', t('result-next'), () => play(game)), undoBinding]}
        panelRows={OUTCOME_ROWS}
      >
        <OutcomePanel team={team} news={newsLines(t, baseRound.ending.news).join(' ')} />
      </RoundFrame>
    );
  }
  return (
    <RoundPanels
      round={round}
      renderBoard={(onOpenPanel) => (
        <MatchBoard
          round={round}
          escape={escape}
          onOpenPanel={onOpenPanel}
          undoBinding={undoBinding}
          wasUndone={wasUndone}
          team={team as TeamStanding}
        />
      )}
    />
  );
}
