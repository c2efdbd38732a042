/** The Settings screen, in Italian. */
import type { Messages } from '../messages.ts';
import { allowedValues } from './problems.ts';

export const settings: Messages['settings'] = {
  title: 'Impostazioni',
  rows: {
    difficulty: {
      label: 'Difficoltà',
      about: 'Decide parole e punti. Facile: 8 vite e indizio gratis. Media: 6 vite. Difficile: 5.',
    },
    rules: {
      label: 'Regole',
      about: 'Classiche: un errore costa una vita. Mosse contate: ogni mossa conta. Dispettose: la parola ti sfugge.',
    },
    lives: {
      label: 'Vite',
      about: 'Con quanti errori si perde. Auto segue la difficoltà. Con Mosse contate valgono i tentativi.',
    },
    list: {
      label: 'Lista',
      about: 'Le parole da giocare. «Tutte le parole» unisce gli argomenti della lingua e «Le mie parole».',
    },
    language: { label: 'Lingua parole', about: 'La lingua delle parole del gioco e della parola del giorno.' },
    interface: { label: 'Lingua menu', about: 'La lingua di menu e messaggi. Auto segue quella del computer.' },
    accents: {
      label: 'Accenti',
      about: 'Facoltativi: la e vale anche per é ed è. Obbligatori: ogni accento va provato a parte.',
    },
    picture: { label: 'Disegno', about: 'Il disegno che cambia a ogni errore.' },
    theme: { label: 'Colori', about: 'Alto contrasto non ha scritte sbiadite. Bianco e nero non ha colori.' },
    animation: {
      label: 'Animazioni',
      about: 'Lettere che lampeggiano e coriandoli se vinci. Non rallentano il gioco.',
    },
    name: {
      label: 'Nome',
      about: 'Chi gioca. Un altro nome è un altro giocatore, con le sue impostazioni e statistiche.',
    },
  },
  values: {
    easy: 'Facile',
    medium: 'Media',
    hard: 'Difficile',
    classic: 'Classiche',
    budget: 'Mosse contate',
    evil: 'Dispettose',
    auto: 'Auto',
    forgiving: 'Facoltativi',
    exact: 'Obbligatori',
    gallows: 'Impiccato',
    snowman: 'Omino di neve',
    balloons: 'Palloncini',
    none: 'Nessuno',
    default: 'Normali',
    'high-contrast': 'Alto contrasto',
    mono: 'Bianco e nero',
    on: 'Sì',
    off: 'No',
  },
  badLives: (allowed) => `Per le vite scrivi ${allowedValues(allowed)}.`,
  reset: { label: 'Ripristina tutto', about: "Rimette le impostazioni com'erano all'inizio." },
  resetAction: 'ripristina',
  resetTitle: 'Ripristina',
  resetQuestion: "Rimettere le impostazioni com'erano all'inizio? Nome, parole e statistiche restano.",
  keep: 'No, lasciale così',
  confirmReset: 'Sì, ripristinale',
};
