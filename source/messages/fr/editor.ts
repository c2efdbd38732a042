/** The word editor, in French. */
import type { Messages } from '../messages.ts';
import { allOf, capitalised, count, formatNumber, languageName, percent, plural, quoted, words } from './grammar.ts';
import { because } from './problems.ts';
import { few } from './reader.ts';

function difference(added: number, changed: number, removed: number): string {
  return `${count(added, 'ajouté', 'ajoutés')}, ${count(changed, 'modifié', 'modifiés')}, ${count(removed, 'retiré', 'retirés')}`;
}

export const editor: Messages['editor'] = {
  title: 'Mots',
  position: (at, total) => (total > 0 ? `Mot ${formatNumber(at)} sur ${formatNumber(total)}` : words(0)),
  hidden: 'masqué',
  searchLabel: 'Recherche',
  noMatch: 'Aucun mot ne correspond. Échap efface la recherche.',
  empty:
    'Pas encore de mots. Appuie sur a pour en ajouter, ou sur i pour importer un fichier. ← → montrent les autres listes.',
  unreadable: (cause) => `${capitalised(because(cause))}. Ses mots restent intacts. ← → montrent les autres listes.`,
  deleteTitle: 'Supprimer la liste',
  deleteQuestion: (name, total) => `Supprimer la liste ${quoted(name)}, qui contient ${words(total)} ?`,
  keep: 'Non, la garder',
  confirmDelete: 'Oui, la supprimer',
  added: (word) => `Mot ${quoted(word)} ajouté.`,
  saved: (word) => `Mot ${quoted(word)} enregistré.`,
  removed: (word) => `Mot ${quoted(word)} retiré.`,
  hid: (word) => `Mot ${quoted(word)} masqué.`,
  restored: (word) => `Mot ${quoted(word)} rétabli.`,
  made: (name) => `Liste ${name} créée. Appuie sur a pour ajouter un mot, ou sur i pour importer.`,
  renamed: (name, language) => `La liste s’appelle maintenant ${name}, en ${languageName(language)}.`,
  deleted: (name) => `Liste ${name} supprimée.`,
  imported: (name, added, had) =>
    `${count(added, 'mot ajouté', 'mots ajoutés')} à la liste ${name}${had > 0 ? ` ; ${count(had, 'y était', 'y étaient')} déjà` : ''}.`,
  replaced: (name, added, changed, removed) =>
    `Mots de la liste ${name} remplacés : ${difference(added, changed, removed)}.`,
  notSaved: (change) => `Pour cette séance seulement : ${change}`,
  undoHint: 'u pour annuler.',
  undone: (change) => `Annulé : ${change}`,
  list: 'liste',
  play: 'jouer cette liste',
  add: 'ajouter',
  import: 'importer',
  export: 'exporter',
  edit: 'modifier',
  remove: 'retirer',
  hide: 'masquer',
  restore: 'rétablir',
  undo: 'annuler',
  search: 'chercher',
  done: 'finir',
  clear: 'effacer',
  newList: 'nouvelle liste',
  rename: 'renommer',
  deleteList: 'supprimer la liste',
  statistics: 'statistiques',
};

export const entryForm: Messages['entryForm'] = {
  addTitle: (list) => `Ajouter dans ${list}`,
  editTitle: 'Modifier',
  word: 'Mot',
  wordHelp: 'Un mot ou une expression, dans la langue de ton choix.',
  nextHelp: 'Tape le mot suivant, ou appuie sur Échap si tu as fini.',
  clue: 'Indice',
  clueHelp: 'Il est facultatif. Entrée enregistre.',
  clueShowsWord: (masked) => `Cet indice contient la réponse. Le jeu affichera : ${masked}`,
  done: 'finir',
};

export const listForm: Messages['listForm'] = {
  newTitle: 'Nouvelle liste',
  renameTitle: 'Renommer la liste',
  name: 'Nom',
  nameHelp: 'Par exemple « semaine 12 ».',
  language: 'Langue',
  languageHelp: (language) =>
    `Laisse vide pour jouer en ${languageName(language)}, ou tape une langue, comme anglais ou sv.`,
};

export const listStatistics: Messages['listStatistics'] = {
  title: (list) => `Statistiques : ${list}`,
  words: 'Mots',
  withClue: 'Avec un indice',
  shortest: 'Le plus court',
  longest: 'Le plus long',
  meanLength: 'Longueur moyenne',
  byLength: 'Mots par longueur',
  byLetter: 'Lettres fréquentes',
};

export const importing: Messages['importing'] = {
  title: 'Importer',
  intro:
    'Colle tes mots, tape le chemin d’un fichier ou fais-le glisser ici : texte, CSV, Excel, Word, Markdown, JSON, Quizlet, Anki ou KVTML.',
  shortIntro: 'Colle des mots ou tape un chemin.',
  reading: (share) => `Lecture… ${percent(share)}`,
  previewTitle: 'Vérifie les mots',
  ticked: words,
  readAs: (format) => `Format : ${format}.`,
  oneSheet: 'Seule la feuille affichée est importée.',
  emptySheet: 'Cette feuille est vide. ← → montrent les autres.',
  word: 'Mot',
  clue: 'Indice',
  column: (number, name = '') => (name ? `${number} : ${name}` : `colonne ${number}`),
  takenFrom: (heading, name) => `${heading} (${name})`,
  leftOut: (name) => `Ignorée (${name})`,
  questions: {
    word: 'Dans quelle colonne sont les mots ?',
    clue: 'Dans quelle colonne sont les indices ?',
    layout: 'Quel format ?',
    separator: 'Séparateur',
    encoding: 'Quelle écriture ?',
  },
  allColumns: 'toutes',
  noClues: 'pas d’indices',
  ownSeparator: 'avec le séparateur de mon choix…',
  separator: 'Séparateur',
  separatorHelp: 'Tape ce qui sépare chaque mot de son indice, par exemple « :: ».',
  encodings: {
    'UTF-8': 'Toutes, logiciel récent',
    'Windows-1252': 'Occidentale, Windows',
    Macintosh: 'Occidentale, ancien Mac',
    'Windows-1250': 'Europe centrale',
    'Windows-1257': 'Balte',
    'Windows-1254': 'Turque',
    'Windows-1251': 'Cyrillique',
    'Windows-1253': 'Grecque',
    'Windows-1255': 'Hébraïque',
    'Windows-1256': 'Arabe',
    Shift_JIS: 'Japonaise',
    GB18030: 'Chinoise',
    'EUC-KR': 'Coréenne',
  },
  saveTitle: (total) => `Enregistrer ${words(total)}`,
  addTo: (list) => `Ajouter dans ${list}`,
  addAbout: (added, had) =>
    `Ajoute ${words(added)}.${had > 0 ? ` La liste en a déjà ${formatNumber(had)}, qui ${plural(had, 'garde son', 'gardent leur')} indice.` : ''}`,
  makeNew: 'Créer une nouvelle liste',
  makeNewAbout: 'Elle aura son propre nom et sa propre langue.',
  replace: (list) => `Remplacer ${list}`,
  replaceAbout: (added, changed, items) =>
    `Tu pourras annuler. ${difference(added, changed, items.length)}${items.length > 0 ? ` : ${allOf(few(items.map(quoted)))}` : ''}.`,
  read: 'lire',
  goOn: 'suite',
  tick: 'cocher',
  untick: 'décocher',
  sheet: 'feuille',
  wordColumn: 'colonne des mots',
  clueColumn: 'colonne des indices',
  swap: 'inverser',
  layout: 'autre format',
  encoding: 'corriger les accents',
};

export const exporting: Messages['exporting'] = {
  title: (list) => `Exporter ${list}`,
  intro: 'Donne un nom au fichier. Termine-le par .csv pour un tableur, ou par .txt pour du texte brut.',
  done: (total, file) => `${count(total, 'mot enregistré', 'mots enregistrés')} dans ${file}.`,
};
