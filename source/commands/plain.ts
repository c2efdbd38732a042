/** Plain mode: one round, line by line, for pipes, screen readers and dumb terminals. */

import { sketchOf, stageOf } from '../art/sketches.ts';
import type { Move } from '../engine/round.ts';
import { printPattern, type View, viewOf } from '../engine/view.ts';
import { UserError } from '../errors.ts';
import { dailyDealer, dailyTitle, describeStreak, resultToShare, shareLine, todaysRound } from '../game/modes/daily.ts';
import { NOTHING_TO_PRACTISE, practiceDealer, practiceLeft, wordsToPractise } from '../game/modes/practice.ts';
import { describePossible, describeTurn, REFUSALS } from '../game/narration.ts';
import type { Opening } from '../game/opening.ts';
import type { Dealer } from '../game/rounds/deal.ts';
import { type DealtRound, makeMove, saveRound } from '../game/rounds/progress.ts';
import { makeRoomFor, roundAtStake } from '../game/rounds/waiting.ts';
import type { Store } from '../storage/store.ts';
import { confirm, readLine } from './input.ts';
import { print, say, sayNotices } from './output.ts';

const HELP = `Type one letter and press Enter, or a command:
/word GUESS  guess the whole word
/clue        show the clue
/letter      reveal a letter
/best        name the best letter to try
/special     number the letters that a US keyboard lacks; /special 2 guesses the second
/resign      give up
A hint costs the points of a miss, but no life.`;

const ACTIONS = new Map<string, Move>([
  ['/clue', { kind: 'clue' }],
  ['/letter', { kind: 'reveal' }],
  ['/best', { kind: 'best' }],
  ['/resign', { kind: 'resign' }],
]);

const EXACT_REFUSALS = {
  ...REFUSALS,
  'not-a-letter': 'Your guess should be one alphabetical character.',
  'not-a-word': 'Put your guess after the command, as in /word apple.',
  repeat: 'You already guessed that. Please try again.',
};

/** The move that a line asks for, or the text that answers it. */
function moveOf(line: string, { alphabet: { special } }: View): Move | string {
  if (!line.startsWith('/')) return { kind: 'letter', text: line };
  const [command = '', ...rest] = line.split(' ');
  const [name, text] = [command.toLowerCase(), rest.join(' ')];
  if (name === '/word') return { kind: 'word', text };
  if (name !== '/special')
    return ACTIONS.get(name) ?? (name === '/help' ? HELP : 'There is no such command. Try /help.');
  const letter = special[Number(text) - 1];
  if (letter) return { kind: 'letter', text: letter };
  return special.map((each, at) => `${at + 1} ${each}`).join(', ') || 'The letters a to z are all you need.';
}

function pictureOf(store: Store, view: View): string[] {
  const { picture } = store.settings.get();
  const isOff = picture === 'none' || view.unit !== 'lives' || process.env.INK_SCREEN_READER === 'true';
  return isOff ? [] : sketchOf(picture, stageOf(picture, view)).filter(Boolean);
}

function boardOf(store: Store, view: View): string[] {
  return [
    ...pictureOf(store, view),
    ...(view.unit === 'lives' ? [`Lives: ${view.left}`] : []),
    ...(view.rules === 'evil' ? [describePossible(view)] : []),
    ...(view.clue === null ? [] : [`Clue: ${view.clue}`]),
    `Word: ${printPattern(view.pattern)}`,
    `Wrong guesses: [${view.missed.map((letter) => `'${letter}'`).join(', ')}]`,
  ];
}

/** Asks until a move is made. */
async function takeTurn(store: Store, game: DealtRound): Promise<DealtRound> {
  for (;;) {
    sayNotices(store);
    process.stdout.write('Enter a letter: ');
    const line = await readLine();
    if (line === undefined || !process.stdin.isTTY) print(line ?? '');
    if (line === undefined) {
      const again = `run "hangman play --continue"${store.players.hasGuest ? ' with the same --player' : ''} to go on`;
      const remedy = game.isUnsaved ? 'give a line for every guess' : again;
      throw new UserError(`The input ended before the round did; ${remedy}.`);
    }
    const move = moveOf(line.trim(), viewOf(game.round));
    const next = typeof move === 'string' ? undefined : makeMove(store, game, move);
    const turn = typeof next === 'object' ? next.round.turns.at(-1) : undefined;
    if (typeof move === 'string') print(move);
    else if (move.kind === 'best') print((await import('../game/rounds/coach.ts')).bestGuess(store, game));
    else if (typeof next === 'string') print(EXACT_REFUSALS[next]);
    else if (turn) print({ hit: 'Good guess!', miss: 'Wrong!' }[turn.result as string] ?? `${describeTurn(turn)}.`);
    if (typeof next === 'object') return next;
  }
}

/** Deals a game, or goes on with the waiting one if a player at a terminal prefers that. */
async function deal(store: Store, dealer: Dealer): Promise<DealtRound | undefined> {
  if (!dealer.counts) {
    const game = dealer.next();
    return game && { ...game, isUnsaved: true };
  }
  const waiting = roundAtStake(store, dealer);
  if (waiting && process.stdin.isTTY) {
    if (!(await confirm('A round is waiting, and will count as given up. Start another word?'))) return waiting;
  } else if (waiting) say('The round that was waiting counts as given up.');
  makeRoomFor(store, dealer);
  return dealer.next();
}

async function open(store: Store, opening: Opening): Promise<DealtRound | undefined> {
  switch (opening.kind) {
    case 'continue':
      return opening.game;
    case 'deal':
      return deal(store, opening.dealer);
    case 'practice':
      if (wordsToPractise(store).length === 0) return undefined;
      return deal(store, practiceDealer(store, opening.settings));
    case 'daily': {
      const dealer = dailyDealer(store, opening.settings);
      if (!dealer.counts) say("You have already played today's word, so this round does not count.");
      return todaysRound(store, opening.settings) ?? deal(store, dealer);
    }
  }
}

/** Plays one round. */
export async function playPlain(store: Store, opening: Opening): Promise<void> {
  const opened = await open(store, opening);
  if (!opened) return print(NOTHING_TO_PRACTISE);
  let game = saveRound(store, opened);
  const { origin } = game;
  if (origin.date) print(dailyTitle(origin.date));
  if (origin.mode === 'practice') print(`Practice: ${practiceLeft(store)}`);
  let view = viewOf(game.round);
  while (view.outcome === 'playing') {
    print(boardOf(store, view));
    game = await takeTurn(store, game);
    view = viewOf(game.round);
    print('');
  }
  const { total, letters, bonus } = view.score;
  if (view.outcome === 'lost') print(pictureOf(store, view));
  print(`${view.outcome === 'won' ? 'You won!' : 'You ran out of guesses!'} The word was: ${view.answer}`);
  print(`Score: ${total} (letters ${letters}, bonus ${bonus})`);
  if (origin.date) print(shareLine(resultToShare(store, game)));
  if (origin.date && game.origin.counts) say(`${describeStreak(store)}.`);
  if (origin.mode === 'practice') say(`${practiceLeft(store)}.`);
}
