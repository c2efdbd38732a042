/** The Classroom, in French. An assignment is a `devoir`, and a pupil's result is a `copie`. */
import type { Messages } from '../messages.ts';
import { count, formatNumber, hints, languageName, misses, plural, quoted, words, wordsFound } from './grammar.ts';
import { homeworkFault } from './problems.ts';

export const classroom: Messages['classroom'] = {
  title: 'En classe',
  doHomework: { label: 'Faire mon devoir', about: 'Pour les élèves : ouvre le fichier de ton ou ta prof.' },
  setHomework: { label: 'Donner un devoir', about: 'Pour les profs : transforme une liste en fichier pour la classe.' },
  results: { label: 'Voir les copies', about: 'Pour les profs : les copies rendues montrent qui connaît ses mots.' },
  pickList: 'Quels mots ?',
  listHelp: 'Pour ajouter ta propre liste, choisis « Mots » dans le menu.',
  words,
};

export const setHomework: Messages['setHomework'] = {
  title: 'Donner un devoir',
  make: 'Créer le fichier',
  makeAbout: (total, language) =>
    `${words(total)} en ${languageName(language)}. Chaque élève joue la liste une fois, dans l’ordre.`,
  name: { label: 'Titre', about: 'Ce que les élèves voient au-dessus de chaque mot.' },
  lives: { label: 'Vies', about: 'Le nombre d’erreurs qui fait perdre un mot.' },
  accents: { label: 'Accents', about: 'Souples : e trouve aussi é. Stricts : il faut deviner chaque accent.' },
  hints: 'Jokers',
  hintLevels: {
    none: { label: 'Aucun', about: 'Ni indice ni joker : les élèves ne voient que les cases vides.' },
    clue: { label: 'Indice', about: 'L’indice s’affiche dès le début. Il n’y a pas d’autre joker.' },
    all: {
      label: 'Tous',
      about: 'L’indice et, sur demande, une lettre ou le meilleur coup. Tu sauras combien de fois.',
    },
  },
  fileAbout: (file) => `Il sera enregistré sous ${file}`,
  fileIntro: 'Où ranger le fichier ? Tape un dossier ou un chemin complet.',
  madeTitle: 'Le devoir est prêt',
  madeAt: 'Envoie ce fichier à tes élèves :',
  tellTitle: 'Dis-leur',
  tellPupils: (name) =>
    `Enregistre ${name} dans Téléchargements. Lance hangman, choisis « En classe », puis « Faire mon devoir ». À la fin, rends le fichier que le jeu t’indique.`,
  afterwards: 'Range les copies rendues dans un même dossier, puis choisis « Voir les copies ».',
  done: 'finir',
};

export const doHomework: Messages['doHomework'] = {
  title: 'Mon devoir',
  none: 'Aucun devoir trouvé. Mets le fichier du devoir dans Téléchargements.',
  another: 'Ouvrir un autre fichier…',
  lookedIn: 'Si le fichier n’est ni ici, ni dans Téléchargements, ni sur le Bureau.',
  goOn: 'Reprends là où tu en étais.',
  isFinished: 'Regarde ce que tu as réussi et récupère la copie à rendre.',
  fileIntro: 'Tape le chemin du fichier du devoir, ou fais-le glisser ici.',
  cannotOpen: 'illisible',
  progress: (played, total) =>
    played === 0 ? words(total) : played < total ? `${count(played, 'joué', 'joués')} sur ${total}` : 'terminé',
  who: 'Qui es-tu ?',
  someoneElse: 'Quelqu’un d’autre',
  nameHasBegun: 'Quelqu’un de ce nom a déjà commencé ce devoir. Si ce n’est pas toi, complète ton nom.',
  nameIntro: (title) => `Devoir : ${title}`,
  name: 'Ton nom',
  nameHelp: 'Tape ton prénom et ton nom, pour que ton ou ta prof sache qui tu es.',
  start: 'commencer',
  handInSoFar: 'enregistrer ma copie telle quelle',
  verdict: (won, total) =>
    won === total
      ? `Bravo ! Tu as trouvé ${total > 1 ? `les ${total} mots` : 'le mot'}.`
      : `Terminé ! Tu as trouvé ${words(won)} sur ${formatNumber(total)}.`,
  handInFile: (file) => `Rends ce fichier : ${file}`,
  handIn: 'Rends ce fichier :',
  inFolder: (folder) => `Il est dans ${folder}`,
  wordsTitle: 'Tes mots',
  toPractise: 'à revoir dans Révisions',
  folderIntro: 'Dans quel dossier ranger ta copie ?',
  done: 'finir',
  practise: 'réviser',
  writeAgain: 'enregistrer ailleurs',
};

export const classResults: Messages['classResults'] = {
  more: (files) => `et ${count(files, 'autre', 'autres')}`,
  title: 'Les copies',
  where: 'Où sont les copies des élèves ?',
  another: 'Un autre dossier…',
  lookedIn: 'Si les copies ne sont ni ici, ni dans Téléchargements, ni sur le Bureau.',
  folderIntro: 'Tape le chemin du dossier des copies, ou fais-le glisser ici.',
  files: (files) => count(files, 'fichier', 'fichiers'),
  which: 'Quel devoir ?',
  assignmentIntro: 'Ce devoir a été créé sur un autre ordinateur. Tape le chemin de son fichier .hangman.',
  handedIn: (pupils) => count(pupils, 'copie rendue', 'copies rendues'),
  grid: 'Élèves',
  words: 'Mots',
  missing: (pupils) => (pupils > 0 ? `Manque : ${formatNumber(pupils)}` : 'Manque'),
  skipped: (files) => `${plural(files, 'Ignoré', 'Ignorés')} : ${formatNumber(files)}`,
  toCheck: 'À vérifier',
  doubts: {
    misfit: 'Certains coups ne vont pas avec ce devoir. Il a peut-être été joué sur une copie modifiée.',
    sameName: 'Un autre résultat porte le même nom : deux élèves, ou un deuxième essai.',
  },
  pupil: 'Élève',
  word: 'Mot',
  status: 'État',
  won: 'Trouvés',
  misses: 'Erreurs',
  hints: 'Jokers',
  averageMisses: 'Erreurs (moy.)',
  outOf: (some, all) => `${formatNumber(some)}/${formatNumber(all)}`,
  statuses: { finished: 'terminé', unfinished: 'inachevé', missing: 'non rendu' },
  outcomes: { won: 'trouvé', hard: 'trouvé avec peine', lost: 'raté' },
  marks: { won: 'trouvé', hard: 'avec 3+ erreurs ou joker', lost: 'raté', unplayed: 'pas joué' },
  hardestFirst: 'Les plus durs d’abord :',
  spokenRow: (name, won, total, items) =>
    `${name} : ${wordsFound(won)} sur ${total}${items.length > 0 ? ` ; ${plural(items.length, 'raté', 'ratés')} : ${items.join(', ')}` : ''}`,
  nobody: 'Aucun fichier ici ne compte pour ce devoir.',
  missingNames: (names) => `Il manque : ${names.join(', ')}`,
  unlisted: (names) =>
    `${plural(names.length, 'Copie rendue sous un nom', 'Copies rendues sous des noms')} sans correspondance sûre dans la classe : ${names.join(', ')}`,
  noClass: 'Pour voir qui n’a rien rendu, appuie sur c et donne les noms de tes élèves.',
  nobodyMissing: (pupils) => `Il ne manque aucune copie dans ta classe de ${count(pupils, 'élève', 'élèves')}.`,
  missingOf: (missing, pupils) =>
    `${count(missing, 'élève', 'élèves')} sur ${formatNumber(pupils)} ${plural(missing, 'n’a', 'n’ont')} rien rendu :`,
  classTitle: 'Ta classe',
  classIntro: 'Tape les noms séparés par des virgules, colle une liste ou tape le chemin d’un fichier.',
  names: 'Noms',
  rejected: (name, fault) => `${name} ${homeworkFault(fault)}.`,
  pupilSummary: (pupil, total) =>
    `${wordsFound(pupil.won)} sur ${formatNumber(total)}, avec ${misses(pupil.misses)} et ${hints(pupil.hints)}. ✗ marque une erreur.`,
  wholeWord: quoted,
  hint: '(joker)',
  gaveUp: '(abandon)',
  guesses: 'coups',
  page: 'page',
  moreWords: 'autres mots',
  saveCsv: 'export CSV',
  newList: 'liste des mots ratés',
  setClass: 'classe',
  saved: (file) => `Enregistré sous ${file}`,
  missedEnding: 'à revoir',
  listMade: (name, total) =>
    `La liste ${quoted(name)} contient ${count(total, 'mot raté', 'mots ratés')} en classe. Retrouve-la dans « Mots ».`,
};
