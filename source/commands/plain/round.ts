/** One round in plain mode. */
import { asciiPictureRows, pictureStage } from '../../art/ascii-pictures.ts';
import type { Move, Refusal, Turn } from '../../engine/round.ts';
import { formatSpacedPattern, type View, viewOf } from '../../engine/view.ts';
import { makeRoundMove, type RoundStage } from '../../game/modes/driver.ts';
import type { Heading } from '../../game/modes/news.ts';
import type { DealtRound } from '../../game/rounds/progress.ts';
import type { Messages } from '../../messages/messages.ts';
import { describeNews } from '../../messages/news-text.ts';
import {
  describeAdvice,
  describeGifts,
  describePossible,
  describeRefusal,
  describeTurn,
} from '../../messages/round-text.ts';
import type { Settings } from '../../storage/settings-schema.ts';
import type { Store } from '../../storage/store.ts';
import { prompt } from '../input.ts';
import { print, sayNotices } from '../output.ts';
import { cutShort } from './cut-short.ts';

const ACTIONS = new Map<string, Move>([
  ['/clue', { kind: 'clue' }],
  ['/letter', { kind: 'reveal' }],
  ['/best', { kind: 'best' }],
  ['/resign', { kind: 'resign' }],
]);

/** The move that a line asks for, or the text that answers it. */
function parseMove({ plain }: Messages, line: string, { alphabet: { special } }: View): Move | string {
  if (!line.startsWith('/')) return { kind: 'letter', text: line };
  const [command = '', ...rest] = line.split(' ');
  const name = command.toLowerCase();
  const text = rest.join(' ');
  if (name === '/word') return { kind: 'word', text };
  if (name !== '/special') return ACTIONS.get(name) ?? (name === '/help' ? plain.help : plain.noSuchCommand);
  const letter = special[Number(text) - 1];
  if (letter) return { kind: 'letter', text: letter };
  return special.map((each, at) => `${at + 1} ${each}`).join(', ') || plain.noSpecialLetters;
}

function drawPicture({ picture }: Settings, view: View): string[] {
  const isOff = picture === 'none' || view.unit !== 'lives' || process.env.INK_SCREEN_READER === 'true';
  return isOff ? [] : asciiPictureRows(picture, pictureStage(picture, view)).filter(Boolean);
}

function drawBoard(settings: Settings, messages: Messages, view: View): string[] {
  const { plain } = messages;
  return [
    ...drawPicture(settings, view),
    ...(view.unit === 'lives' ? [plain.lives(view.left)] : []),
    ...(view.rules === 'evil' ? [describePossible(messages, view)] : []),
    ...(view.clue === null ? [] : [plain.clue(view.clue)]),
    plain.word(formatSpacedPattern(view.pattern)),
    plain.missed(`[${view.missed.map((letter) => `'${letter}'`).join(', ')}]`),
  ];
}

/** A chosen word has no title. */
function titleOf(messages: Messages, heading?: Heading): string {
  if (!heading || heading.code === 'chosenWord') return '';
  return heading.code === 'practice' ? messages.plain.practice(heading.left) : messages.heading(heading);
}

function tellRefusal(messages: Messages, reason: Refusal, view: View): string {
  const own: Partial<Record<Refusal, string>> = messages.plain.refusals;
  return own[reason] ?? describeRefusal(messages, reason, view);
}

function tellTurn(messages: Messages, turn: Turn): string {
  return turn.result === 'hit' || turn.result === 'miss'
    ? messages.plain[turn.result]
    : `${describeTurn(messages, turn)}.`;
}

async function tellAdvice(store: Store, messages: Messages, dealt: DealtRound): Promise<string> {
  const { bestGuess, hasDictionary } = await import('../../game/rounds/coach.ts');
  const { language } = dealt.round.setup;
  const advice = describeAdvice(messages, bestGuess(store, dealt));
  return hasDictionary(language) ? advice : `${advice} ${messages.round.noDictionary(language)}`;
}

/** Asks until a move is made. */
async function takeTurn(store: Store, messages: Messages, stage: RoundStage): Promise<RoundStage> {
  const { game, round: dealt } = stage;
  const { plain } = messages;
  const view = viewOf(dealt.round);
  for (;;) {
    sayNotices(store, messages.problem);
    const line = await prompt(plain.letterPrompt);
    if (line === undefined) throw cutShort(store, messages, game, dealt);
    const move = parseMove(messages, line.trim(), view);
    if (typeof move === 'string') {
      print(move);
      continue;
    }
    const next = makeRoundMove(store, stage, move);
    const turn = typeof next === 'string' ? undefined : next.round.round.turns.at(-1);
    if (move.kind === 'best' && view.allowsHints) print(await tellAdvice(store, messages, dealt));
    else if (typeof next === 'string') print(tellRefusal(messages, next, view));
    else if (turn) print(tellTurn(messages, turn));
    if (typeof next !== 'string') return next;
  }
}

/** Plays a round to its end, and gives its stage as it ended. */
export async function playRound(store: Store, messages: Messages, first: RoundStage): Promise<RoundStage> {
  const settings = store.settings.of(first.game.owner);
  const title = titleOf(messages, first.heading);
  if (title) print(title);
  let stage = first;
  let view = viewOf(stage.round.round);
  while (view.outcome === 'playing') {
    print([...describeGifts(messages, view), ...drawBoard(settings, messages, view)]);
    const turn = stage.game.mode.turn?.(stage.game);
    if (turn) print(describeNews(messages, turn));
    stage = await takeTurn(store, messages, stage);
    view = viewOf(stage.round.round);
    print('');
  }
  print(describeGifts(messages, view));
  if (view.outcome === 'lost') print(drawPicture(settings, view));
  print([messages.plain[view.outcome](view.answer ?? ''), messages.plain.score(view.score)]);
  return stage;
}
