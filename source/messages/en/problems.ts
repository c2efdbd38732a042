/** Errors and notices: each is one sentence with the cause and the remedy. */
import type { Allowed, Cause, FileLabel, HomeworkFault, Problem } from '../../problems.ts';
import { type Worded, worded } from '../wording.ts';
import { capitalised, count, languageName, oneOf, quoted } from './grammar.ts';
import { FAULTS, rejected, sourceName } from './reader.ts';

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file may not grow any larger',
  ENOENT: 'it does not exist',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'a file is in the way',
  EISDIR: 'it is a folder',
  ENAMETOOLONG: 'the name is too long',
  EBUSY: 'another program is using it',
  ELOOP: 'its links go round in a circle',
};

function fileName(file: FileLabel): string {
  if (!('name' in file)) return file.kind === 'round' ? 'a waiting round' : 'a saved game';
  return file.kind === 'list' ? `the list ${quoted(file.name)}` : `the file ${file.name}`;
}

/** Why something failed, as a clause. */
export const because: Worded<Cause> = worded<Cause>({
  system: ({ errno, message }) => SYSTEM_CAUSES[errno] ?? message,
  locked: 'another copy of the game keeps it locked',
  notAFile: ({ name }) => `${name} is not an ordinary file`,
  newer: ({ file }) => `a newer release of the game wrote ${fileName(file)}`,
  damaged: ({ file }) => `there is damage in ${fileName(file)}`,
  unreadable: ({ file, cause }) => `${fileName(file)} cannot be read: ${because(cause)}`,
});

/** The values that a setting may take. */
export function allowedValues({ names, range, maxLength }: Allowed): string {
  if (maxLength) return `text of 1 to ${maxLength} characters`;
  return oneOf(range ? [...names, `a whole number from ${range[0]} to ${range[1]}`] : names);
}

/** Why a file of homework cannot be used, as what follows its name. */
export const homeworkFault = worded<HomeworkFault>({
  damaged: 'is damaged; ask for the file again',
  newer: 'is from a newer release of the game; update the game to open it',
  tooLarge: 'is too large to be homework',
  tooManyMoves: 'has more moves, or longer guesses, than real play gives',
  notHomework: 'is not a homework file',
  isAssignment: "is an assignment, not a pupil's result",
  isResult: "is a pupil's result, not an assignment",
  otherAssignment: 'is the result of another assignment',
  unreadable: ({ cause }) => `cannot be read, because ${because(cause)}`,
  duplicate: ({ pupil }) => `is a duplicate: ${pupil} handed in twice, and only the first go at each word counts`,
});

function unwritable(cause: Cause, path: string): string {
  return `because ${because(cause)} (${path}); fix that, or set HANGMAN_HOME to another folder.`;
}

const REOPEN = 'so nothing was saved. Open the word again to edit it.';
const SEE_LISTS = 'run "hangman words" to see the lists.';

/** A problem as a sentence. */
export const problem = worded<Problem>({
  nothingSaved: ({ cause, path }) => `Nothing was saved, ${unwritable(cause, path)}`,
  notSaving: ({ cause, path }) => `The game is not saving, ${unwritable(cause, path)}`,
  notErased: ({ cause, path }) =>
    `The player is deleted, but some of their data is not erased yet, ${unwritable(cause, path)}`,
  syncCopy: ({ path }) => `${path} looks like a copy that a sync program made, so it is left alone.`,
  changeNotSaved: ({ cause, path }) => `A change was not saved, ${unwritable(cause, path)}`,
  unreadableFolder: ({ cause, path }) => `The folder ${path} cannot be read, because ${because(cause)}.`,
  unreadableHistory: ({ cause, path }) => `The history cannot be read, because ${because(cause)} (${path}).`,
  leftAlone: ({ cause, path }) => `${capitalised(because(cause))}, so it is left alone (${path}).`,
  notReplaced: ({ cause, path }) =>
    `${path} was left as it is, because ${because(cause)}; leave out --write to print it.`,
  notWritten: ({ cause, path }) =>
    `${path} was not written, because ${cause.code === 'system' && cause.errno === 'ENOENT' ? 'its folder does not exist' : because(cause)}; choose another place.`,
  setAside: ({ file, path }) =>
    `There is damage in ${fileName(file)}, so the game goes on without it. It is kept as ${path}.`,
  damagedLine: ({ path }) => `A damaged line of ${path} was left out; the other rounds still count.`,
  newerLine: ({ path }) =>
    `A line that a newer release of the game wrote in ${path} was left out; the other rounds still count.`,
  damagedOldList: ({ name, number, path }) =>
    `${name === undefined ? `List number ${number}` : `The list ${quoted(name)}`} is damaged, so it stays behind in ${path}.`,
  badStoredSetting: ({ key, allowed, fallback }) =>
    `The stored ${key} setting is not ${allowedValues(allowed)}, so ${fallback} is used.`,

  unreadableSource: ({ source, cause }) => {
    const remedy = cause.code === 'system' && cause.errno === 'EISDIR' ? 'name a file inside it' : 'check the path';
    return `${sourceName(source)} cannot be read, because ${because(cause)}; ${remedy}.`;
  },
  rejectedSource: ({ source, rejection }) => `${sourceName(source)} ${rejected(rejection)}.`,
  noSuchExport: ({ ending }) =>
    `A list cannot be written as .${ending}; end the name in .csv, which spreadsheets open, or in .txt.`,
  badPythonSetting: ({ key, text, allowed }) =>
    `${key} is ${quoted(text)} instead of ${allowedValues(allowed)}, so it was left out.`,
  noPythonSettings: ({ source }) =>
    `${sourceName(source)} has no difficulty, max_tries, username or wordlist; name the Python game's settings.ini.`,

  noSuchList: ({ name }) => `There is no list called ${quoted(name)}; ${SEE_LISTS}`,
  noSuchOwnList: ({ name }) => `You have no list called ${quoted(name)}; ${SEE_LISTS}`,
  listGone: ({ name }) => `The list ${quoted(name)} is gone, so all words are played.`,
  emptyList: ({ name }) => `The list ${quoted(name)} has no words to play; add some, or choose another list.`,
  builtInName: ({ name }) =>
    `${quoted(name)} is a built-in list; choose another name, such as ${quoted(`my ${name}`)}.`,
  listNameTaken: ({ name }) => `There is already a list called ${quoted(name)}; choose another name.`,
  listStays: ({ name }) => `${quoted(name)} always stays; only lists that you have made can be renamed or deleted.`,
  listSettingNotSaved: ({ name }) => `The list setting could not be saved, and still names ${quoted(name)}.`,
  badListName: ({ maxLength }) => `A list needs a name of 1 to ${maxLength} characters.`,
  unplayableList: ({ cause }) => `${capitalised(because(cause))}; fix that, or choose another list.`,
  unchangeableList: ({ cause }) => `${capitalised(because(cause))}, so nothing was changed.`,
  listDeleted: 'This list was deleted in another window, so nothing was changed.',
  nothingToUndo: 'There is nothing to undo: no list was replaced or deleted.',
  emptyWord: 'The word is empty; type at least one letter.',
  badEntry: ({ word, fault }) => `${quoted(word)} ${FAULTS[fault]}; change it and try again.`,
  wordTaken: ({ word }) => `${quoted(word)} is already in this list.`,
  entryGone: ({ word }) => `${quoted(word)} was changed or removed in another window, so nothing was saved.`,
  wordChangedElsewhere: ({ word }) => `Another window changed the word to ${quoted(word)}, ${REOPEN}`,
  clueChangedElsewhere: ({ clue }) => `Another window changed the clue to ${quoted(clue)}, ${REOPEN}`,
  clueRemovedElsewhere: `Another window removed the clue, ${REOPEN}`,
  ownLanguage: ({ name, language }) =>
    `The list ${quoted(name)} is played in ${languageName(language)}, its own language.`,
  notALanguage: ({ text }) => `${quoted(text)} is not a language; give a name such as French, or a tag such as fr.`,
  noBuiltInWords: ({ language, others }) =>
    `There are no built-in words in ${languageName(language)}; choose ${oneOf(others)}, or play a list of your own.`,
  needsBuiltInWords: ({ language, others }) =>
    `This game needs built-in words, and ${languageName(language)} has none; choose ${oneOf(others)}.`,
  tooManyHidden: 'Too many built-in words are hidden for this game; bring some back in Words.',
  noDailyWord: ({ language, others }) =>
    `There is no daily word in ${languageName(language)}; choose ${oneOf(others)}.`,

  noSuchPlayer: ({ name }) => `There is no player called ${quoted(name)}; run "hangman players" to see them.`,
  playerNameTaken: ({ name }) => `There is already a player called ${quoted(name)}; choose another name.`,
  ambiguousPlayer: ({ name, names }) => `${quoted(name)} could be ${oneOf(names)}; type the name exactly.`,
  badSecret: ({ fault }) => `The secret ${FAULTS[fault]}. Change it and try again.`,
  cannotDodge: 'With --word the host cannot dodge, so the rules are classic.',
  clueShowsSecret: 'The clue gives the secret away. Change it.',
  blockedSecret: 'That word is not for this game. Type another.',
  blockedClue: 'The clue has a word that is not for this game. Change it.',
  gameMovedOn: 'Not saved: this game has gone on in another window. Open it again.',
  playerDeleted: 'This player was deleted in another window, so the game cannot go on.',

  badHomework: ({ path, fault }) => `${path} ${homeworkFault(fault)}.`,
  badTitle: ({ maxLength }) => `Homework needs a title of 1 to ${maxLength} characters.`,
  tooLongForHomework: ({ name, words, limit }) =>
    `The list ${quoted(name)} has ${count(words, 'word')}, and homework may have ${limit}; choose a shorter list.`,
  noFolder: ({ path }) => `There is no folder ${path}; check the path.`,
  noResults: ({ path }) => `There are no results in ${path}; save the pupils' files there first.`,
});
