/** The main menu. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { drawLetters, GLYPH } from '../../art/font.ts';
import type { Tone } from '../../art/line.ts';
import { dailyStreak } from '../../engine/results.ts';
import { listInSettings } from '../../game/lists/topics.ts';
import { daily, dailyResults, resultOn } from '../../game/modes/daily.ts';
import { advance } from '../../game/modes/driver.ts';
import { newGame } from '../../game/modes/mode.ts';
import { continued, latestWaiting, type Waiting } from '../../game/modes/opening.ts';
import { countDue, MANY_DUE } from '../../game/modes/practice.ts';
import { today } from '../../game/today.ts';
import { languageOf } from '../../storage/languages.ts';
import { DEFAULT_SETTINGS } from '../../storage/settings-schema.ts';
import { on } from '../bindings.ts';
import { type Choice, type Choices, useChoices } from '../components/choices.tsx';
import { Column } from '../components/column.tsx';
import { Picture, pictureSizeFor } from '../components/picture.tsx';
import { Screen } from '../components/screen.tsx';
import { Art, Label } from '../components/text.tsx';
import { useLayout, useRoom } from '../layout.ts';
import { useNavigation } from '../navigation/context.ts';
import { useServices } from '../services.ts';
import { useSettings, useStored, useStoredInView } from '../state/hooks.ts';
import { useGames, useSettingsInPlay } from '../state/playing.ts';
import { useVisit } from '../state/visit.ts';
import { truncate } from '../text.ts';

/** The game's name as a logo, which is the same in every language. */
const LOGO = (['bad', 'warm', 'good', 'accent', 'cool', 'lively', 'bad'] satisfies Tone[]).map(
  (tone, at) => ['HANGMAN'.charAt(at), tone] as const,
);
const MENU_WIDTH = 32;
const MENU_ROWS = 13;
const MAX_PICTURE_ROWS = 22;

/** The logo and the picture, as large as the room around the rows allows. */
function MenuBody({ list, selected }: Choices): ReactElement {
  const { width, height } = useRoom();
  const { isShort, isScreenReader } = useLayout();
  const { picture } = useSettings();
  const fits = (scale: number): boolean =>
    LOGO.length * GLYPH.width * scale <= width && GLYPH.height * scale * scale + MENU_ROWS < height;
  const scale = isScreenReader ? undefined : [2, 1].find(fits);
  const art =
    scale && pictureSizeFor(width - MENU_WIDTH - 8, Math.min(MAX_PICTURE_ROWS, height - GLYPH.height * scale - 4));
  return (
    <Column alignItems="center" flexShrink={1} rowGap={isShort ? 0 : 1}>
      {scale && <Art lines={drawLetters(LOGO, [scale, scale])} />}
      <Box columnGap={8}>
        {art && picture !== 'none' && <Picture name={picture} stage={0} isWon {...art} />}
        <Column maxWidth={MENU_WIDTH} justifyContent="center">
          {list}
        </Column>
      </Box>
      {!isShort && <Label tone="faint">{selected?.about ?? ''}</Label>}
    </Column>
  );
}

function Menu({ waiting }: { readonly waiting?: Waiting }): ReactElement {
  const { store, terminal, messages } = useServices();
  const navigation = useNavigation();
  const { columns, isNarrow } = useLayout();
  const { show, play } = useGames();
  const [{ freePlay }] = useVisit();
  const [{ difficulty, rules, language, name }] = useSettingsInPlay();
  const stored = useSettings();
  const storedList = useStored(listInSettings);
  const [dailies = [], due = 0] = [useStoredInView(dailyResults), useStoredInView(countDue)];
  const { menu, settings } = messages;

  const resumeLatest = (): void => {
    const latest = latestWaiting(store);
    const opened = latest && continued(store, latest, freePlay);
    if (opened) show(advance(store, opened.game, opened.step));
  };
  const opening = (route: 'topics' | 'moreGames' | 'classroom' | 'words' | 'statistics' | 'settings'): Choice => ({
    ...menu[route],
    run: () => navigation.push({ name: route }),
  });
  const choices = useChoices([
    waiting !== undefined && {
      ...menu.continue,
      about: menu.continueIn[waiting.mode] ?? menu.continue.about,
      run: resumeLatest,
    },
    { ...menu.play, run: () => play() },
    opening('topics'),
    { ...menu.quest, run: () => navigation.push({ name: 'questStart' }) },
    {
      ...menu.daily,
      detail: menu.dailyState(resultOn(dailies, stored.language, today())?.won, dailyStreak(dailies, today())),
      run: () => play(newGame(daily, { language: stored.language })),
    },
    { ...opening('moreGames'), detail: due > 0 ? menu.due(due, due === MANY_DUE) : undefined },
    opening('classroom'),
    opening('words'),
    opening('statistics'),
    opening('settings'),
    { ...menu.quit, run: terminal.quit },
  ]);
  const title = [
    messages.listTitle(freePlay.setup.list ?? storedList),
    settings.values[difficulty],
    rules !== 'classic' && settings.values[rules],
    language !== DEFAULT_SETTINGS.language && languageOf(language).name,
  ];
  const [choose = false, ...move] = choices.bindings;
  return (
    <Screen
      title={title.filter(Boolean).join(' · ')}
      status={[[truncate(isNarrow ? name : menu.playing(name), Math.floor(columns / 3)), 'strong']]}
      bindings={[choose, on('tab', menu.changePlayer, () => navigation.push({ name: 'players' })), ...move]}
      escape={false}
    >
      <MenuBody {...choices} />
    </Screen>
  );
}

/** The menu. Its rows start again from the top whenever `Continue` comes or goes. */
export function MenuScreen(): ReactElement {
  const waiting = useStored(latestWaiting);
  return <Menu key={String(waiting !== undefined)} waiting={waiting} />;
}
