/** Generates large numbers of words and finished rounds. */
import fs from 'node:fs';
import { addEntries } from '../../../source/game/lists/editing.ts';
import { findOwnList } from '../../../source/game/lists/own-lists.ts';
import { openStore } from '../../../source/game/open-store.ts';
import { printResult } from '../../../source/storage/history/lines.ts';
import { moves, result } from '../../../test/drivers/rounds.ts';

/** Returns a different word for each index: the index in base 26, with its digits turned into letters. */
function createWord(index: number): string {
  return `word${index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)]!)}`;
}

/** Returns `count` different words, each with a clue. */
export const createEntries = (count: number) =>
  Array.from({ length: count }, (_, index) => ({ word: createWord(index), clue: `The clue for entry ${index}` }));

/** Fills a data folder with `count` words in the list `big`, and `count` finished rounds of them. */
export function fillHome(home: string, count: number): void {
  const store = openStore(home);
  addEntries(store, 'big', 'en', createEntries(count));
  const { id } = findOwnList(store, 'big')!;
  const rounds = Array.from({ length: count }, (_, index) =>
    result({
      word: createWord(index % 60_000),
      listId: id,
      list: 'big',
      deck: id,
      won: index % 4 > 0,
      score: index % 50,
      misses: index % 7,
      left: 6 - (index % 7),
      hints: 0,
      moves: moves('e t a o i n s r l d'),
    }),
  );
  fs.writeFileSync(store.home.pathOf('history.jsonl'), rounds.map((round) => `${printResult(round)}\n`).join(''));
}
