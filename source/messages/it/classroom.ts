/** The Classroom, in Italian. */
import type { Messages } from '../messages.ts';
import { count, formatNumber, hints, languageName, misses, plural, quoted, words } from './grammar.ts';
import { homeworkFault } from './problems.ts';

export const classroom: Messages['classroom'] = {
  title: 'In classe',
  doHomework: { label: 'Fai i compiti', about: "Per gli alunni: apri il file che ti ha dato l'insegnante." },
  setHomework: {
    label: 'Assegna i compiti',
    about: 'Per insegnanti: trasforma una lista di parole in un file per la classe.',
  },
  results: {
    label: 'Esiti dei compiti',
    about: 'Per insegnanti: scopri dai file consegnati chi ha imparato le parole.',
  },
  pickList: 'Quali parole?',
  listHelp: 'Per usare una lista tua, vai a Parole nel menu.',
  words,
};

export const setHomework: Messages['setHomework'] = {
  title: 'Assegna i compiti',
  make: 'Crea il file',
  makeAbout: (total, language) =>
    `${words(total)} in ${languageName(language)}. Ogni parola si gioca una volta, nell'ordine della lista.`,
  name: { label: 'Titolo', about: 'Gli alunni lo vedono sopra ogni parola.' },
  lives: { label: 'Vite', about: 'Con quanti errori si perde una parola.' },
  accents: { label: 'Accenti', about: 'Facoltativi: la e vale anche per è. Obbligatori: vanno indovinati.' },
  hints: 'Aiuti',
  hintLevels: {
    none: { label: 'Nessuno', about: 'Né indizio né aiuti: gli alunni vedono solo le caselle vuote.' },
    clue: { label: 'Indizio', about: "L'indizio si vede fin dall'inizio. Non ci sono altri aiuti." },
    all: {
      label: 'Tutti',
      about: "L'indizio si vede, e si può chiedere una lettera o un consiglio. Vedrai quante volte.",
    },
  },
  fileAbout: (file) => `Sarà salvato come ${file}`,
  fileIntro: 'Dove salvare il file? Scrivi una cartella o un percorso completo.',
  madeTitle: 'Il compito è pronto',
  madeAt: 'Manda questo file agli alunni:',
  tellTitle: 'Che cosa dire',
  tellPupils: (name) =>
    `Salva ${name} in Download. Avvia hangman, scegli In classe e poi Fai i compiti. Alla fine consegna il file che ti indica il gioco.`,
  afterwards: "Metti i file consegnati in un'unica cartella e scegli Esiti dei compiti.",
  done: 'fatto',
};

export const doHomework: Messages['doHomework'] = {
  title: 'I miei compiti',
  none: "Non trovo compiti. Salva in Download il file dell'insegnante.",
  another: 'Apri un altro file…',
  lookedIn: 'Se il file non è in questa cartella, in Download o sul Desktop.',
  goOn: "Riprendi da dov'eri.",
  isFinished: "Guarda com'è andata e ritrova il file da consegnare.",
  fileIntro: "Scrivi il percorso del file dell'insegnante, o trascinalo qui.",
  cannotOpen: 'non si apre',
  progress: (played, total) =>
    played === 0 ? words(total) : played < total ? `${count(played, 'fatta', 'fatte')} su ${total}` : 'finito',
  who: 'Chi sei?',
  someoneElse: 'Un altro nome',
  nameHasBegun: 'Qualcuno con questo nome ha già iniziato. Se non sei tu, aggiungi qualcosa al tuo nome.',
  nameIntro: (title) => `Compito: ${title}`,
  name: 'Il tuo nome',
  nameHelp: "Scrivi nome e cognome, così l'insegnante sa chi sei.",
  start: 'inizia',
  handInSoFar: 'salva un file con le parole fatte',
  verdict: (won, total) =>
    won === total
      ? `Ottimo! Hai trovato ${total > 1 ? `tutte e ${total} le parole` : 'la parola'}.`
      : `Finito! Hai trovato ${words(won)} su ${formatNumber(total)}.`,
  handInFile: (file) => `Consegna questo file: ${file}`,
  handIn: 'Consegna questo file:',
  inFolder: (folder) => `Si trova in ${folder}`,
  wordsTitle: 'Le tue parole',
  toPractise: 'riprovala nel Ripasso',
  folderIntro: 'In quale cartella vuoi salvare il file?',
  done: 'fatto',
  practise: 'ripassa',
  writeAgain: 'salva il file altrove',
};

export const classResults: Messages['classResults'] = {
  more: (files) => `e ancora ${formatNumber(files)}`,
  title: 'Esiti dei compiti',
  where: 'Dove sono i file degli alunni?',
  another: "Un'altra cartella…",
  lookedIn: 'Se i file non sono in questa cartella, in Download o sul Desktop.',
  folderIntro: 'Scrivi la cartella con i file degli alunni, o trascinala qui.',
  files: (files) => `${formatNumber(files)} file`,
  which: 'Quale compito?',
  assignmentIntro:
    'Questi risultati sono di un compito creato su un altro computer. Scrivi il percorso del suo file .hangman.',
  handedIn: (pupils) => count(pupils, 'consegna', 'consegne'),
  grid: 'Alunni',
  words: 'Parole',
  missing: (pupils) => (pupils > 0 ? `Mancano: ${formatNumber(pupils)}` : 'Chi manca'),
  skipped: (files) => `Esclusi: ${formatNumber(files)}`,
  toCheck: 'Da vedere',
  doubts: {
    misfit: 'Alcune mosse non tornano con questo compito. Forse è stata usata una copia modificata.',
    sameName: 'Un altro risultato ha lo stesso nome: due alunni, o un secondo tentativo.',
  },
  pupil: 'Nome',
  word: 'Parola',
  status: 'Stato',
  won: 'Vinte',
  misses: 'Errori',
  hints: 'Aiuti',
  averageMisses: 'Media errori',
  outOf: (some, all) => `${formatNumber(some)}/${formatNumber(all)}`,
  statuses: { finished: 'finito', unfinished: 'incompleto', missing: 'non consegnato' },
  outcomes: { won: 'vinta', hard: 'vinta a fatica', lost: 'persa' },
  marks: { won: 'vinta', hard: 'vinta con 3+ errori o aiuti', lost: 'persa', unplayed: 'non giocata' },
  hardestFirst: 'Dalla più difficile:',
  spokenRow: (name, won, total, items) =>
    `${name}: ${count(won, 'vinta', 'vinte')} su ${total}${items.length > 0 ? `; ${plural(items.length, 'persa', 'perse')}: ${items.join(', ')}` : ''}`,
  nobody: 'Qui nessun file vale per questo compito.',
  missingNames: (names) => `${plural(names.length, 'Manca', 'Mancano')}: ${names.join(', ')}`,
  unlisted: (names) => `Hanno consegnato, ma non risultano con certezza nell'elenco della classe: ${names.join(', ')}`,
  noClass: 'Per vedere chi manca, premi c e scrivi i nomi della tua classe.',
  nobodyMissing: (pupils) => `Non manca nessuno nella tua classe di ${count(pupils, 'alunno', 'alunni')}.`,
  missingOf: (missing, pupils) =>
    `${count(missing, 'alunno', 'alunni')} su ${formatNumber(pupils)} non ${plural(missing, 'ha', 'hanno')} consegnato:`,
  classTitle: 'La tua classe',
  classIntro: 'Scrivi i nomi separati da virgole, incolla un elenco o scrivi il percorso di un file.',
  names: 'Nomi',
  rejected: (name, fault) => `${name} ${homeworkFault(fault)}.`,
  pupilSummary: (pupil, total) =>
    `${count(pupil.won, 'parola vinta', 'parole vinte')} su ${formatNumber(total)}, con ${misses(pupil.misses)} e ${hints(pupil.hints)}. Il segno ✗ indica un errore.`,
  wholeWord: quoted,
  hint: '(aiuto)',
  gaveUp: '(ha rinunciato)',
  guesses: 'tentativi',
  page: 'pagina',
  moreWords: 'altre parole',
  saveCsv: 'salva CSV',
  newList: 'lista delle parole perse',
  setClass: 'elenco classe',
  saved: (file) => `Salvato come ${file}`,
  missedEnding: 'ripasso',
  listMade: (name, total) =>
    `La lista ${quoted(name)} ha ${count(total, 'parola persa', 'parole perse')} dagli alunni. La trovi in Parole.`,
};
