/** Made-up words and rounds in great numbers. */
import fs from 'node:fs';
import { addEntries } from '../../source/game/lists/editing.ts';
import { ownList } from '../../source/game/lists/own-lists.ts';
import { printResult } from '../../source/storage/history/lines.ts';
import { openStore } from '../../source/storage/store.ts';
import { parseLine } from '../../source/words/entry.ts';
import { moves, result } from '../../test/drivers/rounds.ts';

const wordAt = (at: number) => `word${at.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)]!)}`;

/** A list file of so many entries, each with a clue. */
export function bigList(count: number, kind: 'txt' | 'csv' | 'kvtml'): string {
  const print = {
    txt: (at: number) => `${wordAt(at)}\tThe clue for entry ${at}`,
    csv: (at: number) => `${wordAt(at)},"The clue, for entry ${at}"`,
    kvtml: (at: number) =>
      `<entry id="${at}"><translation id="0"><text>${wordAt(at)}</text><comment>The clue for entry ${at}</comment></translation></entry>`,
  }[kind];
  const lines = Array.from({ length: count }, (_, at) => print(at)).join('\n');
  return kind === 'kvtml' ? `<kvtml version="2.0"><entries>\n${lines}\n</entries></kvtml>` : lines;
}

/** Fills a data folder with so many words in the list `big`, and as many finished rounds of them. */
export function fillHome(home: string, count: number): void {
  const store = openStore(home);
  addEntries(store, 'big', 'en', bigList(count, 'txt').split('\n').map(parseLine));
  const { id } = ownList(store, 'big')!;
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
