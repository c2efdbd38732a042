/** Errors and notices, in Italian. */
import type { Allowed, Cause, FileLabel, HomeworkFault, Problem } from '../../problems.ts';
import { type Worded, worded } from '../wording.ts';
import { capitalised, languageName, oneOf, quoted, words } from './grammar.ts';
import { FAULTS, rejected, sourceName } from './reader.ts';

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'manca il permesso',
  EPERM: 'manca il permesso',
  EROFS: 'il disco è di sola lettura',
  ENOSPC: 'il disco è pieno',
  EDQUOT: 'la quota del disco è esaurita',
  EFBIG: 'il file non può crescere oltre',
  ENOENT: 'non esiste',
  ENOTDIR: 'una parte del percorso non è una cartella',
  EEXIST: "al suo posto c'è già un file",
  EISDIR: 'è una cartella',
  ENAMETOOLONG: 'il nome è troppo lungo',
  EBUSY: 'è in uso in un altro programma',
  ELOOP: 'i suoi collegamenti girano in tondo',
};

function fileName(file: FileLabel): string {
  if (!('name' in file)) return file.kind === 'round' ? 'una partita in sospeso' : 'un gioco salvato';
  return file.kind === 'list' ? `la lista ${quoted(file.name)}` : `il file ${file.name}`;
}

/** Why something failed, as a clause. */
export const because: Worded<Cause> = worded<Cause>({
  system: ({ errno, message }) => SYSTEM_CAUSES[errno] ?? message,
  locked: "un'altra copia del gioco blocca l'accesso",
  notAFile: ({ name }) => `${name} non è un file normale`,
  newer: ({ file }) => `${fileName(file)} viene da una versione più recente del gioco`,
  damaged: ({ file }) => `${fileName(file)} contiene dati danneggiati`,
  unreadable: ({ file, cause }) => `${fileName(file)} non si può leggere: ${because(cause)}`,
});

/** The values that a setting may take. */
export function allowedValues({ names, range, maxLength }: Allowed): string {
  if (maxLength) return `un testo da 1 a ${maxLength} caratteri`;
  return oneOf(range ? [...names, `un numero intero da ${range[0]} a ${range[1]}`] : names);
}

/** Why a file of homework cannot be used, as what follows its name. */
export const homeworkFault = worded<HomeworkFault>({
  damaged: 'è danneggiato; chiedi di nuovo il file',
  newer: 'viene da una versione più recente del gioco; aggiorna il gioco per aprirlo',
  tooLarge: 'è troppo grande per essere un compito',
  tooManyMoves: 'ha più mosse, o tentativi più lunghi, di una partita vera',
  notHomework: 'non è un file di compiti',
  isAssignment: 'è un compito da fare, non il risultato di un alunno',
  isResult: 'è il risultato di un alunno, non un compito da fare',
  otherAssignment: 'è il risultato di un altro compito',
  unreadable: ({ cause }) => `non si può leggere perché ${because(cause)}`,
  duplicate: ({ pupil }) =>
    `è un doppione: ${pupil} ha consegnato due volte, e per ogni parola conta solo la prima prova`,
});

function unwritable(cause: Cause, path: string): string {
  return `perché ${because(cause)} (${path}); risolvi il problema, o imposta HANGMAN_HOME su un'altra cartella.`;
}

const REOPEN = 'quindi non è stato salvato nulla. Riapri la parola per modificarla.';
const SEE_LISTS = 'per vedere le liste scrivi «hangman words».';

/** A problem as a sentence. */
export const problem = worded<Problem>({
  nothingSaved: ({ cause, path }) => `Non è stato salvato nulla ${unwritable(cause, path)}`,
  notSaving: ({ cause, path }) => `Il gioco non sta salvando ${unwritable(cause, path)}`,
  notErased: ({ cause, path }) =>
    `Il giocatore è stato eliminato, ma una parte dei suoi dati non è ancora cancellata ${unwritable(cause, path)}`,
  syncCopy: ({ path }) => `${path} sembra una copia fatta da un programma di sincronizzazione, quindi resta com'è.`,
  changeNotSaved: ({ cause, path }) => `Una modifica non è stata salvata ${unwritable(cause, path)}`,
  unreadableFolder: ({ cause, path }) => `La cartella ${path} non si può leggere perché ${because(cause)}.`,
  unreadableHistory: ({ cause, path }) => `La cronologia non si può leggere perché ${because(cause)} (${path}).`,
  leftAlone: ({ cause, path }) => `${capitalised(because(cause))}, quindi resta com'è (${path}).`,
  notReplaced: ({ cause, path }) =>
    `${path} è rimasto com'era perché ${because(cause)}; togli --write per vederlo sullo schermo.`,
  notWritten: ({ cause, path }) =>
    `${path} non è stato scritto perché ${cause.code === 'system' && cause.errno === 'ENOENT' ? 'la sua cartella non esiste' : because(cause)}; scegli un altro posto.`,
  setAside: ({ file, path }) =>
    `${capitalised(fileName(file))} contiene dati danneggiati, quindi il gioco ne fa a meno. Il file è conservato come ${path}.`,
  damagedLine: ({ path }) => `Una riga danneggiata di ${path} è stata esclusa; le altre partite contano ancora.`,
  newerLine: ({ path }) =>
    `Una riga di ${path}, scritta da una versione più recente del gioco, è stata esclusa; le altre partite contano ancora.`,
  damagedOldList: ({ name, number, path }) =>
    `La lista ${name === undefined ? `numero ${number}` : quoted(name)} è danneggiata, quindi resta in ${path}.`,
  badStoredSetting: ({ key, allowed, fallback }) =>
    `L'impostazione salvata ${key} non è ${allowedValues(allowed)}, quindi si usa ${fallback}.`,

  unreadableSource: ({ source, cause }) => {
    const remedy =
      cause.code === 'system' && cause.errno === 'EISDIR' ? 'indica un file al suo interno' : 'controlla il percorso';
    return `${sourceName(source)} non si può leggere perché ${because(cause)}; ${remedy}.`;
  },
  rejectedSource: ({ source, rejection }) => `${sourceName(source)} ${rejected(rejection)}.`,
  noSuchExport: ({ ending }) =>
    `Una lista non si può salvare come .${ending}; usa un nome che finisca in .csv, per i fogli di calcolo, o in .txt.`,
  badPythonSetting: ({ key, text, allowed }) =>
    `${key} è ${quoted(text)} anziché ${allowedValues(allowed)}, quindi non si importa.`,
  noPythonSettings: ({ source }) =>
    `${sourceName(source)} non contiene difficulty, max_tries, username né wordlist; indica il settings.ini del gioco in Python.`,

  noSuchList: ({ name }) => `Non c'è nessuna lista di nome ${quoted(name)}; ${SEE_LISTS}`,
  noSuchOwnList: ({ name }) => `Non hai nessuna lista di nome ${quoted(name)}; ${SEE_LISTS}`,
  listGone: ({ name }) => `La lista ${quoted(name)} non c'è più, quindi si gioca con tutte le parole.`,
  emptyList: ({ name }) =>
    `La lista ${quoted(name)} non ha parole da giocare; aggiungine qualcuna o scegli un'altra lista.`,
  builtInName: ({ name }) =>
    `${quoted(name)} è una lista del gioco; scegli un altro nome, come ${quoted(`${name} 2`)}.`,
  listNameTaken: ({ name }) => `C'è già una lista di nome ${quoted(name)}; scegli un altro nome.`,
  listStays: ({ name }) =>
    `La lista ${quoted(name)} resta sempre; puoi rinominare o eliminare solo quelle create da te.`,
  listSettingNotSaved: ({ name }) => `L'impostazione della lista non è stata salvata e indica ancora ${quoted(name)}.`,
  badListName: ({ maxLength }) => `A una lista serve un nome da 1 a ${maxLength} caratteri.`,
  unplayableList: ({ cause }) => `${capitalised(because(cause))}; risolvi il problema o scegli un'altra lista.`,
  unchangeableList: ({ cause }) => `${capitalised(because(cause))}, quindi non è cambiato nulla.`,
  listDeleted: "Questa lista è stata eliminata in un'altra finestra, quindi non è cambiato nulla.",
  nothingToUndo: "Non c'è niente da annullare: nessuna lista è stata sostituita o eliminata.",
  emptyWord: 'Manca la parola; scrivi almeno una lettera.',
  badEntry: ({ word, fault }) => `${quoted(word)} ${FAULTS[fault]}; correggi e riprova.`,
  wordTaken: ({ word }) => `${quoted(word)} è già in questa lista.`,
  entryGone: ({ word }) => `Un'altra finestra ha cambiato o tolto ${quoted(word)}, quindi non è stato salvato nulla.`,
  wordChangedElsewhere: ({ word }) => `Un'altra finestra ha cambiato la parola in ${quoted(word)}, ${REOPEN}`,
  clueChangedElsewhere: ({ clue }) => `Un'altra finestra ha cambiato l'indizio in ${quoted(clue)}, ${REOPEN}`,
  clueRemovedElsewhere: `Un'altra finestra ha tolto l'indizio, ${REOPEN}`,
  ownLanguage: ({ name, language }) => `La lista ${quoted(name)} si gioca in ${languageName(language)}, la sua lingua.`,
  notALanguage: ({ text }) => `${quoted(text)} non è una lingua; scrivi un nome, come francese, o una sigla, come fr.`,
  noBuiltInWords: ({ language, others }) =>
    `Il gioco non ha parole in ${languageName(language)}; scegli ${oneOf(others)}, oppure usa una lista tua.`,
  needsBuiltInWords: ({ language, others }) =>
    `Qui servono le parole del gioco, e in ${languageName(language)} non ce ne sono; scegli ${oneOf(others)}.`,
  tooManyHidden: 'Ci sono troppe parole nascoste per questo gioco; vai a Parole e rimettine qualcuna.',
  noDailyWord: ({ language, others }) =>
    `Non c'è una parola del giorno in ${languageName(language)}; scegli ${oneOf(others)}.`,

  noSuchPlayer: ({ name }) => `Nessun giocatore si chiama ${quoted(name)}; per vedere i nomi scrivi «hangman players».`,
  playerNameTaken: ({ name }) => `C'è già qualcuno che si chiama ${quoted(name)}; scegli un altro nome.`,
  ambiguousPlayer: ({ name, names }) => `${quoted(name)} può essere ${oneOf(names)}; scrivi il nome esatto.`,
  badSecret: ({ fault }) => `La parola segreta ${FAULTS[fault]}. Cambiala e riprova.`,
  cannotDodge: 'Con --word il mago non può cambiare parola, quindi valgono le regole classiche.',
  clueShowsSecret: "L'indizio svela il segreto. Cambialo.",
  blockedSecret: "Questa parola non è adatta al gioco. Scrivine un'altra.",
  blockedClue: "Nell'indizio c'è una parola non adatta al gioco. Cambialo.",
  gameMovedOn: 'Non salvato: il gioco è andato avanti in un’altra finestra. Riaprilo.',
  playerDeleted: "Questo giocatore è stato eliminato in un'altra finestra, quindi il gioco non può continuare.",

  badHomework: ({ path, fault }) => `${path} ${homeworkFault(fault)}.`,
  badTitle: ({ maxLength }) => `Al compito serve un titolo da 1 a ${maxLength} caratteri.`,
  tooLongForHomework: (list) =>
    `La lista ${quoted(list.name)} ha ${words(list.words)}, ma un compito può averne al massimo ${list.limit}; scegli una lista più corta.`,
  noFolder: ({ path }) => `La cartella ${path} non esiste; controlla il percorso.`,
  noResults: ({ path }) => `Non ci sono risultati in ${path}; prima salva lì i file degli alunni.`,
});
