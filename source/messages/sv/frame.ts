/** The header, the names of the keys, and the help, in Swedish. */
import { PAR } from '../../engine/rules.ts';
import type { Messages } from '../messages.ts';

export const frame: Messages['frame'] = {
  name: 'HÄNGA GUBBE',
  notSaving: 'Sparar inte',
  notAllSaved: 'Något osparat',
  changeLost: 'En ändring av inställningarna eller orden gick inte att spara. Kolla den nästa gång.',
  tooSmall: (columns, rows) => `Fönstret är för litet. Gör det minst ${columns}x${rows} för att fortsätta.`,
  labelled: (name, text) => `${name}: ${text}`,
  more: '↓ mer',
  file: 'Fil',
  folder: 'Mapp',
  fileExists: (name) => `Det finns redan en fil som heter ${name}.`,
  keepBoth: 'Behåll båda',
  replace: 'Ersätt den',
  back: 'bakåt',
  cancel: 'avbryt',
  change: 'ändra',
  choose: 'välj',
  complete: 'fyll i',
  open: 'öppna',
  type: 'skriv',
  help: 'hjälp',
  level: 'nivå',
  move: 'flytta',
  scroll: 'rulla',
  save: 'spara',
  nextField: 'nästa',
  otherField: 'fält',
};

export const keys: Messages['keys'] = {
  enter: 'Enter',
  escape: 'Esc',
  tab: 'Tab',
  space: 'Mellanslag',
  backspace: 'Backsteg',
  right: '→',
  pages: 'PgUp PgDn',
  quit: 'Ctrl+C',
  suspend: 'Ctrl+Z',
  yes: 'j',
  no: 'n',
};

export const help: Messages['help'] = {
  title: 'Hjälp',
  keysTitle: 'Tangenter här',
  quit: 'avsluta',
  suspend: 'pausa',
  rulesTitle: 'Regler',
  rules:
    'Lista ut ordet, en bokstav i taget. Varje miss kostar ett liv. Att gissa samma sak igen kostar inget. Tryck på Enter för att skriva hela ordet i luckorna. Är det fel räknas det som en miss.',
  starsTitle: 'Stjärnor',
  stars: [
    'Du vinner.',
    'Högst två missar och inga köpta tips.',
    'Dessutom ingen miss alls, eller hela ordet gissat med minst tre bokstäver dolda.',
  ],
  scoringTitle: 'Poäng',
  scoring: `Träffar i rad bygger en kombo. En träff ger kombo plus extra för varje plats där bokstaven står. Ett tips (Tab) kostar lika många poäng som en miss, men inget liv. Vinner du med färre än ${PAR} missar och tips får du bonus för varje steg under gränsen. På nivån Lätt är ledtråden gratis.`,
  lives: 'Liv',
  boost: 'Extra',
  miss: 'Miss',
  bonus: 'Bonus',
  otherTitle: 'Fler regler i Inställningar',
  budget: 'Budget: du får två gissningar för varje dold bokstav, högst 26. Även träffar drar en gissning.',
  evil: 'Luringen: din motståndare har inte valt något ord. Den smiter undan så länge det går, men ljuger aldrig.',
};
