/** The screens for setting up a match: its teams, and the source of its words. */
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
/** The default number of words is this, rounded up to a multiple of the number of teams. */
const BASE_WORD_COUNT = 5;

function defaultTeamNames(t: Translate): string[] {
  const colours = ['red', 'blue', 'green', 'gold', 'pink', 'cyan'] as const;
  return colours.map((colour) => t(`match-teamNames-${colour}`));
}

/** A word list, and how many of its words a match can use. */
interface WordSource {
  readonly list: WordList;
  readonly wordCount: number;
}

function createWordSource(store: Store, list: WordList): WordSource {
  return { list, wordCount: wordsForMatch(store, list).length };
}

/**
 * Returns the last match's list if it still has words, and otherwise the list of all words. If that is empty too, it
 * returns `undefined`, which means that the players type the words.
 */
function findInitialSource(store: Store, lastMatch?: MatchGame): WordSource | undefined {
  const { language } = store.settings.get();
  const lists = [
    lastMatch?.setup.list && findList(store, lastMatch.setup.list.name, language),
    allWordsList(store, language),
  ];
  const list = lists.find((candidate) => candidate && visibleEntries(candidate).length > 0);
  return list && createWordSource(store, list);
}

/** Shows the match's options and their dialogs. The defaults are the previous match's options. */
function MatchOptionsScreen({ lastMatch }: { readonly lastMatch?: MatchGame }): ReactElement {
  const { store, t } = useServices();
  const { play } = useGameActions('replace');
  // The names of the teams in play, followed by unused names for any teams that are added.
  const [names, setNames] = useState(() => [...new Set([...(lastMatch?.setup.teams ?? []), ...defaultTeamNames(t)])]);
  const [teamCount, setTeamCount] = useState<number>(lastMatch?.setup.teams.length ?? TEAMS.min);
  const [source, setSource] = useState(() => findInitialSource(store, lastMatch));
  const [chosenWordCount, setChosenWordCount] = useState(lastMatch?.setup.words);
  const [showsClues, setShowsClues] = useState(lastMatch?.setup.showsClues ?? true);
  // The open dialog: the list picker, or the index of the team that is being renamed.
  const [dialog, setDialog] = useState<'list' | number>();
  const closeDialog = (): void => setDialog(undefined);

  const teams = names.slice(0, teamCount);
  const maxWordCount = Math.min(MAX_MATCH_WORDS, source?.wordCount ?? Infinity);
  const defaultWordCount = teamCount * Math.ceil(BASE_WORD_COUNT / teamCount);
  const words = Math.min(maxWordCount, chosenWordCount ?? defaultWordCount);
  const startMatch = (): void =>
    play(newMatch(store, { teams, words, list: source?.list, showsClues: showsClues || !source }));
  const cluesRow: OptionRow = {
    label: t('match-clues-label'),
    about: t('match-clues-about'),
    value: showsClues ? t('match-shown') : t('match-hidden'),
    onStep: () => setShowsClues(!showsClues),
  };
  const rows: OptionRow[] = [
    {
      label: t('match-start-label'),
      about: t('match-start-about'),
      enterBinding: bindKey('enter', t('match-begin'), startMatch),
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
      onStep: (offset) => setChosenWordCount(cycleValue(range(1, maxWordCount), words, offset)),
    },
    ...(source ? [cluesRow] : []),
    {
      label: t('match-teams-label'),
      about: t('match-teams-about'),
      value: t.number(teamCount),
      onStep: (offset) => setTeamCount(cycleValue(range(TEAMS.min, TEAMS.max), teamCount, offset)),
    },
    ...teams.map((name, index) => ({
      label: t('match-team', { number: index + 1 }),
      value: name,
      about: t('match-teamHelp'),
      enterBinding: bindKey('enter', t('frame-type'), () => setDialog(index)),
    })),
  ];
  const selection = useSelection(rows.length);

  if (dialog === 'list') {
    const handlePickList = (list?: WordList): void => {
      setSource(list && createWordSource(store, requireReadable(store, list)));
      closeDialog();
    };
    const allWords = allWordsList(store, store.settings.get().language);
    const extraChoices = [
      {
        label: t('match-typed-label'),
        detail: t('match-typed-detail'),
        about: t('match-typed-about'),
        onSelect: () => handlePickList(),
      },
      {
        label: listTitle(t, allWords),
        detail: t('classroom-words', { words: allWords.size() }),
        onSelect: () => handlePickList(allWords),
      },
    ];
    return <ListPicker extraChoices={extraChoices} onPick={handlePickList} onClose={closeDialog} />;
  }
  if (dialog !== undefined) {
    const teamIndex = dialog;
    const isTaken = (name: string): boolean =>
      teams.some((otherName, index) => index !== teamIndex && wordKey(otherName) === wordKey(name));
    const settings = store.settings.get();
    const languages = [source?.list.language ?? settings.language, resolveInterface(settings.interface)];
    const validate = (input: string): string | undefined => {
      const name = clean(input);
      if (isLongerThan(name, MAX_NAME_LENGTH)) return t('match-longName', { maxLength: MAX_NAME_LENGTH });
      for (const language of languages) requireSuitable(name, language);
      return isTaken(name) ? t('match-nameTaken') : undefined;
    };
    const handleRename = ([input = '']: readonly string[]): void => {
      const name = clean(input);
      if (name !== '') {
        const spareNames = [...names.slice(teamCount), ...defaultTeamNames(t)];
        setNames([...new Set([...teams.with(teamIndex, name), ...spareNames])]);
      }
      closeDialog();
    };
    const fields = [
      {
        label: t('match-team', { number: teamIndex + 1 }),
        about: t('match-nameHelp', { name: teams[teamIndex] ?? '' }),
        validate,
      },
    ];
    return (
      <FormScreen
        title={t('match-label')}
        fields={fields}
        onSubmit={handleRename}
        escape={bindKey('escape', t('frame-cancel'), closeDialog)}
      />
    );
  }
  return (
    <OptionsScreen title={t('match-label')} helpTopic={{ rules: t('match-rules') }} rows={rows} selection={selection} />
  );
}

/** Sets up a match. If the previous match is unfinished, it first offers to resume that. */
export function MatchSetupScreen(): ReactElement {
  const { store, t } = useServices();
  const { play } = useGameActions('replace');
  const [lastMatch] = useState(() => loadLastMatch(store));
  const [isOfferingResume, setIsOfferingResume] = useState(
    () => lastMatch !== undefined && nextStep(store, lastMatch).kind !== 'end',
  );
  if (!lastMatch || !isOfferingResume) return <MatchOptionsScreen lastMatch={lastMatch} />;
  const choices = [
    { label: t('match-resume'), onSelect: () => play(lastMatch) },
    { label: t('match-another'), onSelect: () => setIsOfferingResume(false) },
  ];
  return (
    <ChoiceScreen
      title={t('match-label')}
      text={[t('match-waitingQuestion', { teams: lastMatch.setup.teams })]}
      choices={choices}
    />
  );
}
