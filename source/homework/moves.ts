/** The compact text form in which a result holds a word's moves. */
import { ACTION_KINDS, MAX_GUESS_LENGTH, type Move } from '../engine/round.ts';
import { printable } from '../words/entry.ts';
import { LIMITS } from './formats.ts';

function printMove(move: Move): string {
  if (!('text' in move)) return `/${move.kind}`;
  return (move.kind === 'word' ? '=' : '') + printable(move.text);
}

function parseMove(text: string): Move {
  if (text.startsWith('=')) return { kind: 'word', text: printable(text.slice(1)) };
  const action = text.startsWith('/') && ACTION_KINDS.find((kind) => kind === text.slice(1));
  return action ? { kind: action } : { kind: 'letter', text };
}

/** Joins moves with tabs. Each is a letter as it was typed, `=` and a whole word, or `/` and an action. */
export function printMoves(moves: readonly Move[]): string {
  return moves.map(printMove).join('\t');
}

/** Parses the text that `printMoves` returns. */
export function parseMoves(text: string): Move[] {
  return text.split('\t').map(parseMove);
}

/** Shortens printed moves: single letters run together, and any other move stands between two tabs. */
export function shortenMoves(text: string): string {
  return text
    .split('\t')
    .map((move) => (Array.from(move).length === 1 ? move : `\t${move}\t`))
    .join('');
}

/** Returns the printed moves that `shortenMoves` was given. */
export function expandMoves(text: string): string {
  return text
    .split('\t')
    .flatMap((part, index) => (index % 2 === 0 ? Array.from(part) : part))
    .join('\t');
}

/** Counts printed moves. */
export function countMoves(text: string): number {
  return text.split('\t').length;
}

/** Returns whether printed moves are within the limits on their number and length, which real play never reaches. */
export function areMovesWithinLimits(text: string): boolean {
  const parts = text.split('\t', LIMITS.movesPerWord + 1);
  return parts.length <= LIMITS.movesPerWord && parts.every((part) => part.length <= '='.length + MAX_GUESS_LENGTH);
}
