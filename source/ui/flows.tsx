/** How each kind of round is opened, and what is asked first. */

import { printPattern, viewOf } from '../engine/view.ts';
import { dailyDealer, dailyTitle, todaysResult, todaysRound } from '../game/modes/daily.ts';
import { NOTHING_TO_PRACTISE, practiceDealer, wordsToPractise } from '../game/modes/practice.ts';
import type { Opening } from '../game/opening.ts';
import { type Dealer, listDealer, listToPlay, untilChanged } from '../game/rounds/deal.ts';
import { type DealtRound, saveRound } from '../game/rounds/progress.ts';
import { makeRoomFor, roundAtStake } from '../game/rounds/waiting.ts';
import type { Settings } from '../storage/settings-schema.ts';
import type { Services } from './context.ts';
import { ChoiceScreen } from './screens/choice.tsx';
import { DailyDoneScreen, shareDaily } from './screens/daily-done.tsx';
import { GameScreen } from './screens/game.tsx';

type Show = Services['go']['push'];

/** Deals as the command line asked, or else from the list in the settings. */
export function usualDealer({ store, sitting }: Services, changes?: Partial<Settings>): Dealer {
  const asked = changes ? undefined : sitting.asked?.();
  if (asked?.counts) return asked;
  const settings = { ...store.settings.get(), ...(changes ?? asked?.lasting) };
  return listDealer(store, listToPlay(store, settings), settings);
}

/** Shows a game. After it, Enter deals from `dealer`, or when that has no more, from the usual list. */
function showGame(services: Services, show: Show, game: DealtRound, dealer?: Dealer): void {
  const { store, go } = services;
  const isPractice = game.origin.mode === 'practice';
  const next = (): void => {
    if (isPractice) return practise(services, go.replace);
    deal(services, go.replace, dealer && ['play', 'evil'].includes(dealer.mode) ? dealer : usualDealer(services));
  };
  show(<GameScreen game={saveRound(store, game)} onNext={next} nextAction={game.origin.date && 'play on'} />);
}

/** Starts a dealer's next game, asking first if that would give up a waiting one. */
function deal(services: Services, show: Show, dealer: Dealer): void {
  const { store, go } = services;
  const begin = (showIt: Show): void => {
    makeRoomFor(store, dealer);
    const game = dealer.next();
    if (game) showGame(services, showIt, game, dealer);
  };
  const waiting = roundAtStake(store, dealer);
  if (!waiting) return begin(show);
  show(
    <ChoiceScreen
      title="A round is waiting"
      text={[
        'If you start another word, the waiting round will count as given up.',
        printPattern(viewOf(waiting.round).pattern),
      ]}
      choices={[
        { label: 'Continue the waiting round', run: () => showGame(services, go.replace, waiting) },
        { label: 'Give it up and start another', run: () => begin(go.replace) },
      ]}
    />,
  );
}

function practise(services: Services, show: Show, settings = services.store.settings.get()): void {
  const { store, go } = services;
  if (wordsToPractise(store).length > 0) return deal(services, show, practiceDealer(store, settings));
  const choices = [
    { label: 'Play a round', run: () => deal(services, go.replace, usualDealer(services)) },
    { label: 'Back', run: go.back },
  ];
  show(<ChoiceScreen title="Practice" text={[NOTHING_TO_PRACTISE]} choices={choices} />);
}

function daily(services: Services, settings: Settings): void {
  const { store, go } = services;
  const [waiting, result] = [todaysRound(store, settings), todaysResult(store, settings)];
  if (!result)
    return waiting ? showGame(services, go.push, waiting) : deal(services, go.push, dailyDealer(store, settings));
  shareDaily(services, result);
  const again = (): void => deal(services, go.replace, dailyDealer(store, settings));
  go.push(<DailyDoneScreen title={dailyTitle(result.daily?.date ?? '')} result={result} onAgain={again} />);
}

/** Opens a round above the current screen. */
export function open(services: Services, opening: Opening): void {
  const { push } = services.go;
  if (opening.kind === 'deal') deal(services, push, opening.dealer);
  else if (opening.kind === 'continue') showGame(services, push, opening.game);
  else if (opening.kind === 'daily') daily(services, opening.settings);
  else practise(services, push, opening.settings);
}

/** Opens what the command line asked for. Its flags outlast a visit to the menu. */
export function openFirst(services: Services, opening: Opening): void {
  if (opening.kind === 'deal') services.sitting.asked = untilChanged(services.store, opening.dealer);
  open(services, opening);
}
