/** "Who is playing?": picks, adds, renames and deletes players. */
import { type ReactElement, useState } from 'react';
import type { Line } from '../../art/line.ts';
import { UserError } from '../../errors.ts';
import { deletePlayer, type PlayerRow, playerRows } from '../../game/players/players.ts';
import type { Messages } from '../../messages/messages.ts';
import { playerName } from '../../messages/tables.ts';
import { findPlayer } from '../../storage/roster.ts';
import { DEFINITIONS, parseSetting } from '../../storage/settings-schema.ts';
import { clean } from '../../words/entry.ts';
import { type Bindings, on } from '../bindings.ts';
import { ConfirmScreen } from '../components/choices.tsx';
import { FormScreen } from '../components/form.tsx';
import { Screen } from '../components/screen.tsx';
import { Select, useSelection } from '../components/select.tsx';
import { useNavigation } from '../navigation/context.ts';
import { useMessages, useServices } from '../services.ts';
import { useStored } from '../state/hooks.ts';
import { useSwitchPlayer } from '../state/playing.ts';
import { useVisit } from '../state/visit.ts';

type Dialog = { readonly kind: 'add' } | { readonly kind: 'rename' | 'delete'; readonly player: PlayerRow };

interface NameFormProps {
  readonly title: string;
  readonly about: string;
  readonly initial?: string;
  readonly onSave: (name: string) => void;
  readonly onClose: () => void;
}

/** The check of a field that takes a player's name. */
export function nameCheck({ players }: Messages): (name: string) => string | undefined {
  return (name) =>
    parseSetting('name', name) === undefined ? players.badName(DEFINITIONS.name.maxLength ?? 0) : undefined;
}

function NameForm({ title, about, initial, onSave, onClose }: NameFormProps): ReactElement {
  const messages = useMessages();
  const { players: text, frame } = messages;
  const submit = ([name = '']: readonly string[]): void => {
    onSave(clean(name));
    onClose();
  };
  const fields = [{ label: text.name, about, initial, check: nameCheck(messages) }];
  return <FormScreen title={title} fields={fields} onSubmit={submit} escape={on('escape', frame.cancel, onClose)} />;
}

/** The players, and a row for a new one. Picking or adding one goes back to where the screen was opened. */
export function PlayersScreen(): ReactElement {
  const { store, messages } = useServices();
  const navigation = useNavigation();
  const [, record] = useVisit();
  const switchTo = useSwitchPlayer();
  const players = useStored(playerRows);
  const selection = useSelection(
    players.length + 1,
    players.findIndex(({ current }) => current),
  );
  const [dialog, setDialog] = useState<Dialog>();
  const { players: text, frame } = messages;
  const close = (): void => setDialog(undefined);

  const pick = (name: string): void => {
    switchTo(name);
    navigation.back();
  };
  const addNew = (name: string): void => {
    const twin = findPlayer(players, name);
    if (twin) throw new UserError({ code: 'playerNameTaken', name: twin.name });
    pick(name);
  };
  const drop = ({ id, current }: PlayerRow): void => {
    deletePlayer(store, id);
    if (current) record({ type: 'playerChanged' });
  };
  if (dialog?.kind === 'add')
    return <NameForm title={text.newPlayer} about={text.addHelp} onSave={addNew} onClose={close} />;
  if (dialog?.kind === 'rename') {
    const { name } = dialog.player;
    const rename = (to: string): void => store.players.rename(name, to);
    return (
      <NameForm
        title={text.renameTitle}
        about={text.renameHelp}
        initial={playerName(messages, name)}
        onSave={rename}
        onClose={close}
      />
    );
  }
  if (dialog) {
    const question = text.deleteQuestion(playerName(messages, dialog.player.name), dialog.player.played);
    return (
      <ConfirmScreen
        title={text.deleteTitle}
        text={[question]}
        no={text.keep}
        yes={text.confirmDelete}
        onConfirm={() => drop(dialog.player)}
        onClose={close}
      />
    );
  }

  const player = players[selection.index];
  const add = (): void => setDialog({ kind: 'add' });
  const bindings: Bindings = [
    on('enter', frame.choose, player ? () => pick(player.name) : add),
    player !== undefined && on('r', text.rename, () => setDialog({ kind: 'rename', player })),
    player !== undefined && on('d', text.delete, () => setDialog({ kind: 'delete', player })),
    on('a', text.add, add),
    selection.binding,
  ];
  const rowAt = (at: number): Line => {
    const row = players[at];
    return row
      ? [playerName(messages, row.name), [text.rounds(row.played), 'faint'], [row.current ? text.current : '', 'good']]
      : [`+ ${text.newPlayer}`];
  };
  return (
    <Screen title={text.title} bindings={bindings}>
      <Select selection={selection} rowAt={rowAt} />
    </Screen>
  );
}
