/** Made-up words and rounds in great numbers. */
import fs from 'node:fs';
import path from 'node:path';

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

/** Fills a data folder with so many custom words, and as many finished rounds. */
export function fillHome(home: string, count: number): void {
  fs.mkdirSync(home, { recursive: true });
  const custom = { id: 'custom', name: 'custom', language: null, entries: bigList(count, 'txt').split('\n') };
  fs.writeFileSync(path.join(home, 'words.json'), JSON.stringify({ version: 1, lists: [custom] }, null, '\t'));
  const rounds = Array.from({ length: count }, (_, at) => ({
    v: 1,
    id: `round${at}`,
    at: '2026-01-01T12:00:00.000Z',
    player: 'Player',
    word: wordAt(at % 60_000),
    language: 'en',
    list: 'custom',
    rules: 'classic',
    difficulty: 'medium',
    won: at % 4 > 0,
    score: at % 50,
    misses: at % 7,
    left: 6 - (at % 7),
    deck: 'en/all/medium',
  }));
  fs.writeFileSync(path.join(home, 'history.jsonl'), rounds.map((round) => `${JSON.stringify(round)}\n`).join(''));
}
