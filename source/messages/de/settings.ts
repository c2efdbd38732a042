/** The Settings screen, in German. */
import type { Messages } from '../messages.ts';
import { allowedValues } from './problems.ts';

export const settings: Messages['settings'] = {
  title: 'Einstellungen',
  rows: {
    difficulty: {
      label: 'Stufe',
      about: 'Bestimmt Wörter und Punkte. Leicht: 8 Leben, Hinweis gratis. Mittel: 6. Schwer: 5.',
    },
    rules: {
      label: 'Regeln',
      about: 'Klassisch: Fehler kosten Leben. Vorrat: Jeder Zug zählt. Fies: Das Wort weicht aus.',
    },
    lives: {
      label: 'Leben',
      about: 'Fehler bis zum Rundenende. Automatisch: je nach Stufe. Bei „Vorrat“ zählen Züge.',
    },
    list: { label: 'Liste', about: 'Die Wörter zum Spielen. „Alle Wörter“ sind alle Themen und deine eigenen.' },
    language: { label: 'Wortsprache', about: 'Die Sprache der eingebauten Wörter und des Tagesworts.' },
    interface: { label: 'Menüsprache', about: 'Die Sprache der Menüs und Meldungen. Automatisch: wie der Computer.' },
    accents: { label: 'Umlaute', about: 'Locker: a findet auch ä, e auch é. Genau: Jeder Buchstabe zählt für sich.' },
    picture: { label: 'Bild', about: 'Das Bild, das sich mit jedem Fehler ändert.' },
    theme: { label: 'Farben', about: '„Hoher Kontrast“ hat keine blasse Schrift, „Einfarbig“ keine Farben.' },
    animation: {
      label: 'Animation',
      about: 'Treffer und Fehler blinken, beim Sieg gibt es Konfetti. Warten musst du nie.',
    },
    name: { label: 'Name', about: 'Wer spielt. Jeder Name hat eigene Einstellungen und eine eigene Statistik.' },
  },
  values: {
    easy: 'Leicht',
    medium: 'Mittel',
    hard: 'Schwer',
    classic: 'Klassisch',
    budget: 'Vorrat',
    evil: 'Fies',
    auto: 'Automatisch',
    forgiving: 'Locker',
    exact: 'Genau',
    gallows: 'Galgen',
    snowman: 'Schneemann',
    balloons: 'Ballons',
    none: 'Keins',
    default: 'Standard',
    'high-contrast': 'Hoher Kontrast',
    mono: 'Einfarbig',
    on: 'An',
    off: 'Aus',
  },
  badLives: (allowed) => `Für die Leben geht nur ${allowedValues(allowed)}.`,
  reset: { label: 'Zurücksetzen', about: 'Stellt alles wieder so ein wie am Anfang.' },
  resetAction: 'Standard',
  resetTitle: 'Zurücksetzen',
  resetQuestion: 'Alles wieder wie am Anfang einstellen? Name, Wörter und Statistik bleiben.',
  keep: 'Nein, so lassen',
  confirmReset: 'Ja, zurücksetzen',
};
