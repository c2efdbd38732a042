/** "Who is playing?": picks, adds, renames and deletes players. */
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
  readonly initial?: string;
  readonly onSave: (name: string) => void;
  readonly onClose: () => void;
}

/** The check of a field that takes a player's name. */
export function createNameValidator(t: Translate): (name: string) => string | undefined {
  return (name) =>
    parseSetting('name', name) === undefined
      ? t('players-badName', { maxLength: SETTING_DEFINITIONS.name.maxLength ?? 0 })
      : undefined;
}

function NameForm({ title, about, initial, onSave, onClose }: NameFormProps): ReactElement {
  const t = useTranslate();
  const submit = ([name = '']: readonly string[]): void => {
    onSave(clean(name));
    onClose();
  };
  const fields = [{ label: t('players-name'), about, initialValue: initial, validate: createNameValidator(t) }];
  return (
    <FormScreen
      title={title}
      fields={fields}
      onSubmit={submit}
      escape={bindKey('escape', t('frame-cancel'), onClose)}
    />
  );
}

/** The players, and a row for a new one. Picking or adding one goes back to where the screen was opened. */
export function PlayersScreen(): ReactElement {
  const { store, t } = useServices();
  const navigation = useNavigation();
  const [, record] = useAppState();
  const switchTo = useSwitchPlayer();
  const players = useStored(playerRows);
  const selection = useSelection(
    players.length + 1,
    players.findIndex(({ current }) => current),
  );
  const [dialog, setDialog] = useState<Dialog>();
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
    return <NameForm title={t('players-newPlayer')} about={t('players-addHelp')} onSave={addNew} onClose={close} />;
  if (dialog?.kind === 'rename') {
    const { name } = dialog.player;
    const rename = (to: string): void => store.players.rename(name, to);
    return (
      <NameForm
        title={t('players-renameTitle')}
        about={t('players-renameHelp')}
        initial={playerName(t, name)}
        onSave={rename}
        onClose={close}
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
        onConfirm={() => drop(dialog.player)}
        onClose={close}
      />
    );
  }

  const player = players[selection.index];
  const add = (): void => setDialog({ kind: 'add' });
  const bindings: Bindings = [
    bindKey('enter', t('frame-choose'), player ? () => pick(player.name) : add),
    player !== undefined && bindKey('r', t('players-rename'), () => setDialog({ kind: 'rename', player })),
    player !== undefined && bindKey('d', t('players-delete'), () => setDialog({ kind: 'delete', player })),
    bindKey('a', t('players-add'), add),
    selection.binding,
  ];
  const rowAt = (at: number): Line => {
    const row = players[at];
    return row
      ? [
          playerName(t, row.name),
          [t('players-rounds', { played: row.played }), 'faint'],
          [row.current ? t('players-current') : '', 'good'],
        ]
      : [`+ ${t('players-newPlayer')}`];
  };
  return (
    <Screen title={t('players-title')} bindings={bindings}>
      <Select selection={selection} getRow={rowAt} />
    </Screen>
  );
}
