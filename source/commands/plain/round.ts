/** One round in plain mode. */

import { asciiPictureRows, pictureStage } from '../../art/ascii-pictures.ts';
import type { Move, Refusal, Turn } from '../../engine/round.ts';
import { formatSpacedPattern, type View, viewOf } from '../../engine/view.ts';
import { makeRoundMove, type RoundStage } from '../../game/modes/driver.ts';
import type { Heading } from '../../game/modes/news.ts';
import type { DealtRound } from '../../game/rounds/progress.ts';
import { describeHeading, describeNews } from '../../messages/news-text.ts';
import {
  describeAdvice,
  describeGifts,
  describePossible,
  describeRefusal,
  describeTurn,
} from '../../messages/round-text.ts';
import type { Translate } from '../../messages/translate-type.ts';
import type { Settings } from '../../storage/settings-schema.ts';
import type { Store } from '../../storage/store.ts';
import { prompt } from '../input.ts';
import { print, printNotices } from '../output.ts';
import { endOfInputError } from './end-of-input.ts';

const MOVE_COMMANDS = new Map<string, Move>([
  ['/clue', { kind: 'clue' }],
  ['/letter', { kind: 'reveal' }],
  ['/best', { kind: 'best' }],
  ['/resign', { kind: 'resign' }],
]);

/** The move that a line asks for, or the text that answers it. */
function parseMove(t: Translate, line: string, { alphabet: { special } }: View): Move | string {
  if (!line.startsWith('/')) return { kind: 'letter', text: line };
  const [command = '', ...rest] = line.split(' ');
  const name = command.toLowerCase();
  const text = rest.join(' ');
  if (name === '/word') return { kind: 'word', text };
  if (name !== '/special')
    return MOVE_COMMANDS.get(name) ?? (name === '/help' ? t('plain-help') : t('plain-noSuchCommand'));
  const letter = special[Number(text) - 1];
  if (letter) return { kind: 'letter', text: letter };
  return special.map((each, at) => `${at + 1} ${each}`).join(', ') || t('plain-noSpecialLetters');
}

function formatPicture({ picture }: Settings, view: View): string[] {
  const isOff = picture === 'none' || view.unit !== 'lives' || process.env.INK_SCREEN_READER === 'true';
  return isOff ? [] : asciiPictureRows(picture, pictureStage(picture, view)).filter(Boolean);
}

function formatBoard(settings: Settings, t: Translate, view: View): string[] {
  return [
    ...formatPicture(settings, view),
    ...(view.unit === 'lives' ? [t('plain-lives', { left: view.left })] : []),
    ...(view.rules === 'evil' ? [describePossible(t, view)] : []),
    ...(view.clue === null ? [] : [t('plain-clue', { clue: view.clue })]),
    t('plain-word', { board: formatSpacedPattern(view.pattern) }),
    t('plain-missed', { guesses: `[${view.missed.map((letter) => `'${letter}'`).join(', ')}]` }),
  ];
}

/** A chosen word has no title. */
function formatTitle(t: Translate, heading?: Heading): string {
  if (!heading || heading.code === 'chosenWord') return '';
  return heading.code === 'practice' ? t('plain-practice', { left: heading.left }) : describeHeading(t, heading);
}

function formatRefusal(t: Translate, reason: Refusal, view: View): string {
  const hasOwnLine = reason === 'not-a-letter' || reason === 'not-a-word' || reason === 'repeat';
  return hasOwnLine ? t(`plain-refusals-${reason}`) : describeRefusal(t, reason, view);
}

function formatTurn(t: Translate, turn: Turn): string {
  return turn.result === 'hit' || turn.result === 'miss' ? t(`plain-${turn.result}`) : `${describeTurn(t, turn)}.`;
}

async function formatAdvice(store: Store, t: Translate, dealt: DealtRound): Promise<string> {
  const { bestGuess, hasDictionary } = await import('../../game/rounds/coach.ts');
  const { language } = dealt.round.setup;
  const advice = describeAdvice(t, bestGuess(store, dealt));
  return hasDictionary(language) ? advice : `${advice} ${t('round-noDictionary', { language })}`;
}

/** Asks until a move is made. */
async function takeTurn(store: Store, t: Translate, stage: RoundStage): Promise<RoundStage> {
  const { game, round: dealt } = stage;
  const view = viewOf(dealt.round);
  for (;;) {
    printNotices(store, t);
    const line = await prompt(t('plain-letterPrompt'));
    if (line === undefined) throw endOfInputError(store, t, game, dealt);
    const move = parseMove(t, line.trim(), view);
    if (typeof move === 'string') {
      print(move);
      continue;
    }
    const next = makeRoundMove(store, stage, move);
    const turn = typeof next === 'string' ? undefined : next.round.round.turns.at(-1);
    if (move.kind === 'best' && view.allowsHints) print(await formatAdvice(store, t, dealt));
    else if (typeof next === 'string') print(formatRefusal(t, next, view));
    else if (turn) print(formatTurn(t, turn));
    if (typeof next !== 'string') return next;
  }
}

/** Plays a round to its end, and gives its stage as it ended. */
export async function playRound(store: Store, t: Translate, first: RoundStage): Promise<RoundStage> {
  const settings = store.settings.of(first.game.owner);
  const title = formatTitle(t, first.heading);
  if (title) print(title);
  let stage = first;
  let view = viewOf(stage.round.round);
  while (view.outcome === 'playing') {
    print([...describeGifts(t, view), ...formatBoard(settings, t, view)]);
    const turn = stage.game.mode.turn?.(stage.game);
    if (turn) print(describeNews(t, turn));
    stage = await takeTurn(store, t, stage);
    view = viewOf(stage.round.round);
    print('');
  }
  print(describeGifts(t, view));
  if (view.outcome === 'lost') print(formatPicture(settings, view));
  print([t(`plain-${view.outcome}`, { word: view.answer ?? '' }), t('plain-score', view.score)]);
  return stage;
}
