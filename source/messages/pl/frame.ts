/** The header, the keys and the help, in Polish. */
import { PAR } from '../../engine/rules.ts';
import type { Messages } from '../messages.ts';

export const frame: Messages['frame'] = {
  name: 'HANGMAN',
  notSaving: 'Bez zapisu',
  notAllSaved: 'Niepełny zapis',
  changeLost: 'Nie udało się zapisać zmiany w ustawieniach lub słowach; sprawdź ją następnym razem.',
  tooSmall: (columns, rows) => `Okno jest za małe. Powiększ je co najmniej do ${columns}x${rows}.`,
  labelled: (name, text) => `${name}: ${text}`,
  more: '↓ więcej',
  file: 'Plik',
  folder: 'Folder',
  fileExists: (name) => `Plik ${name} już istnieje.`,
  keepBoth: 'Zachowaj oba',
  replace: 'Zastąp go',
  back: 'wróć',
  cancel: 'anuluj',
  change: 'zmień',
  choose: 'wybierz',
  complete: 'uzupełnij',
  open: 'otwórz',
  type: 'wpisz',
  help: 'pomoc',
  level: 'poziom',
  move: 'ruch',
  scroll: 'przewiń',
  save: 'zapisz',
  nextField: 'dalej',
  otherField: 'pole',
};

export const keys: Messages['keys'] = {
  enter: 'Enter',
  escape: 'Esc',
  tab: 'Tab',
  space: 'Spacja',
  backspace: 'Backspace',
  right: '→',
  pages: 'PgUp PgDn',
  quit: 'Ctrl+C',
  suspend: 'Ctrl+Z',
  yes: 't',
  no: 'n',
};

export const help: Messages['help'] = {
  title: 'Pomoc',
  keysTitle: 'Klawisze',
  quit: 'wyjdź',
  suspend: 'wstrzymaj',
  rulesTitle: 'Zasady',
  rules:
    'Odgadnij słowo litera po literze. Każde pudło kosztuje życie. Powtórzona litera nic nie kosztuje. Naciśnij Enter, by wpisać całe słowo; złe słowo to jedno pudło.',
  starsTitle: 'Gwiazdki',
  stars: [
    'Wygrana.',
    'Najwyżej dwa pudła i żadnej płatnej podpowiedzi.',
    'Do tego zero pudeł albo całe słowo podane, gdy ukryte są co najmniej trzy litery.',
  ],
  scoringTitle: 'Punkty',
  scoring: `Trafienia z rzędu budują kombo. Trafiona litera daje kombo plus dodatek za każde pole, na którym stoi. Podpowiedź (Tab) kosztuje tyle punktów co pudło, ale nie zabiera życia. Gdy wygrasz, a pudeł i podpowiedzi jest razem mniej niż ${PAR}, każde jedno mniej daje premię. Na łatwym poziomie zagadka jest za darmo.`,
  lives: 'Życia',
  boost: 'Dodatek',
  miss: 'Pudło',
  bonus: 'Premia',
  otherTitle: 'Inne zasady (w Ustawieniach)',
  budget: 'Limit ruchów: masz dwa ruchy na każdą ukrytą literę, najwyżej 26. Trafienia też je zużywają.',
  evil: 'Z chochlikiem: chochlik nie wybrał słowa. Wymyka ci się, jak długo może, ale nigdy nie kłamie.',
};
