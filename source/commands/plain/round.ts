/** Plays one round in plain mode. */

import { asciiPictureRows, pictureStage } from '../../art/ascii-pictures.ts';
import type { Move, Refusal, Turn } from '../../engine/round.ts';
import { formatSpacedPattern, type View, viewOf } from '../../engine/view.ts';
import { makeRoundMove, type RoundStage, saveRefusedMove } from '../../game/modes/driver.ts';
import { choosePicture } from '../../game/modes/mode.ts';
import type { Heading } from '../../game/modes/news.ts';
import { type DealtRound, isSpellingMarked } from '../../game/rounds/progress.ts';
import { findCorrection } from '../../homework/correction.ts';
import { describeGifts } from '../../messages/gift-text.ts';
import { describeHeading, describeNews } from '../../messages/news-text.ts';
import { describeAdvice, describePossible, describeRefusal, describeTurn } from '../../messages/round-text.ts';
import type { Translate } from '../../messages/translate-type.ts';
import type { Settings } from '../../storage/settings-schema.ts';
import type { Store } from '../../storage/store.ts';
import { confirm } from '../input.ts';
import { print } from '../output.ts';
import { askInGame } from './ask.ts';
import { printCorrection } from './correction.ts';
import { playSpellingRound } from './spelling.ts';

/** The slash commands that are moves and take no argument. */
const MOVE_COMMANDS = new Map<string, Move>([
  ['/clue', { kind: 'clue' }],
  ['/letter', { kind: 'reveal' }],
  ['/best', { kind: 'best' }],
  ['/resign', { kind: 'resign' }],
]);

/**
 * Returns the move that plays the special letter with a number, or the numbered list of them if there is no such
 * letter.
 */
function parseSpecialLetter(t: Translate, numberText: string, specialLetters: readonly string[]): Move | string {
  if (specialLetters.length === 0) return t('plain-noSpecialLetters');
  const chosen = specialLetters[Number(numberText) - 1];
  if (chosen) return { kind: 'letter', text: chosen };
  return specialLetters.map((letter, index) => `${index + 1} ${letter}`).join(', ');
}

/** Parses a line of input as a move. For a line that is not a move, such as `/help`, it returns the text to print. */
function parseMove(t: Translate, line: string, view: View): Move | string {
  if (!line.startsWith('/')) return { kind: 'letter', text: line };
  const [firstWord = '', ...otherWords] = line.split(' ');
  const command = firstWord.toLowerCase();
  const argument = otherWords.join(' ');
  if (command === '/word') return { kind: 'word', text: argument };
  if (command === '/special') return parseSpecialLetter(t, argument, view.alphabet.special);
  if (command === '/help') return t('plain-help');
  return MOVE_COMMANDS.get(command) ?? t('plain-noSuchCommand');
}

/**
 * Returns the picture's lines. There are none if it is turned off, the round has no lives, or a screen reader is on.
 */
function formatPicture(picture: Settings['picture'], view: View): string[] {
  const isOff = picture === 'none' || view.unit !== 'lives' || process.env.INK_SCREEN_READER === 'true';
  return isOff ? [] : asciiPictureRows(picture, pictureStage(picture, view)).filter(Boolean);
}

/** Returns the lines that are printed before each turn. */
function formatBoard(t: Translate, picture: Settings['picture'], view: View): string[] {
  const missedLetters = view.missed.map((letter) => `'${letter}'`).join(', ');
  return [
    ...formatPicture(picture, view),
    ...(view.unit === 'lives' ? [t('plain-lives', { left: view.left })] : []),
    ...(view.rules === 'evil' ? [describePossible(t, view)] : []),
    ...(view.clue === null ? [] : [t('plain-clue', { clue: view.clue })]),
    ...(view.offersClue && view.clueCost ? [t('plain-clueForSale', { coins: view.clueCost.price })] : []),
    t('plain-word', { board: formatSpacedPattern(view.pattern) }),
    t('plain-missed', { guesses: `[${missedLetters}]` }),
  ];
}

/** Returns the round's title, or `''` if it has none, as with `--word`. */
function formatTitle(t: Translate, heading?: Heading): string {
  if (!heading || heading.code === 'chosenWord') return '';
  return heading.code === 'practice' ? t('plain-practice', { left: heading.left }) : describeHeading(t, heading);
}

function formatRefusal(t: Translate, reason: Refusal, view: View): string {
  const hasPlainMessage = reason === 'not-a-letter' || reason === 'not-a-word' || reason === 'repeat';
  return hasPlainMessage ? t(`plain-refusals-${reason}`) : describeRefusal(t, reason, view);
}

function formatTurn(t: Translate, turn: Turn): string {
  return turn.result === 'hit' || turn.result === 'miss' ? t(`plain-${turn.result}`) : `${describeTurn(t, turn)}.`;
}

/** Returns the answer to `/best`. The solver is imported here, because most rounds do not need it. */
async function formatAdvice(store: Store, t: Translate, dealt: DealtRound): Promise<string> {
  const { bestGuess, hasDictionary } = await import('../../game/rounds/coach.ts');
  const { language } = dealt.round.setup;
  const advice = describeAdvice(t, bestGuess(store, dealt));
  return hasDictionary(language) ? advice : `${advice} ${t('round-noDictionary', { language })}`;
}

/** Returns how the computer did with a daily word. */
async function formatComputerResult(store: Store, t: Translate, dealt: DealtRound): Promise<string> {
  const { countComputerMisses } = await import('../../game/rounds/coach.ts');
  return t('result-computer', { misses: countComputerMisses(store, dealt) });
}

/** Prompts until the player makes a move that is accepted. Returns the stage after that move. */
async function takeTurn(store: Store, t: Translate, initialStage: RoundStage): Promise<RoundStage> {
  let stage = initialStage;
  const { round: dealt } = stage;
  const view = viewOf(dealt.round);
  while (true) {
    const line = await askInGame(store, t, stage, t('plain-letterPrompt'));
    const move = parseMove(t, line.trim(), view);
    if (typeof move === 'string') {
      print(move);
      continue;
    }
    const needsConfirming = move.kind === 'resign' && stage.game.mode.endsOnResign && process.stdin.isTTY;
    if (needsConfirming && !(await confirm(t('quest-resignQuestion'), t))) continue;
    const result = makeRoundMove(store, stage, move);
    const isRefused = typeof result === 'string';
    if (move.kind === 'best' && view.allowsHints) {
      // A repeated `/best` is refused as a move, but prints the advice again.
      print(await formatAdvice(store, t, dealt));
    } else if (isRefused) {
      print(formatRefusal(t, result, view));
    } else {
      const turn = result.round.round.turns.at(-1);
      if (turn) print(formatTurn(t, turn));
    }
    if (!isRefused) return result;
    stage = saveRefusedMove(store, stage, move, result);
  }
}

/** Plays a round to its end, and returns its final stage. */
export async function playRound(store: Store, t: Translate, initialStage: RoundStage): Promise<RoundStage> {
  const picture = choosePicture(initialStage.game, store.settings.of(initialStage.game.owner));
  const title = formatTitle(t, initialStage.heading);
  if (title) print(title);
  if (initialStage.round.round.setup.prompt) return playSpellingRound(store, t, initialStage);
  let stage = initialStage;
  let view = viewOf(stage.round.round);
  while (view.outcome === 'playing') {
    print([...describeGifts(t, view), ...formatBoard(t, picture, view)]);
    const turnNews = stage.game.mode.turn?.(stage.game);
    if (turnNews) print(describeNews(t, turnNews));
    stage = await takeTurn(store, t, stage);
    view = viewOf(stage.round.round);
    print('');
  }
  print(describeGifts(t, view));
  if (view.outcome === 'lost') print(formatPicture(picture, view));
  const score = stage.game.mode.scoreRound?.(stage.round.round) ?? view.score;
  print([t(`plain-${view.outcome}`, { word: view.written ?? '' }), t('plain-score', score)]);
  if (stage.round.origin.date) print(await formatComputerResult(store, t, stage.round));
  const correction = isSpellingMarked(stage.round) ? findCorrection(stage.round) : undefined;
  if (correction) printCorrection(t, correction);
  return stage;
}
