/** The `players` commands. */
import { deletePlayer, playerRows, roundsPlayed } from '../game/players/players.ts';
import { finishInterruptedWork } from '../game/upkeep.ts';
import { count, quoted } from '../messages/english.ts';
import { clean } from '../words/entry.ts';
import { columns } from './columns.ts';
import type { Call } from './command.ts';
import { settingValue } from './flags.ts';
import { confirmDeletion } from './input.ts';
import { print, printJson, say } from './output.ts';

/** `hangman players`. */
export function list({ store, flags }: Call): void {
  finishInterruptedWork(store);
  const rows = playerRows(store);
  if ('json' in flags) return printJson(rows.map(({ name, current, played }) => ({ name, current, played })));
  print(columns(rows.map(({ name, played, current }) => [name, count(played, 'round'), current ? 'playing now' : ''])));
}

/** `hangman players rename`. */
export function rename({ store, operands: [from = '', to = ''] }: Call): void {
  const name = String(settingValue('The new name', 'name', to));
  const player = store.players.require(clean(from));
  store.players.rename(player.name, name);
  say(`${player.name} is now ${name}.`);
}

/** `hangman players delete`. */
export async function drop(call: Call): Promise<void> {
  const { store, operands } = call;
  finishInterruptedWork(store);
  const { id, name } = store.players.require(clean(operands[0] ?? ''));
  const what = `${quoted(name)} and their ${count(roundsPlayed(store, id), 'round')}`;
  if (!(await confirmDeletion(call, what))) return;
  const wasPlaying = store.players.current().id === id;
  deletePlayer(store, id);
  say(`Deleted ${what}.${wasPlaying ? ` ${store.players.current().name} is playing now.` : ''}`);
}
