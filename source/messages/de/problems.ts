/** Errors and notices, in German. A cause is a main clause, so that it keeps its word order wherever it stands. */
import type { Allowed, Cause, FileLabel, HomeworkFault, Problem } from '../../problems.ts';
import { type Worded, worded } from '../wording.ts';
import { capitalised, languageName, oneOf, quoted, words } from './grammar.ts';
import { FAULTS, rejected, sourceName } from './reader.ts';

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'der Zugriff ist nicht erlaubt',
  EPERM: 'der Zugriff ist nicht erlaubt',
  EROFS: 'das Laufwerk ist schreibgeschützt',
  ENOSPC: 'das Laufwerk ist voll',
  EDQUOT: 'dein Speicherplatz ist aufgebraucht',
  EFBIG: 'die Datei darf nicht größer werden',
  ENOENT: 'diesen Pfad gibt es nicht',
  ENOTDIR: 'ein Teil des Pfads ist kein Ordner',
  EEXIST: 'eine Datei ist im Weg',
  EISDIR: 'das ist ein Ordner',
  ENAMETOOLONG: 'der Name ist zu lang',
  EBUSY: 'ein anderes Programm greift darauf zu',
  ELOOP: 'die Verknüpfungen führen im Kreis',
};

function fileName(file: FileLabel): string {
  if (!('name' in file)) return file.kind === 'round' ? 'eine wartende Runde' : 'ein Spielstand';
  return file.kind === 'list' ? `die Liste ${quoted(file.name)}` : `die Datei ${file.name}`;
}

/** Why something failed, as a main clause. */
export const because: Worded<Cause> = worded<Cause>({
  system: ({ errno, message }) => SYSTEM_CAUSES[errno] ?? message,
  locked: 'ein anderes Spielfenster sperrt den Zugriff',
  notAFile: ({ name }) => `der Pfad ${name} ist keine normale Datei`,
  newer: ({ file }) => `${fileName(file)} stammt aus einer neueren Spielversion`,
  damaged: ({ file }) => `${fileName(file)} ist beschädigt`,
  unreadable: ({ file, cause }) => `${fileName(file)} ist nicht lesbar, denn ${because(cause)}`,
});

function why(cause: Cause): string {
  return capitalised(because(cause));
}

/** The values that a setting may take, in the nominative. */
export function allowedValues({ names, range, maxLength }: Allowed): string {
  if (maxLength) return `ein Text mit 1 bis ${maxLength} Zeichen`;
  return oneOf(range ? [...names, `eine ganze Zahl von ${range[0]} bis ${range[1]}`] : names);
}

/** Why a file of homework cannot be used, as what follows its name. */
export const homeworkFault = worded<HomeworkFault>({
  damaged: 'ist beschädigt. Lass dir die Datei noch mal geben',
  newer: 'stammt aus einer neueren Spielversion. Aktualisiere das Spiel',
  tooLarge: 'ist zu groß für eine Hausaufgabe',
  tooManyMoves: 'hat mehr Züge oder längere Versuche, als ein echtes Spiel ergibt',
  notHomework: 'ist keine Hausaufgabe',
  isAssignment: 'ist eine Aufgabe, keine Abgabe',
  isResult: 'ist eine Abgabe, keine Aufgabe',
  otherAssignment: 'gehört zu einer anderen Aufgabe',
  unreadable: ({ cause }) => `ist nicht lesbar: ${why(cause)}`,
  duplicate: ({ pupil }) =>
    `ist doppelt: ${pupil} hat zweimal abgegeben, und bei jedem Wort zählt nur der erste Versuch`,
});

function unwritable(cause: Cause, path: string): string {
  return `${why(cause)} (${path}). Behebe das oder setze HANGMAN_HOME auf einen anderen Ordner.`;
}

const REOPEN = 'Nichts wurde gespeichert. Öffne das Wort noch mal.';
const SEE_LISTS = '„hangman words“ zeigt alle Listen.';

/** A problem as a sentence. */
export const problem = worded<Problem>({
  nothingSaved: ({ cause, path }) => `Nichts wurde gespeichert: ${unwritable(cause, path)}`,
  notSaving: ({ cause, path }) => `Das Spiel speichert nicht: ${unwritable(cause, path)}`,
  notErased: ({ cause, path }) =>
    `Der Spieler ist gelöscht, aber ein Teil der Daten noch nicht: ${unwritable(cause, path)}`,
  syncCopy: ({ path }) => `${path} sieht aus wie die Kopie eines Sync-Programms und bleibt unberührt.`,
  changeNotSaved: ({ cause, path }) => `Eine Änderung wurde nicht gespeichert: ${unwritable(cause, path)}`,
  unreadableFolder: ({ cause, path }) => `Der Ordner ${path} ist nicht lesbar: ${why(cause)}.`,
  unreadableHistory: ({ cause, path }) => `Der Verlauf ist nicht lesbar: ${why(cause)} (${path}).`,
  leftAlone: ({ cause, path }) => `${why(cause)}. Die Datei bleibt unverändert (${path}).`,
  notReplaced: ({ cause, path }) =>
    `${path} bleibt unverändert: ${why(cause)}. Ohne --write wird der Inhalt angezeigt.`,
  notWritten: ({ cause, path }) =>
    `${path} wurde nicht gespeichert: ${cause.code === 'system' && cause.errno === 'ENOENT' ? 'Den Ordner gibt es nicht' : why(cause)}. Wähle einen anderen Ort.`,
  setAside: ({ file, path }) =>
    `${capitalised(fileName(file))} ist beschädigt und wird nicht benutzt. Aufbewahrt als ${path}.`,
  damagedLine: ({ path }) => `Eine beschädigte Zeile in ${path} wurde ausgelassen. Die anderen Runden zählen weiter.`,
  newerLine: ({ path }) =>
    `Eine Zeile in ${path} stammt aus einer neueren Spielversion und wurde ausgelassen. Die anderen Runden zählen weiter.`,
  damagedOldList: ({ name, number, path }) =>
    `${name === undefined ? `Liste Nummer ${number}` : `Die Liste ${quoted(name)}`} ist beschädigt und bleibt in ${path} zurück.`,
  badStoredSetting: ({ key, allowed, fallback }) =>
    `Die gespeicherte Einstellung ${key} ist ungültig, darum gilt ${fallback}. Erlaubt ist ${allowedValues(allowed)}.`,

  unreadableSource: ({ source, cause }) => {
    const remedy = cause.code === 'system' && cause.errno === 'EISDIR' ? 'Nenne eine Datei darin' : 'Prüf den Pfad';
    return `${sourceName(source)} ist nicht lesbar: ${why(cause)}. ${remedy}.`;
  },
  rejectedSource: ({ source, rejection }) => `${sourceName(source)} ${rejected(rejection)}.`,
  noSuchExport: ({ ending }) =>
    `Eine Liste lässt sich nicht als .${ending} speichern. Nimm .csv für eine Tabelle oder .txt.`,
  badPythonSetting: ({ key, text, allowed }) =>
    `${key} ist ${quoted(text)} und wurde ausgelassen. Erlaubt ist ${allowedValues(allowed)}.`,
  noPythonSettings: ({ source }) =>
    `${sourceName(source)} enthält weder difficulty, max_tries, username noch wordlist. Nenne die settings.ini des Python-Spiels.`,

  noSuchList: ({ name }) => `Es gibt keine Liste ${quoted(name)}. ${SEE_LISTS}`,
  noSuchOwnList: ({ name }) => `Du hast keine Liste ${quoted(name)}. ${SEE_LISTS}`,
  listGone: ({ name }) => `Die Liste ${quoted(name)} ist weg, darum spielst du mit allen Wörtern.`,
  emptyList: ({ name }) =>
    `Die Liste ${quoted(name)} hat keine spielbaren Wörter. Füg welche hinzu oder wähle eine andere.`,
  builtInName: ({ name }) =>
    `${quoted(name)} ist eine Liste des Spiels. Wähle einen anderen Namen, etwa ${quoted(`${name} 2`)}.`,
  listNameTaken: ({ name }) => `Es gibt schon eine Liste ${quoted(name)}. Wähle einen anderen Namen.`,
  listStays: ({ name }) =>
    `${quoted(name)} bleibt immer. Umbenennen und löschen kannst du nur selbst angelegte Listen.`,
  listSettingNotSaved: ({ name }) =>
    `Die Einstellung „Liste“ wurde nicht gespeichert und steht noch auf ${quoted(name)}.`,
  badListName: ({ maxLength }) => `Eine Liste braucht einen Namen mit 1 bis ${maxLength} Zeichen.`,
  unplayableList: ({ cause }) => `${why(cause)}. Behebe das oder wähle eine andere Liste.`,
  unchangeableList: ({ cause }) => `${why(cause)}. Darum wurde nichts geändert.`,
  listDeleted: 'Diese Liste wurde in einem anderen Fenster gelöscht. Nichts wurde geändert.',
  nothingToUndo: 'Es gibt nichts rückgängig zu machen: Keine Liste wurde ersetzt oder gelöscht.',
  emptyWord: 'Das Wort ist leer. Gib mindestens einen Buchstaben ein.',
  badEntry: ({ word, fault }) => `${quoted(word)} ${FAULTS[fault]}. Ändere das bitte.`,
  wordTaken: ({ word }) => `${quoted(word)} steht schon in dieser Liste.`,
  entryGone: ({ word }) =>
    `${quoted(word)} wurde in einem anderen Fenster geändert oder entfernt. Nichts wurde gespeichert.`,
  wordChangedElsewhere: ({ word }) => `Ein anderes Fenster hat das Wort in ${quoted(word)} geändert. ${REOPEN}`,
  clueChangedElsewhere: ({ clue }) => `Ein anderes Fenster hat den Hinweis in ${quoted(clue)} geändert. ${REOPEN}`,
  clueRemovedElsewhere: `Ein anderes Fenster hat den Hinweis entfernt. ${REOPEN}`,
  ownLanguage: ({ name, language }) =>
    `Die Liste ${quoted(name)} wird in ihrer eigenen Sprache gespielt: ${languageName(language)}.`,
  notALanguage: ({ text }) =>
    `${quoted(text)} ist keine Sprache. Gib einen Namen wie Französisch oder ein Kürzel wie fr ein.`,
  noBuiltInWords: ({ language, others }) =>
    `Das Spiel hat keine Wörter auf ${languageName(language)}. Wähle ${oneOf(others)}, oder spiel eine eigene Liste.`,
  needsBuiltInWords: ({ language, others }) =>
    `Dieses Spiel braucht eingebaute Wörter, und auf ${languageName(language)} gibt es keine. Wähle ${oneOf(others)}.`,
  tooManyHidden: 'Für dieses Spiel sind zu viele eingebaute Wörter versteckt. Hol unter „Wörter“ einige zurück.',
  noDailyWord: ({ language, others }) =>
    `Auf ${languageName(language)} gibt es kein Tageswort. Wähle ${oneOf(others)}.`,

  noSuchPlayer: ({ name }) => `Hier heißt niemand ${quoted(name)}. „hangman players“ zeigt alle Namen.`,
  playerNameTaken: ({ name }) => `Hier heißt schon jemand ${quoted(name)}. Wähle einen anderen Namen.`,
  ambiguousPlayer: ({ name, names }) => `${quoted(name)} kann ${oneOf(names)} sein. Gib den Namen genau ein.`,
  badSecret: ({ fault }) => `Das Geheimwort ${FAULTS[fault]}. Ändere das bitte.`,
  cannotDodge: 'Mit --word kann der Gegner nicht ausweichen, darum gelten die klassischen Regeln.',
  clueShowsSecret: 'Der Hinweis verrät das Geheimwort. Ändere ihn.',
  blockedSecret: 'Dieses Wort gehört nicht ins Spiel. Nimm ein anderes.',
  blockedClue: 'Ein Wort im Hinweis gehört nicht ins Spiel. Ändere ihn.',
  gameMovedOn: 'Nicht gespeichert: Das Spiel ging in einem anderen Fenster weiter. Öffne es neu.',
  playerDeleted: 'Dieser Spieler wurde in einem anderen Fenster gelöscht. Das Spiel kann nicht weitergehen.',

  badHomework: ({ path, fault }) => `${path} ${homeworkFault(fault)}.`,
  badTitle: ({ maxLength }) => `Eine Hausaufgabe braucht einen Titel mit 1 bis ${maxLength} Zeichen.`,
  tooLongForHomework: ({ name, words: total, limit }) =>
    `Die Liste ${quoted(name)} hat ${words(total)}, eine Hausaufgabe darf nur ${limit} haben. Wähle eine kürzere Liste.`,
  noFolder: ({ path }) => `Den Ordner ${path} gibt es nicht. Prüf den Pfad.`,
  noResults: ({ path }) => `In ${path} liegen keine Abgaben. Speichere dort zuerst die Dateien der Kinder.`,
});
