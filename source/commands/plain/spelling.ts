/** Plays one spelling round in plain mode. */
import { clearScreenDown, moveCursor } from 'node:readline';
import stringWidth from 'string-width';
import { answerOf, type Move } from '../../engine/round.ts';
import { viewOf } from '../../engine/view.ts';
import { makeRoundMove, type RoundStage } from '../../game/modes/driver.ts';
import { findCorrection } from '../../homework/correction.ts';
import { listTypingLetters } from '../../homework/letters-offered.ts';
import { describeRefusal } from '../../messages/round-text.ts';
import type { Translate } from '../../messages/translate-type.ts';
import type { Store } from '../../storage/store.ts';
import { clean } from '../../words/entry.ts';
import { print } from '../output.ts';
import { askInGame } from './ask.ts';
import { printCorrection } from './correction.ts';

/** Erases the lines that were printed last, if a person is typing at a terminal that can. */
function eraseLines(lines: readonly string[]): void {
  const { stdin, stdout } = process;
  if (!stdin.isTTY || !stdout.isTTY || process.env.TERM === 'dumb') return;
  const rows = lines.reduce((sum, line) => sum + Math.ceil(stringWidth(line) / (stdout.columns || Infinity) || 1), 0);
  moveCursor(stdout, 0, -rows);
  clearScreenDown(stdout);
}

/** Shows the word until the player is ready, and then hides it. */
async function showWord(store: Store, t: Translate, stage: RoundStage): Promise<void> {
  const wordLine = t('plain-look', { word: answerOf(stage.round.round) });
  const question = t('plain-readyPrompt');
  print(wordLine);
  const typed = await askInGame(store, t, stage, question);
  eraseLines([wordLine, question + typed]);
}

/** Parses a line as a move. For a line that is not a move, such as `/help`, it returns the text to print. */
function parseMove(t: Translate, line: string, specialLetters: readonly string[]): Move | string {
  const command = line.toLowerCase();
  if (command === '/resign') return { kind: 'resign' };
  if (command === '/special') {
    return specialLetters.map((letter, index) => `/${index + 1} ${letter}`).join(', ') || t('plain-noSpecialLetters');
  }
  if (command === '' || /^\/\D/.test(command)) return t('plain-spellingHelp');
  return { kind: 'word', text: line.replace(/\/(\d+)/g, (typed, number) => specialLetters[number - 1] ?? typed) };
}

function printVerdict(t: Translate, { round: dealt }: RoundStage): void {
  const { outcome, answer, written } = viewOf(dealt.round);
  const correction = findCorrection(dealt);
  print(outcome === 'won' ? t('plain-right') : t('plain-spelt', { word: correction?.right ?? answer ?? '' }));
  if (correction) printCorrection(t, correction);
  if (written !== answer) print(t('plain-written', { word: written ?? '' }));
}

/** Plays a spelling round, and returns its final stage. */
export async function playSpellingRound(store: Store, t: Translate, stage: RoundStage): Promise<RoundStage> {
  const { game, round: dealt } = stage;
  const { setup } = dealt.round;
  const view = viewOf(dealt.round);
  const specialLetters = listTypingLetters(setup, game.mode.series?.(game));
  if (view.clue !== null) print(t('plain-clue', { clue: view.clue }));
  if (setup.prompt === 'look') await showWord(store, t, stage);
  while (true) {
    const move = parseMove(t, clean(await askInGame(store, t, stage, t('plain-spellPrompt'))), specialLetters);
    if (typeof move === 'string') {
      print(move);
      continue;
    }
    const result = makeRoundMove(store, stage, move);
    if (typeof result !== 'string') {
      printVerdict(t, result);
      return result;
    }
    print(describeRefusal(t, result, view));
  }
}
