/** Made-up words and rounds in great numbers. */
import fs from 'node:fs';
import { addEntries } from '../../source/game/lists/editing.ts';
import { findOwnList } from '../../source/game/lists/own-lists.ts';
import { openStore } from '../../source/game/open-store.ts';
import { printResult } from '../../source/storage/history/lines.ts';
import { moves, result } from '../../test/drivers/rounds.ts';

const wordAt = (at: number) => `word${at.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)]!)}`;

/** So many different words, each with a clue. */
export const madeUpEntries = (count: number) =>
  Array.from({ length: count }, (_, at) => ({ word: wordAt(at), clue: `The clue for entry ${at}` }));

/** Fills a data folder with so many words in the list `big`, and as many finished rounds of them. */
export function fillHome(home: string, count: number): void {
  const store = openStore(home);
  addEntries(store, 'big', 'en', madeUpEntries(count));
  const { id } = findOwnList(store, 'big')!;
  const rounds = Array.from({ length: count }, (_, at) =>
    result({
      word: wordAt(at % 60_000),
      listId: id,
      list: 'big',
      deck: id,
      won: at % 4 > 0,
      score: at % 50,
      misses: at % 7,
      left: 6 - (at % 7),
      hints: 0,
      moves: moves('e t a o i n s r l d'),
    }),
  );
  fs.writeFileSync(store.home.pathOf('history.jsonl'), rounds.map((round) => `${printResult(round)}\n`).join(''));
}
