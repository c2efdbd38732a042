/** The Settings screen, in Swedish. */
import type { Messages } from '../messages.ts';
import { allowedValues } from './problems.ts';

export const settings: Messages['settings'] = {
  title: 'Inställningar',
  rows: {
    difficulty: {
      label: 'Nivå',
      about: 'Styr inbyggda ord och poäng. Lätt: 8 liv, gratis ledtråd. Medel: 6. Svår: 5.',
    },
    rules: {
      label: 'Regler',
      about: 'Klassiska: missar kostar liv. Budget: varje gissning räknas. Luringen: ordet byts.',
    },
    lives: { label: 'Liv', about: 'Antal missar per omgång. Auto följer nivån. Med Budget räknas gissningar.' },
    list: { label: 'Lista', about: 'Orden du spelar med. Alla ord är språkets alla ämnen och Egna ord.' },
    language: { label: 'Ordens språk', about: 'Språket för de inbyggda orden och dagens ord.' },
    interface: { label: 'Menyernas språk', about: 'Språket i menyer och meddelanden. Auto följer datorn.' },
    accents: { label: 'Accenter', about: 'Snällt: e hittar också é och è. Noga: bokstäver med accent gissas för sig.' },
    picture: { label: 'Bild', about: 'Bilden som ändras för varje miss.' },
    theme: { label: 'Färger', about: 'Hög kontrast har ingen blek text, och Svartvitt har inga färger alls.' },
    animation: {
      label: 'Animering',
      about: 'Träffar och missar blinkar, vinst ger konfetti. Du behöver aldrig vänta.',
    },
    name: { label: 'Namn', about: 'Vem som spelar. Varje namn har egna inställningar och egen statistik.' },
  },
  values: {
    easy: 'Lätt',
    medium: 'Medel',
    hard: 'Svår',
    classic: 'Klassiska',
    budget: 'Budget',
    evil: 'Luringen',
    auto: 'Auto',
    forgiving: 'Snällt',
    exact: 'Noga',
    gallows: 'Galge',
    snowman: 'Snögubbe',
    balloons: 'Ballonger',
    none: 'Ingen',
    default: 'Standard',
    'high-contrast': 'Hög kontrast',
    mono: 'Svartvitt',
    on: 'På',
    off: 'Av',
  },
  badLives: (allowed) => `Antalet liv måste vara ${allowedValues(allowed)}.`,
  reset: { label: 'Återställ', about: 'Inställningarna blir som de var från början.' },
  resetAction: 'återställ',
  resetTitle: 'Återställ',
  resetQuestion: 'Vill du återställa inställningarna? Namn, ord och statistik finns kvar.',
  keep: 'Nej, behåll dem',
  confirmReset: 'Ja, återställ dem',
};
