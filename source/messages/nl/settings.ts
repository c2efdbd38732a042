/** The Settings screen, in Dutch. */
import type { Messages } from '../messages.ts';
import { allowedValues } from './problems.ts';

export const settings: Messages['settings'] = {
  title: 'Instellingen',
  rows: {
    difficulty: {
      label: 'Niveau',
      about: 'Bepaalt de woorden en de punten. Makkelijk: 8 levens en een gratis raadsel. Gewoon: 6. Moeilijk: 5.',
    },
    rules: {
      label: 'Regels',
      about: 'Klassiek: een fout kost een leven. Beurten: elke gok telt. Gemeen: het woord ontwijkt je steeds.',
    },
    lives: { label: 'Levens', about: 'Na zoveel fouten ben je af. Auto volgt het niveau. Bij Beurten telt elke gok.' },
    list: { label: 'Lijst', about: 'Waarmee je speelt. Alle woorden: elk thema van de taal, plus je eigen woorden.' },
    language: { label: 'Woordentaal', about: 'De taal van de ingebouwde woorden en het dagwoord.' },
    interface: { label: 'Menutaal', about: 'De taal van de menu’s en berichten. Auto volgt de computer.' },
    accents: {
      label: 'Accenten',
      about: 'Soepel: e vindt ook ë en é. Precies: elke letter met een accent raad je apart.',
    },
    picture: { label: 'Plaatje', about: 'Het plaatje dat bij elke fout verandert.' },
    theme: { label: 'Kleuren', about: 'Hoog contrast heeft geen vage tekst, en zwart-wit helemaal geen kleur.' },
    animation: {
      label: 'Animatie',
      about: 'Letters flitsen, en als je wint is er confetti. Je hoeft er nooit op te wachten.',
    },
    name: {
      label: 'Naam',
      about: 'Wie er speelt. Een andere naam is een andere speler, met eigen instellingen en statistieken.',
    },
  },
  values: {
    easy: 'Makkelijk',
    medium: 'Gewoon',
    hard: 'Moeilijk',
    classic: 'Klassiek',
    budget: 'Beurten',
    evil: 'Gemeen',
    auto: 'Auto',
    forgiving: 'Soepel',
    exact: 'Precies',
    gallows: 'Galg',
    snowman: 'Sneeuwpop',
    balloons: 'Ballonnen',
    none: 'Geen',
    default: 'Standaard',
    'high-contrast': 'Hoog contrast',
    mono: 'Zwart-wit',
    on: 'Aan',
    off: 'Uit',
  },
  badLives: (allowed) => `Typ ${allowedValues(allowed)}.`,
  reset: { label: 'Terugzetten', about: 'Zet je instellingen terug zoals ze in het begin waren.' },
  resetAction: 'zet terug',
  resetTitle: 'Terugzetten',
  resetQuestion: 'Je instellingen terugzetten? Je naam, woorden en statistieken blijven.',
  keep: 'Nee, zo laten',
  confirmReset: 'Ja, terugzetten',
};
