/** The header, the keys and the help, in Dutch. */
import { PAR } from '../../engine/rules.ts';
import type { Messages } from '../messages.ts';

export const frame: Messages['frame'] = {
  name: 'HANGMAN',
  notSaving: 'Slaat niet op',
  notAllSaved: 'Deels opgeslagen',
  changeLost: 'Een wijziging in de instellingen of de woorden is niet opgeslagen; kijk het de volgende keer na.',
  tooSmall: (columns, rows) => `Het venster is te klein. Maak het minstens ${columns}x${rows}.`,
  labelled: (name, text) => `${name}: ${text}`,
  more: '↓ meer',
  file: 'Bestand',
  folder: 'Map',
  fileExists: (name) => `Er is al een bestand dat ${name} heet.`,
  keepBoth: 'Allebei houden',
  replace: 'Vervangen',
  back: 'terug',
  cancel: 'terug',
  change: 'wijzig',
  choose: 'kies',
  complete: 'vul aan',
  open: 'open',
  type: 'typ',
  help: 'hulp',
  level: 'niveau',
  move: 'beweeg',
  scroll: 'scrol',
  save: 'opslaan',
  nextField: 'verder',
  otherField: 'veld',
};

export const keys: Messages['keys'] = {
  enter: 'Enter',
  escape: 'Esc',
  tab: 'Tab',
  space: 'Spatie',
  backspace: 'Backspace',
  right: '→',
  pages: 'PgUp PgDn',
  quit: 'Ctrl+C',
  suspend: 'Ctrl+Z',
  yes: 'j',
  no: 'n',
};

export const help: Messages['help'] = {
  title: 'Hulp',
  keysTitle: 'Toetsen hier',
  quit: 'afsluiten',
  suspend: 'onderbreken',
  rulesTitle: 'Spelregels',
  rules:
    'Raad het woord, letter voor letter. Elke fout kost een leven. Dezelfde letter nog eens kost niets. Druk op Enter om het hele woord in te vullen; klopt het niet, dan is dat één fout. De ij telt als twee letters.',
  starsTitle: 'Sterren',
  stars: [
    'Het woord geraden.',
    'Hooguit twee fouten en geen betaalde hint.',
    'Ook nog foutloos, of het hele woord ingevuld met minstens drie letters verborgen.',
  ],
  scoringTitle: 'Punten',
  scoring: `Goede letters op rij vormen een combo. Een goede letter scoort de combo plus de extra, voor elke plek waar hij staat. Een hint (Tab) kost evenveel punten als een fout, maar geen leven. Win je, dan krijg je de bonus voor elke fout of hint minder dan ${PAR}. Bij Makkelijk is het raadsel gratis.`,
  lives: 'Levens',
  boost: 'Extra',
  miss: 'Fout',
  bonus: 'Bonus',
  otherTitle: 'Andere regels, bij Instellingen',
  budget: 'Beurten: je krijgt twee beurten per verborgen letter, hooguit 26. Ook een goede letter kost een beurt.',
  evil: 'Gemeen: de spelleider heeft nog geen woord gekozen. Hij ontwijkt je letters zolang hij kan, maar hij liegt nooit.',
};
