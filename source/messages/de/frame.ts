/** The header, the names of the keys, and the help, in German. */
import { PAR } from '../../engine/rules.ts';
import type { Messages } from '../messages.ts';

export const frame: Messages['frame'] = {
  name: 'HANGMAN',
  notSaving: 'Speichert nicht',
  notAllSaved: 'Speicherfehler',
  changeLost: 'Eine Änderung an Einstellungen oder Wörtern wurde nicht gespeichert. Prüf sie beim nächsten Mal.',
  tooSmall: (columns, rows) => `Das Fenster ist zu klein. Zieh es auf mindestens ${columns}x${rows}.`,
  labelled: (name, text) => `${name}: ${text}`,
  more: '↓ mehr',
  file: 'Datei',
  folder: 'Ordner',
  fileExists: (name) => `Die Datei ${name} gibt es schon.`,
  keepBoth: 'Beide behalten',
  replace: 'Ersetzen',
  back: 'zurück',
  cancel: 'Abbruch',
  change: 'ändern',
  choose: 'wählen',
  complete: 'ergänzen',
  open: 'öffnen',
  type: 'tippen',
  help: 'Hilfe',
  level: 'Stufe',
  move: 'bewegen',
  scroll: 'blättern',
  save: 'speichern',
  nextField: 'weiter',
  otherField: 'Feld',
};

export const keys: Messages['keys'] = {
  enter: 'Enter',
  escape: 'Esc',
  tab: 'Tab',
  space: 'Leertaste',
  backspace: 'Rücktaste',
  right: '→',
  pages: 'Bild↑ Bild↓',
  quit: 'Strg+C',
  suspend: 'Strg+Z',
  yes: 'j',
  no: 'n',
};

export const help: Messages['help'] = {
  title: 'Hilfe',
  keysTitle: 'Tasten hier',
  quit: 'beenden',
  suspend: 'anhalten',
  rulesTitle: 'Regeln',
  rules:
    'Finde das Wort Buchstabe für Buchstabe. Jeder Fehler kostet ein Leben. Wiederholen kostet nichts. Drück Enter, um das ganze Wort in die Lücken zu schreiben. Ist es falsch, zählt das als ein Fehler.',
  starsTitle: 'Sterne',
  stars: [
    'Ein Sieg.',
    'Höchstens zwei Fehler und kein bezahlter Joker.',
    'Dazu kein Fehler, oder das ganze Wort genannt, als noch mindestens drei Buchstaben fehlten.',
  ],
  scoringTitle: 'Punkte',
  scoring: `Treffer in Folge bauen eine Kombo auf. Ein Treffer bringt Kombo plus Extra für jede Stelle, an der der Buchstabe steht. Ein Joker (Tab) kostet so viele Punkte wie ein Fehler, aber kein Leben. Ein Sieg bringt den Bonus für jeden Fehler oder Joker, den du unter ${PAR} bleibst. Auf „Leicht“ ist der Hinweis gratis.`,
  lives: 'Leben',
  boost: 'Extra',
  miss: 'Fehler',
  bonus: 'Bonus',
  otherTitle: 'Mehr Regeln in den Einstellungen',
  budget: 'Vorrat: Du hast zwei Züge pro verdecktem Buchstaben, höchstens 26. Auch ein Treffer kostet einen Zug.',
  evil: 'Fies: Der Gegner hat noch kein Wort gewählt. Er weicht dir aus, solange er kann, aber er lügt nie.',
};
