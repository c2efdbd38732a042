/** The "Who is playing?" screen, which selects, adds, renames and deletes players. */
import { type ReactElement, useState } from 'react';
import type { Line } from '../../art/line.ts';
import { UserError } from '../../errors.ts';
import { deletePlayer, type PlayerRow, playerRows } from '../../game/players/players.ts';
import { playerName } from '../../messages/names.ts';
import type { Translate } from '../../messages/translate-type.ts';
import { findPlayer } from '../../storage/roster.ts';
import { parseSetting, SETTING_DEFINITIONS } from '../../storage/settings-schema.ts';
import { clean } from '../../words/entry.ts';
import { type Bindings, bindKey } from '../bindings.ts';
import { ConfirmScreen } from '../components/choices.tsx';
import { FormScreen } from '../components/form.tsx';
import { Screen } from '../components/screen.tsx';
import { Select, useSelection } from '../components/select.tsx';
import { useNavigation } from '../navigation/context.ts';
import { useServices, useTranslate } from '../services.ts';
import { useAppState } from '../state/app-state.ts';
import { useStored } from '../state/hooks.ts';
import { useSwitchPlayer } from '../state/playing.ts';

type Dialog = { readonly kind: 'add' } | { readonly kind: 'rename' | 'delete'; readonly player: PlayerRow };

interface NameFormProps {
  readonly title: string;
  readonly about: string;
  readonly initialValue?: string;
  readonly onSave: (name: string) => void;
  readonly onClose: () => void;
}

/** Creates the `validate` function for a field that holds a player's name. */
export function createNameValidator(t: Translate): (name: string) => string | undefined {
  return (name) =>
    parseSetting('name', name) === undefined
      ? t('players-badName', { maxLength: SETTING_DEFINITIONS.name.maxLength ?? 0 })
      : undefined;
}

/** Asks for a player's name, for adding or renaming. */
function NameForm({ title, about, initialValue, onSave, onClose }: NameFormProps): ReactElement {
  const t = useTranslate();
  const handleSubmit = ([name = '']: readonly string[]): void => {
    onSave(clean(name));
    onClose();
  };
  const fields = [{ label: t('players-name'), about, initialValue, validate: createNameValidator(t) }];
  return (
    <FormScreen
      title={title}
      fields={fields}
      onSubmit={handleSubmit}
      escape={bindKey('escape', t('frame-cancel'), onClose)}
    />
  );
}

/** Lists the players, with a last row for adding one. Selecting or adding a player returns to the previous screen. */
export function PlayersScreen(): ReactElement {
  const { store, t } = useServices();
  const navigation = useNavigation();
  const [, dispatch] = useAppState();
  const switchPlayer = useSwitchPlayer();
  const players = useStored(playerRows);
  const currentIndex = players.findIndex(({ current }) => current);
  const selection = useSelection(players.length + 1, currentIndex);
  const [dialog, setDialog] = useState<Dialog>();
  const closeDialog = (): void => setDialog(undefined);

  const selectPlayer = (name: string): void => {
    switchPlayer(name);
    navigation.back();
  };
  const addPlayer = (name: string): void => {
    const existing = findPlayer(players, name);
    if (existing) throw new UserError({ code: 'playerNameTaken', name: existing.name });
    selectPlayer(name);
  };
  const handleDelete = ({ id, current }: PlayerRow): void => {
    deletePlayer(store, id);
    if (current) dispatch({ type: 'playerChanged' });
  };
  if (dialog?.kind === 'add')
    return (
      <NameForm title={t('players-newPlayer')} about={t('players-addHelp')} onSave={addPlayer} onClose={closeDialog} />
    );
  if (dialog?.kind === 'rename') {
    const { name } = dialog.player;
    const handleRename = (newName: string): void => store.players.rename(name, newName);
    return (
      <NameForm
        title={t('players-renameTitle')}
        about={t('players-renameHelp')}
        initialValue={playerName(t, name)}
        onSave={handleRename}
        onClose={closeDialog}
      />
    );
  }
  if (dialog) {
    const question = t('players-deleteQuestion', {
      name: playerName(t, dialog.player.name),
      played: dialog.player.played,
    });
    return (
      <ConfirmScreen
        title={t('players-deleteTitle')}
        text={[question]}
        cancelLabel={t('players-keep')}
        confirmLabel={t('players-confirmDelete')}
        onConfirm={() => handleDelete(dialog.player)}
        onClose={closeDialog}
      />
    );
  }

  const player = players[selection.index];
  const openAddDialog = (): void => setDialog({ kind: 'add' });
  const bindings: Bindings = [
    bindKey('enter', t('frame-choose'), player ? () => selectPlayer(player.name) : openAddDialog),
    player !== undefined && bindKey('r', t('players-rename'), () => setDialog({ kind: 'rename', player })),
    player !== undefined && bindKey('d', t('players-delete'), () => setDialog({ kind: 'delete', player })),
    bindKey('a', t('players-add'), openAddDialog),
    selection.binding,
  ];
  const getRow = (index: number): Line => {
    const row = players[index];
    if (!row) return [`+ ${t('players-newPlayer')}`];
    return [
      playerName(t, row.name),
      [t('players-rounds', { played: row.played }), 'faint'],
      [row.current ? t('players-current') : '', 'good'],
    ];
  };
  return (
    <Screen title={t('players-title')} bindings={bindings}>
      <Select selection={selection} getRow={getRow} spacing="ifLarge" />
    </Screen>
  );
}
