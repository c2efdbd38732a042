/** The table of each mode's own screens, and the two route components that look up a screen in it. */
import type { ReactElement } from 'react';
import { daily, pastDaily } from '../../../game/modes/daily.ts';
import {
  type ChoiceStage,
  type EndStage,
  isStageOf,
  type RoundStage,
  type SecretStage,
  type Stage,
} from '../../../game/modes/driver.ts';
import { homework } from '../../../game/modes/homework.ts';
import { learnToSpell } from '../../../game/modes/learn-to-spell.ts';
import { match } from '../../../game/modes/match.ts';
import type { Mode } from '../../../game/modes/mode.ts';
import { quest } from '../../../game/modes/quest.ts';
import { sprint } from '../../../game/modes/sprint.ts';
import { HomeworkEnding } from '../classroom/homework-ending.tsx';
import { HomeworkRound } from '../classroom/homework-round.tsx';
import { CalendarScreen } from '../daily/calendar-screen.tsx';
import { MatchScreen } from '../match/match-screen.tsx';
import { MatchSetupScreen } from '../match/match-setup.tsx';
import { QuestChoiceScreen } from '../quest/quest-choice.tsx';
import { QuestEndingScreen } from '../quest/quest-ending.tsx';
import { QuestRoundScreen } from '../quest/quest-round.tsx';
import { SpellingEnding } from '../spelling/spelling-ending.tsx';
import { SprintEndingScreen } from '../sprint/sprint-ending.tsx';
import { SprintScreen } from '../sprint/sprint-screen.tsx';
import { SprintStartScreen } from '../sprint/sprint-start.tsx';
import { NewsScreen, WaitingScreen } from './between-rounds.tsx';
import { RoundScreen } from './round-screen.tsx';
import { SecretForm } from './secret-form.tsx';

type StageComponent<ShownStage> = (props: { readonly stage: ShownStage }) => ReactElement;

/** A mode's own screens. For a kind of stage that is left out, the shared screen is used. */
interface ModeScreens<Setup> {
  /** The page before a game, which the `modeStart` route opens. */
  readonly start?: () => ReactElement;
  readonly round?: StageComponent<RoundStage<Setup>>;
  readonly choice?: StageComponent<ChoiceStage<Setup>>;
  readonly secret?: StageComponent<SecretStage<Setup>>;
  readonly end?: StageComponent<EndStage<Setup>>;
}

interface ScreensRow {
  readonly mode: Mode<unknown>;
  readonly start?: () => ReactElement;
  /** Renders a stage of the row's mode, and returns `undefined` for a stage of any other. */
  readonly render: (stage: Stage) => ReactElement | undefined;
}

function renderStage<Setup>(stage: Stage<Setup>, screens: ModeScreens<Setup>): ReactElement {
  const {
    round: Round = RoundScreen,
    choice: Choice = NewsScreen,
    secret: Secret = SecretForm,
    end: End = NewsScreen,
  } = screens;
  if (stage.kind === 'round') return <Round stage={stage} />;
  if (stage.kind === 'choice') return <Choice stage={stage} />;
  if (stage.kind === 'secret') return <Secret stage={stage} />;
  if (stage.kind === 'end') return <End stage={stage} />;
  return <WaitingScreen stage={stage} />;
}

/** Builds a row of the table. The type checker makes sure that the screens accept the mode's set-up. */
function createRow<Setup>(mode: Mode<Setup>, screens: NoInfer<ModeScreens<Setup>>): ScreensRow {
  const render = (stage: Stage): ReactElement | undefined =>
    isStageOf(stage, mode) ? renderStage(stage, screens) : undefined;
  return { mode, start: screens.start, render };
}

const SCREENS: readonly ScreensRow[] = [
  createRow(daily, { choice: CalendarScreen, end: CalendarScreen }),
  createRow(pastDaily, { choice: CalendarScreen, end: CalendarScreen }),
  createRow(homework, { round: HomeworkRound, end: HomeworkEnding }),
  createRow(learnToSpell, { end: SpellingEnding }),
  createRow(match, { start: MatchSetupScreen, round: MatchScreen, secret: MatchScreen, end: MatchScreen }),
  createRow(quest, { round: QuestRoundScreen, choice: QuestChoiceScreen, end: QuestEndingScreen }),
  createRow(sprint, { start: SprintStartScreen, round: SprintScreen, end: SprintEndingScreen }),
];

function findRow(mode: Mode<unknown>): ScreensRow | undefined {
  return SCREENS.find((candidate) => candidate.mode === mode);
}

/** Shows a stage of any game: on its mode's own screen if there is one, and otherwise on the shared screen. */
export function GameScreen({ stage }: { readonly stage: Stage }): ReactElement {
  return findRow(stage.game.mode)?.render(stage) ?? renderStage(stage, {});
}

/** Shows a mode's `start` page. */
export function ModeStartScreen({ mode }: { readonly mode: Mode<unknown> }): ReactElement {
  const Start = findRow(mode)?.start;
  if (!Start) throw new Error(`SCREENS has no start page for the mode ${mode.name}`);
  return <Start />;
}
