/** Errors and notices, in French. A cause follows `car`, which never elides as `parce que` does. */
import type { Allowed, Cause, FileLabel, HomeworkFault, Problem } from '../../problems.ts';
import { type Worded, worded } from '../wording.ts';
import { capitalised, characters, languageName, oneOf, quoted, words } from './grammar.ts';
import { FAULTS, rejected, sourceName } from './reader.ts';

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'l’accès est refusé',
  EPERM: 'l’accès est refusé',
  EROFS: 'le disque est en lecture seule',
  ENOSPC: 'le disque est plein',
  EDQUOT: 'ton espace disque est épuisé',
  EFBIG: 'le fichier a atteint sa taille maximale',
  ENOENT: 'ce chemin n’existe pas',
  ENOTDIR: 'une partie du chemin n’est pas un dossier',
  EEXIST: 'un fichier occupe déjà la place',
  EISDIR: 'c’est un dossier',
  ENAMETOOLONG: 'le nom est trop long',
  EBUSY: 'un autre programme s’en sert',
  ELOOP: 'ses liens tournent en rond',
};

/** The genders of these differ, so no adjective or participle may agree with one. */
function fileName(file: FileLabel): string {
  if (!('name' in file)) return file.kind === 'round' ? 'une partie en attente' : 'un jeu enregistré';
  return file.kind === 'list' ? `la liste ${quoted(file.name)}` : `le fichier ${file.name}`;
}

/** Why something failed, as a clause. */
export const because: Worded<Cause> = worded<Cause>({
  system: ({ errno, message }) => SYSTEM_CAUSES[errno] ?? message,
  locked: 'une autre fenêtre du jeu bloque l’accès',
  notAFile: ({ name }) => `${name} n’est pas un fichier ordinaire`,
  newer: ({ file }) => `${fileName(file)} vient d’une version plus récente du jeu`,
  damaged: ({ file }) => `${fileName(file)} contient des données abîmées`,
  unreadable: ({ file, cause }) => `${fileName(file)} est illisible : ${because(cause)}`,
});

/** The values that a setting may take. */
export function allowedValues({ names, range, maxLength }: Allowed): string {
  if (maxLength) return `un texte de 1 à ${characters(maxLength)}`;
  return oneOf(range ? [...names, `un nombre entier de ${range[0]} à ${range[1]}`] : names);
}

/** Why a file of homework cannot be used, as what follows its name. */
export const homeworkFault = worded<HomeworkFault>({
  damaged: 'est abîmé ; redemande le fichier',
  newer: 'vient d’une version plus récente du jeu ; mets le jeu à jour pour l’ouvrir',
  tooLarge: 'est trop gros pour être un devoir',
  tooManyMoves: 'a plus de coups, ou des essais plus longs, qu’une vraie partie',
  notHomework: 'n’est ni un devoir ni une copie',
  isAssignment: 'est un devoir à faire, pas une copie d’élève',
  isResult: 'est une copie d’élève, pas un devoir à faire',
  otherAssignment: 'est une copie rendue pour un autre devoir',
  unreadable: ({ cause }) => `est illisible, car ${because(cause)}`,
  duplicate: ({ pupil }) =>
    `est un doublon : ${pupil} a rendu deux copies, et seule la première tentative compte pour chaque mot`,
});

function unwritable(cause: Cause, path: string): string {
  return `car ${because(cause)} (${path}) ; corrige cela, ou indique un autre dossier dans HANGMAN_HOME.`;
}

const REOPEN = 'Rien n’a été enregistré ; rouvre le mot pour le modifier.';
const SEE_LISTS = 'lance « hangman words » pour voir les listes.';

/** A problem as a sentence. */
export const problem = worded<Problem>({
  nothingSaved: ({ cause, path }) => `Rien n’a été enregistré, ${unwritable(cause, path)}`,
  notSaving: ({ cause, path }) => `Le jeu n’enregistre rien, ${unwritable(cause, path)}`,
  notErased: ({ cause, path }) =>
    `Le joueur est supprimé, mais une partie de ses données n’est pas encore effacée, ${unwritable(cause, path)}`,
  syncCopy: ({ path }) =>
    `${path} ressemble à une copie faite par un logiciel de synchronisation, donc le jeu n’y touche pas.`,
  changeNotSaved: ({ cause, path }) => `Un changement n’a pas été enregistré, ${unwritable(cause, path)}`,
  unreadableFolder: ({ cause, path }) => `Le dossier ${path} est illisible, car ${because(cause)}.`,
  unreadableHistory: ({ cause, path }) => `L’historique est illisible, car ${because(cause)} (${path}).`,
  leftAlone: ({ cause, path }) => `${capitalised(because(cause))}, alors le jeu n’y touche pas (${path}).`,
  notReplaced: ({ cause, path }) =>
    `${path} est resté tel quel, car ${because(cause)} ; enlève --write pour l’afficher.`,
  notWritten: ({ cause, path }) =>
    `${path} n’a pas été enregistré, car ${cause.code === 'system' && cause.errno === 'ENOENT' ? 'son dossier n’existe pas' : because(cause)} ; choisis un autre endroit.`,
  setAside: ({ file, path }) =>
    `${capitalised(fileName(file))} contient des données abîmées, alors le jeu s’en passe. Le fichier est gardé sous ${path}.`,
  damagedLine: ({ path }) =>
    `Une ligne abîmée du fichier ${path} a été ignorée ; les autres parties comptent toujours.`,
  newerLine: ({ path }) =>
    `Une ligne du fichier ${path} vient d’une version plus récente du jeu et a été ignorée ; les autres parties comptent toujours.`,
  damagedOldList: ({ name, number, path }) =>
    `La liste ${name === undefined ? `numéro ${number}` : quoted(name)} est abîmée, alors elle reste dans ${path}.`,
  badStoredSetting: ({ key, allowed, fallback }) =>
    `Le réglage enregistré ${key} devrait être ${allowedValues(allowed)} ; le jeu utilise donc ${fallback}.`,

  unreadableSource: ({ source, cause }) => {
    const remedy =
      cause.code === 'system' && cause.errno === 'EISDIR' ? 'indique un de ses fichiers' : 'vérifie le chemin';
    return `${sourceName(source)} est illisible, car ${because(cause)} ; ${remedy}.`;
  },
  rejectedSource: ({ source, rejection }) => `${sourceName(source)} ${rejected(rejection)}.`,
  noSuchExport: ({ ending }) =>
    `Une liste ne peut pas être enregistrée en .${ending} ; termine le nom par .csv, pour un tableur, ou par .txt.`,
  badPythonSetting: ({ key, text, allowed }) =>
    `Le réglage ${key} a été ignoré : il vaut ${quoted(text)} et devrait être ${allowedValues(allowed)}.`,
  noPythonSettings: ({ source }) =>
    `${sourceName(source)} ne contient ni difficulty, ni max_tries, ni username, ni wordlist ; indique le fichier settings.ini du jeu en Python.`,

  noSuchList: ({ name }) => `Aucune liste ne s’appelle ${quoted(name)} ; ${SEE_LISTS}`,
  noSuchOwnList: ({ name }) => `Aucune de tes listes ne s’appelle ${quoted(name)} ; ${SEE_LISTS}`,
  listGone: ({ name }) => `La liste ${quoted(name)} a disparu, alors tu joues avec tous les mots.`,
  emptyList: ({ name }) => `La liste ${quoted(name)} n’a aucun mot à jouer ; ajoutes-en, ou choisis une autre liste.`,
  builtInName: ({ name }) =>
    `${quoted(name)} est une liste du jeu ; choisis un autre nom, par exemple ${quoted(`${name} 2`)}.`,
  listNameTaken: ({ name }) => `Une liste s’appelle déjà ${quoted(name)} ; choisis un autre nom.`,
  listStays: ({ name }) =>
    `La liste ${quoted(name)} doit rester ; tu ne peux renommer ou supprimer que celles que tu as créées.`,
  listSettingNotSaved: ({ name }) =>
    `Le réglage « Liste » n’a pas pu être enregistré et indique toujours ${quoted(name)}.`,
  badListName: ({ maxLength }) => `Une liste doit avoir un nom de 1 à ${characters(maxLength)}.`,
  unplayableList: ({ cause }) => `${capitalised(because(cause))} ; corrige cela, ou choisis une autre liste.`,
  unchangeableList: ({ cause }) => `${capitalised(because(cause))}, alors rien n’a été modifié.`,
  listDeleted: 'Cette liste a été supprimée dans une autre fenêtre, alors rien n’a été modifié.',
  nothingToUndo: 'Il n’y a rien à annuler : aucune liste n’a été remplacée ou supprimée.',
  emptyWord: 'Le mot est vide ; tape au moins une lettre.',
  badEntry: ({ word, fault }) => `${quoted(word)} ${FAULTS[fault]} ; corrige et réessaie.`,
  wordTaken: ({ word }) => `${quoted(word)} est déjà dans cette liste.`,
  entryGone: ({ word }) =>
    `Le mot ${quoted(word)} a été modifié ou retiré dans une autre fenêtre, alors rien n’a été enregistré.`,
  wordChangedElsewhere: ({ word }) => `Une autre fenêtre a remplacé le mot par ${quoted(word)}. ${REOPEN}`,
  clueChangedElsewhere: ({ clue }) => `Une autre fenêtre a remplacé l’indice par ${quoted(clue)}. ${REOPEN}`,
  clueRemovedElsewhere: `Une autre fenêtre a retiré l’indice. ${REOPEN}`,
  ownLanguage: ({ name, language }) =>
    `La liste ${quoted(name)} se joue en ${languageName(language)}, sa propre langue.`,
  notALanguage: ({ text }) =>
    `${quoted(text)} n’est pas une langue ; donne un nom comme français, ou un code comme fr.`,
  noBuiltInWords: ({ language, others }) =>
    `Le jeu ne fournit pas de mots en ${languageName(language)} ; choisis ${oneOf(others)}, ou joue avec une de tes listes.`,
  needsBuiltInWords: ({ language, others }) =>
    `Il faut ici les mots du jeu, et il n’y en a pas en ${languageName(language)} ; choisis ${oneOf(others)}.`,
  tooManyHidden: 'Trop de mots du jeu sont masqués pour jouer ici ; rétablis-en quelques-uns dans « Mots ».',
  noDailyWord: ({ language, others }) =>
    `Il n’y a pas de mot du jour en ${languageName(language)} ; choisis ${oneOf(others)}.`,

  noSuchPlayer: ({ name }) => `Aucun profil ne s’appelle ${quoted(name)} ; lance « hangman players » pour les voir.`,
  playerNameTaken: ({ name }) => `Un profil s’appelle déjà ${quoted(name)} ; choisis un autre nom.`,
  ambiguousPlayer: ({ name, names }) => `${quoted(name)} peut désigner ${oneOf(names)} ; tape le nom exact.`,
  badSecret: ({ fault }) => `Le mot secret ${FAULTS[fault]}. Corrige et réessaie.`,
  cannotDodge: 'Avec --word, le Filou ne peut pas esquiver, alors on joue avec les règles classiques.',
  clueShowsSecret: 'L’indice trahit le mot secret. Change-le.',
  blockedSecret: 'Ce mot n’a pas sa place dans le jeu. Tapes-en un autre.',
  blockedClue: 'Un mot de l’indice n’a pas sa place dans le jeu. Change-le.',
  gameMovedOn: 'Non enregistré : ce jeu a continué dans une autre fenêtre. Rouvre-le.',
  playerDeleted: 'Ce joueur a été supprimé dans une autre fenêtre, donc le jeu ne peut pas continuer.',

  badHomework: ({ path, fault }) => `${path} ${homeworkFault(fault)}.`,
  badTitle: ({ maxLength }) => `Un devoir doit avoir un titre de 1 à ${characters(maxLength)}.`,
  tooLongForHomework: ({ name, words: total, limit }) =>
    `La liste ${quoted(name)} a ${words(total)}, et un devoir en a ${limit} au plus ; choisis une liste plus courte.`,
  noFolder: ({ path }) => `Le dossier ${path} n’existe pas ; vérifie le chemin.`,
  noResults: ({ path }) => `Il n’y a aucune copie dans ${path} ; ranges-y d’abord les fichiers des élèves.`,
});
