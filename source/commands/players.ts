/** The `players` commands. */
import { deletePlayer, playerRows, roundsPlayed } from '../game/players/players.ts';
import { finishInterruptedWork } from '../game/upkeep.ts';
import { count, quoted } from '../messages/english.ts';
import { clean } from '../words/entry.ts';
import { formatColumns } from './columns.ts';
import type { CommandContext } from './command.ts';
import { requireSettingValue } from './flags.ts';
import { confirmDeletion } from './input.ts';
import { print, printJson, printMessage } from './output.ts';

/** `hangman players`. */
export function runPlayers({ store, flags }: CommandContext): void {
  finishInterruptedWork(store);
  const rows = playerRows(store);
  if ('json' in flags) return printJson(rows.map(({ name, current, played }) => ({ name, current, played })));
  print(
    formatColumns(
      rows.map(({ name, played, current }) => [name, count(played, 'round'), current ? 'playing now' : '']),
    ),
  );
}

/** `hangman players rename`. */
export function runPlayersRename({ store, operands: [from = '', to = ''] }: CommandContext): void {
  const name = String(requireSettingValue('The new name', 'name', to));
  const player = store.players.require(clean(from));
  store.players.rename(player.name, name);
  printMessage(`${player.name} is now ${name}.`);
}

/** `hangman players delete`. */
export async function runPlayersDelete(context: CommandContext): Promise<void> {
  const { store, operands } = context;
  finishInterruptedWork(store);
  const { id, name } = store.players.require(clean(operands[0] ?? ''));
  const what = `${quoted(name)} and their ${count(roundsPlayed(store, id), 'round')}`;
  if (!(await confirmDeletion(context, what))) return;
  const wasPlaying = store.players.current().id === id;
  deletePlayer(store, id);
  printMessage(`Deleted ${what}.${wasPlaying ? ` ${store.players.current().name} is playing now.` : ''}`);
}
