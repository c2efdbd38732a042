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

/** Runs `hangman players`. */
export function runPlayers({ store, flags }: CommandContext): void {
  finishInterruptedWork(store);
  const players = playerRows(store);
  if ('json' in flags) return printJson(players.map(({ name, current, played }) => ({ name, current, played })));
  const rows = players.map(({ name, played, current }) => [name, count(played, 'round'), current ? 'playing now' : '']);
  print(formatColumns(rows));
}

/** Runs `hangman players rename`. */
export function runPlayersRename({ store, operands }: CommandContext): void {
  const [oldName = '', typedName = ''] = operands;
  const newName = String(requireSettingValue('The new name', 'name', typedName));
  const player = store.players.require(clean(oldName));
  store.players.rename(player.name, newName);
  printMessage(`${player.name} is now ${newName}.`);
}

/** Runs `hangman players delete`. */
export async function runPlayersDelete(context: CommandContext): Promise<void> {
  const { store, operands } = context;
  finishInterruptedWork(store);
  const { id, name } = store.players.require(clean(operands[0] ?? ''));
  const description = `${quoted(name)} and their ${count(roundsPlayed(store, id), 'round')}`;
  if (!(await confirmDeletion(context, description))) return;
  const wasCurrent = store.players.current().id === id;
  deletePlayer(store, id);
  const switchNote = wasCurrent ? ` ${store.players.current().name} is playing now.` : '';
  printMessage(`Deleted ${description}.${switchNote}`);
}
