/** Setting a match up: the teams, and where the words come from. */

import { type ReactElement, useState } from 'react';
import { TEAMS } from '../../../engine/match.ts';
import { allWordsList, findList, requireReadable, visibleEntries, type WordList } from '../../../game/lists/catalog.ts';
import { nextStep } from '../../../game/modes/driver.ts';
import { loadLastMatch, MAX_MATCH_WORDS, type MatchGame, newMatch, wordsForMatch } from '../../../game/modes/match.ts';
import { requireSuitable } from '../../../game/unsuitable.ts';
import { resolveInterface } from '../../../messages/catalogues.ts';
import { listTitle } from '../../../messages/names.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import type { Store } from '../../../storage/store.ts';
import { clean, isLongerThan, wordKey } from '../../../words/entry.ts';
import { bindKey } from '../../bindings.ts';
import { ChoiceScreen } from '../../components/choices.tsx';
import { FormScreen } from '../../components/form.tsx';
import { ListPicker } from '../../components/list-picker.tsx';
import { cycleValue, type OptionRow, OptionsScreen, range } from '../../components/options.tsx';
import { useSelection } from '../../components/select.tsx';
import { useServices } from '../../services.ts';
import { useGameActions } from '../../state/playing.ts';

const MAX_NAME_LENGTH = 20;
const USUAL_WORDS = 5;

function defaultTeamNames(t: Translate): string[] {
  const colours = ['red', 'blue', 'green', 'gold', 'pink', 'cyan'] as const;
  return colours.map((colour) => t(`match-teamNames-${colour}`));
}

/** A list, and how many words it has for a match. */
interface Source {
  readonly list: WordList;
  readonly size: number;
}

function sourceOf(store: Store, list: WordList): Source {
  return { list, size: wordsForMatch(store, list).length };
}

/** The list of the last match if it still has words, and else all words. Without any, the words are typed. */
function firstSource(store: Store, last?: MatchGame): Source | undefined {
  const { language } = store.settings.get();
  const lists = [last?.setup.list && findList(store, last.setup.list.name, language), allWordsList(store, language)];
  const list = lists.find((each) => each && visibleEntries(each).length > 0);
  return list && sourceOf(store, list);
}

function Setup({ last }: { readonly last?: MatchGame }): ReactElement {
  const { store, t } = useServices();
  const { play } = useGameActions('replace');
  const [names, setNames] = useState(() => [...new Set([...(last?.setup.teams ?? []), ...defaultTeamNames(t)])]);
  const [count, setCount] = useState<number>(last?.setup.teams.length ?? TEAMS.min);
  const [source, setSource] = useState(() => firstSource(store, last));
  const [wanted, setWanted] = useState(last?.setup.words);
  const [showsClues, setShowsClues] = useState(last?.setup.showsClues ?? true);
  const [dialog, setDialog] = useState<'list' | number>();
  const close = (): void => setDialog(undefined);

  const teams = names.slice(0, count);
  const most = Math.min(MAX_MATCH_WORDS, source?.size ?? Infinity);
  const words = Math.min(most, wanted ?? count * Math.ceil(USUAL_WORDS / count));
  const start = (): void =>
    play(newMatch(store, { teams, words, list: source?.list, showsClues: showsClues || !source }));
  const rows: OptionRow[] = [
    {
      label: t('match-start-label'),
      about: t('match-start-about'),
      enterBinding: bindKey('enter', t('match-begin'), start),
    },
    {
      label: t('match-source-label'),
      value: source ? listTitle(t, source.list) : t('match-typed-label'),
      about: t('match-source-about'),
      enterBinding: bindKey('enter', t('frame-choose'), () => setDialog('list')),
    },
    {
      label: t('match-words-label'),
      about: t('match-words-about'),
      value: t.number(words),
      onStep: (by) => setWanted(cycleValue(range(1, most), words, by)),
    },
    ...(source
      ? [
          {
            label: t('match-clues-label'),
            about: t('match-clues-about'),
            value: showsClues ? t('match-shown') : t('match-hidden'),
            onStep: () => setShowsClues(!showsClues),
          },
        ]
      : []),
    {
      label: t('match-teams-label'),
      about: t('match-teams-about'),
      value: t.number(count),
      onStep: (by) => setCount(cycleValue(range(TEAMS.min, TEAMS.max), count, by)),
    },
    ...teams.map((name, team) => ({
      label: t('match-team', { number: team + 1 }),
      value: name,
      about: t('match-teamHelp'),
      enterBinding: bindKey('enter', t('frame-type'), () => setDialog(team)),
    })),
  ];
  const selection = useSelection(rows.length);

  if (dialog === 'list') {
    const pick = (list?: WordList): void => {
      setSource(list && sourceOf(store, requireReadable(store, list)));
      close();
    };
    const all = allWordsList(store, store.settings.get().language);
    const first = [
      {
        label: t('match-typed-label'),
        detail: t('match-typed-detail'),
        about: t('match-typed-about'),
        onSelect: () => pick(),
      },
      { label: listTitle(t, all), detail: t('classroom-words', { words: all.size() }), onSelect: () => pick(all) },
    ];
    return <ListPicker extraChoices={first} onPick={pick} onClose={close} />;
  }
  if (dialog !== undefined) {
    const isTaken = (name: string): boolean =>
      teams.some((each, team) => team !== dialog && wordKey(each) === wordKey(name));
    const settings = store.settings.get();
    const languages = [source?.list.language ?? settings.language, resolveInterface(settings.interface)];
    const check = (typed: string): string | undefined => {
      const name = clean(typed);
      if (isLongerThan(name, MAX_NAME_LENGTH)) return t('match-longName', { maxLength: MAX_NAME_LENGTH });
      for (const language of languages) requireSuitable(name, language);
      return isTaken(name) ? t('match-nameTaken') : undefined;
    };
    const rename = ([typed = '']: readonly string[]): void => {
      if (clean(typed) !== '')
        setNames([...new Set([...teams.with(dialog, clean(typed)), ...names.slice(count), ...defaultTeamNames(t)])]);
      close();
    };
    const fields = [
      {
        label: t('match-team', { number: dialog + 1 }),
        about: t('match-nameHelp', { name: teams[dialog] ?? '' }),
        validate: check,
      },
    ];
    return (
      <FormScreen
        title={t('match-label')}
        fields={fields}
        onSubmit={rename}
        escape={bindKey('escape', t('frame-cancel'), close)}
      />
    );
  }
  return <OptionsScreen title={t('match-label')} helpTopic={{ rules: t('match-rules') }} {...{ rows, selection }} />;
}

/** Starts from the teams of the last match. If that one is still waiting, it is offered first. */
export function MatchSetupScreen(): ReactElement {
  const { store, t } = useServices();
  const { play } = useGameActions('replace');
  const [last] = useState(() => loadLastMatch(store));
  const [isAsking, setIsAsking] = useState(() => last !== undefined && nextStep(store, last).kind !== 'end');
  if (!last || !isAsking) return <Setup last={last} />;
  const choices = [
    { label: t('match-resume'), onSelect: () => play(last) },
    { label: t('match-another'), onSelect: () => setIsAsking(false) },
  ];
  return (
    <ChoiceScreen
      title={t('match-label')}
      text={[t('match-waitingQuestion', { teams: last.setup.teams })]}
      choices={choices}
    />
  );
}
