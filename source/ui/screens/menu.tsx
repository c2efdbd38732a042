/** The main menu. The screens behind it are loaded only when they are chosen. */

import { Box, useIsScreenReaderEnabled } from 'ink';
import type { ReactElement } from 'react';
import { banner, GLYPH_WIDTH } from '../../art/font.ts';
import type { ModeName } from '../../engine/results.ts';
import { titleOf } from '../../game/lists/catalog.ts';
import { waitingRounds } from '../../game/rounds/waiting.ts';
import { capitalised, languageName } from '../../messages/en/grammar.ts';
import { Lines } from '../components/lines.tsx';
import { Picture, pictureSizeFor } from '../components/picture.tsx';
import { Screen } from '../components/screen.tsx';
import { useApp } from '../context.ts';
import { BLANK, type Line, stack, widthOf } from '../text.ts';
import type { Tone } from '../theme.ts';
import { type Choice, useChoices } from './choice.tsx';

const TITLE = 'HANGMAN';
const TITLE_TONES: readonly Tone[] = ['bad', 'warm', 'good', 'accent', 'cool', 'lively', 'bad'];
const MENU_WIDTH = 36;
const WAITING: Partial<Record<ModeName, string>> = {
  daily: 'the daily word',
  practice: 'the practice word',
  evil: 'the evil round',
};

/** The title, as large as the room above the rows allows. */
function titleLines(width: number, height: number): Line[] {
  const scale = [3, 2, 1].find(
    (each) => TITLE.length * GLYPH_WIDTH * each <= width && (each === 1 ? 4 : 10 * each) <= height,
  );
  return scale
    ? banner(
        TITLE_TONES.map((tone, at) => [TITLE.charAt(at), tone]),
        scale,
      )
    : [];
}

/** The rows. They start again from the top whenever `Continue` comes or goes. */
function Menu({ choices }: { readonly choices: readonly Choice[] }): ReactElement {
  const { store, size, sitting } = useApp();
  const { selected, bindings, lines } = useChoices(choices);
  const isRead = useIsScreenReaderEnabled();
  const { list, difficulty, rules, language, name, picture } = {
    ...store.settings.get(),
    ...sitting.asked?.()?.lasting,
  };
  const current = [titleOf(list), capitalised(difficulty)];
  if (rules !== 'classic') current.push(capitalised(rules));
  if (language !== 'en') current.push(languageName(language));
  return (
    <Screen
      title={current.join(' · ')}
      status={size.columns >= 60 ? [[name, 'faint']] : []}
      bindings={bindings}
      back={null}
    >
      {({ width, height }) => {
        const about: Line[] = height >= choices.length + 2 ? [[['  ' + (selected?.about ?? ''), 'faint']]] : [];
        const rows = stack([lines(height), about]);
        const title = isRead ? [] : titleLines(width, height - rows.length);
        const room = height - title.length - 3;
        const art = pictureSizeFor(Math.min(width - MENU_WIDTH - 6, 56), room);
        const hasArt = picture !== 'none' && title.length > 0 && art !== undefined;
        return (
          <>
            <Lines lines={title.length > 0 ? [...title, BLANK] : []} width={widthOf(title[0] ?? [])} />
            <Box alignItems="center" columnGap={6} flexShrink={0}>
              {hasArt && <Picture name={picture} stage={picture === 'snowman' ? 8 : 0} isWon {...art} />}
              <Lines lines={rows} width={MENU_WIDTH} />
            </Box>
          </>
        );
      }}
    </Screen>
  );
}

/** The menu, with `Continue` on top while a round is waiting. */
export function MenuScreen(): ReactElement {
  const app = useApp();
  const { store, go } = app;
  const [game] = waitingRounds(store);
  const flows = () => import('../flows.tsx');
  const show = (load: () => Promise<() => ReactElement>) => async (): Promise<void> => {
    const Next = await load();
    go.push(<Next />);
  };
  const choices: (Choice | undefined)[] = [
    game && {
      label: 'Continue',
      about: `Go on with ${WAITING[game.origin.mode] ?? 'the waiting round'}`,
      run: async () => {
        const [latest] = waitingRounds(store);
        if (latest) (await flows()).open(app, { kind: 'continue', game: latest });
      },
    },
    {
      label: 'Play',
      about: 'Guess a new word',
      run: async () => {
        const { open, usualDealer } = await flows();
        open(app, { kind: 'deal', dealer: usualDealer(app) });
      },
    },
    {
      label: 'Daily word',
      about: 'One word a day, the same for all',
      run: async () => (await flows()).open(app, { kind: 'daily', settings: store.settings.get() }),
    },
    {
      label: 'More games',
      about: 'Practice, two players and more',
      run: show(async () => (await import('./more-games.tsx')).MoreGamesScreen),
    },
    {
      label: 'Words',
      about: 'Choose, edit or import a list',
      run: show(async () => (await import('./words/words.tsx')).WordsScreen),
    },
    {
      label: 'Statistics',
      about: 'Wins, streaks and high scores',
      run: show(async () => (await import('./statistics.tsx')).StatisticsScreen),
    },
    {
      label: 'Settings',
      about: 'Difficulty, picture, your name',
      run: show(async () => (await import('./settings.tsx')).SettingsScreen),
    },
    { label: 'Quit', about: 'See you next time', run: go.quit },
  ];
  return <Menu key={String(game !== undefined)} choices={choices.filter((choice) => choice !== undefined)} />;
}
