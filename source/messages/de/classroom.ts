/** The Classroom, in German. */
import type { Messages } from '../messages.ts';
import { count, formatNumber, languageName, missesDative, plural, quoted, words, wordsDative } from './grammar.ts';
import { homeworkFault } from './problems.ts';

export const classroom: Messages['classroom'] = {
  title: 'Schule',
  doHomework: { label: 'Meine Hausaufgabe', about: 'Für Kinder: Öffne die Datei von deiner Lehrkraft.' },
  setHomework: { label: 'Aufgabe stellen', about: 'Für Lehrkräfte: Mach aus einer Liste eine Datei für die Klasse.' },
  results: { label: 'Ergebnisse', about: 'Für Lehrkräfte: Die Abgaben zeigen, wer die Wörter kann.' },
  pickList: 'Welche Wörter?',
  listHelp: 'Eigene Listen legst du im Menü unter „Wörter“ an.',
  words,
};

export const setHomework: Messages['setHomework'] = {
  title: 'Aufgabe stellen',
  make: 'Datei erstellen',
  makeAbout: (total, language) =>
    `${words(total)} auf ${languageName(language)}. Jedes Kind spielt die Liste einmal der Reihe nach.`,
  name: { label: 'Titel', about: 'Das sehen die Kinder über jedem Wort.' },
  lives: { label: 'Leben', about: 'Nach so vielen Fehlern ist ein Wort verloren.' },
  accents: { label: 'Umlaute', about: 'Locker: a findet auch ä, e auch é. Genau: Jeder Buchstabe zählt für sich.' },
  hints: 'Joker',
  hintLevels: {
    none: { label: 'Keine', about: 'Kein Hinweis, kein Joker: Die Kinder sehen nur die Lücken.' },
    clue: { label: 'Hinweis', about: 'Der Hinweis steht von Anfang an da. Andere Joker gibt es nicht.' },
    all: { label: 'Alle', about: 'Hinweis, dazu auf Wunsch ein Buchstabe oder der beste Zug. Du siehst, wie oft.' },
  },
  fileAbout: (file) => `Wird gespeichert als ${file}`,
  fileIntro: 'Wohin mit der Datei? Gib einen Ordner oder den ganzen Pfad ein.',
  madeTitle: 'Die Aufgabe ist fertig',
  madeAt: 'Schick diese Datei an die Klasse:',
  tellTitle: 'Sag den Kindern',
  tellPupils: (name) =>
    `Speichere ${name} in Downloads. Starte hangman, wähle „Schule“ und dann „Meine Hausaufgabe“. Gib am Ende die Datei ab, die dir das Spiel nennt.`,
  afterwards: 'Leg alle abgegebenen Dateien in einen Ordner und wähle „Ergebnisse“.',
  done: 'fertig',
};

export const doHomework: Messages['doHomework'] = {
  title: 'Meine Hausaufgabe',
  none: 'Keine Hausaufgabe gefunden. Speichere die Datei deiner Lehrkraft in Downloads.',
  another: 'Andere Datei öffnen…',
  lookedIn: 'Wenn die Datei nicht hier, in Downloads oder auf dem Desktop liegt.',
  goOn: 'Mach weiter, wo du aufgehört hast.',
  isFinished: 'Sieh dir dein Ergebnis an und hol dir die Datei zum Abgeben noch mal.',
  fileIntro: 'Zieh die Datei deiner Lehrkraft hierher oder gib ihren Pfad ein.',
  cannotOpen: 'nicht lesbar',
  progress: (played, total) =>
    played === 0 ? words(total) : played < total ? `${played} von ${total} gespielt` : 'fertig',
  who: 'Wer bist du?',
  someoneElse: 'Jemand anderes',
  nameHasBegun: 'Jemand mit diesem Namen hat schon angefangen. Bist du das nicht, ergänze deinen Namen.',
  nameIntro: (title) => `Hausaufgabe: ${title}`,
  name: 'Dein Name',
  nameHelp: 'Schreib deinen Vor- und Nachnamen, damit deine Lehrkraft weiß, wer du bist.',
  start: 'los',
  handInSoFar: 'Zwischenstand als Datei speichern',
  verdict: (won, total) =>
    won === total
      ? `Super! Du hast ${total > 1 ? `alle ${total} Wörter` : 'das Wort'} gefunden.`
      : `Fertig! Du hast ${won} von ${wordsDative(total)} gefunden.`,
  handInFile: (file) => `Gib diese Datei ab: ${file}`,
  handIn: 'Gib diese Datei ab:',
  inFolder: (folder) => `Sie liegt in ${folder}`,
  wordsTitle: 'Deine Wörter',
  toPractise: 'wartet im Training',
  folderIntro: 'In welchen Ordner soll deine Datei?',
  done: 'fertig',
  practise: 'üben',
  writeAgain: 'woanders speichern',
};

export const classResults: Messages['classResults'] = {
  more: (files) => `und ${formatNumber(files)} mehr`,
  title: 'Ergebnisse',
  where: 'Wo liegen die Dateien der Kinder?',
  another: 'Anderer Ordner…',
  lookedIn: 'Wenn die Dateien nicht hier, in Downloads oder auf dem Desktop liegen.',
  folderIntro: 'Gib den Ordner mit den Abgaben ein oder zieh ihn hierher.',
  files: (files) => count(files, 'Datei', 'Dateien'),
  which: 'Welche Hausaufgabe?',
  assignmentIntro: 'Diese Hausaufgabe wurde an einem anderen Computer gestellt. Gib den Pfad ihrer .hangman-Datei ein.',
  handedIn: (pupils) => count(pupils, 'Abgabe', 'Abgaben'),
  grid: 'Kinder',
  words: 'Wörter',
  missing: (pupils) => (pupils > 0 ? `Fehlt: ${formatNumber(pupils)}` : 'Fehlt'),
  skipped: (files) => `Ignoriert: ${formatNumber(files)}`,
  toCheck: 'Prüfen',
  doubts: {
    misfit: 'Einige Züge passen nicht zu dieser Hausaufgabe. Vielleicht wurde eine veränderte Kopie gespielt.',
    sameName: 'Ein anderes Ergebnis hat denselben Namen: zwei Kinder oder ein zweiter Versuch.',
  },
  pupil: 'Name',
  word: 'Wort',
  status: 'Status',
  won: 'Gelöst',
  misses: 'Fehler',
  hints: 'Joker',
  averageMisses: 'Ø Fehler',
  outOf: (some, all) => `${formatNumber(some)}/${formatNumber(all)}`,
  statuses: { finished: 'fertig', unfinished: 'nicht fertig', missing: 'fehlt' },
  outcomes: { won: 'gelöst', hard: 'mit Mühe gelöst', lost: 'nicht gelöst' },
  marks: { won: 'gelöst', hard: 'mit 3+ Fehlern oder Joker', lost: 'nicht gelöst', unplayed: 'offen' },
  hardestFirst: 'Schwerste zuerst:',
  spokenRow: (name, won, total, items) =>
    `${name}: ${won} von ${total} gelöst${items.length > 0 ? `; nicht gelöst: ${items.join(', ')}` : ''}`,
  nobody: 'Keine Datei hier zählt für diese Hausaufgabe.',
  missingNames: (names) => `Es ${plural(names.length, 'fehlt', 'fehlen')}: ${names.join(', ')}`,
  unlisted: (names) => `Abgegeben, aber nicht eindeutig auf der Klassenliste: ${names.join(', ')}`,
  noClass: 'Drück c und gib die Namen deiner Klasse ein. Dann siehst du, wer fehlt.',
  nobodyMissing: (pupils) => `In deiner Klasse mit ${count(pupils, 'Kind', 'Kindern')} fehlt niemand.`,
  missingOf: (missing, pupils) =>
    `${formatNumber(missing)} von ${count(pupils, 'Kind', 'Kindern')} ${plural(missing, 'hat', 'haben')} nichts abgegeben:`,
  classTitle: 'Deine Klasse',
  classIntro: 'Schreib die Namen mit Kommas dazwischen, füg eine Liste ein oder gib einen Dateipfad an.',
  names: 'Namen',
  rejected: (name, fault) => `${name} ${homeworkFault(fault)}.`,
  pupilSummary: ({ won, misses, hints }, total) =>
    `${won} von ${wordsDative(total)} gelöst, mit ${missesDative(misses)} und ${count(hints, 'Joker', 'Jokern')}. ✗ zeigt einen Fehler.`,
  wholeWord: quoted,
  hint: '(Joker)',
  gaveUp: '(aufgegeben)',
  guesses: 'Züge',
  page: 'Seite',
  moreWords: 'mehr Wörter',
  saveCsv: 'als CSV',
  newList: 'Liste der Fehlerwörter',
  setClass: 'Klassenliste',
  saved: (file) => `Gespeichert als ${file}`,
  missedEnding: 'Fehler',
  listMade: (name, total) =>
    `Die Liste ${quoted(name)} enthält ${count(total, 'nicht gelöstes Wort', 'nicht gelöste Wörter')}. Du findest sie unter „Wörter“.`,
};
