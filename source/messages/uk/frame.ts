/** The header, the names of the keys, and the help, in Ukrainian. */
import { PAR } from '../../engine/rules.ts';
import type { Messages } from '../messages.ts';

export const frame: Messages['frame'] = {
  name: 'HANGMAN',
  notSaving: 'Не зберігається',
  notAllSaved: 'Не все збережено',
  changeLost: 'Не вдалося зберегти зміну в налаштуваннях чи словах; перевір її наступного разу.',
  tooSmall: (columns, rows) => `Вікно замале. Розтягни його хоча б до ${columns}x${rows}.`,
  labelled: (name, text) => `${name}: ${text}`,
  more: '↓ ще',
  file: 'Файл',
  folder: 'Папка',
  fileExists: (name) => `Файл ${name} уже існує.`,
  keepBoth: 'Залишити обидва',
  replace: 'Замінити',
  back: 'назад',
  cancel: 'скасувати',
  change: 'змінити',
  choose: 'обрати',
  complete: 'дописати',
  open: 'відкрити',
  type: 'ввести',
  help: 'довідка',
  level: 'рівень',
  move: 'рух',
  scroll: 'гортати',
  save: 'зберегти',
  nextField: 'далі',
  otherField: 'поле',
};

export const keys: Messages['keys'] = {
  enter: 'Enter',
  escape: 'Esc',
  tab: 'Tab',
  space: 'Пробіл',
  backspace: 'Backspace',
  right: '→',
  pages: 'PgUp PgDn',
  quit: 'Ctrl+C',
  suspend: 'Ctrl+Z',
  yes: 'т',
  no: 'н',
};

export const help: Messages['help'] = {
  title: 'Довідка',
  keysTitle: 'Клавіші',
  quit: 'вийти',
  suspend: 'призупинити',
  rulesTitle: 'Правила',
  rules:
    'Відгадай слово літера за літерою. Кожен промах забирає життя. За повтор штрафу немає. Натисни Enter, щоб вписати в клітинки все слово; якщо помилишся, це один промах.',
  starsTitle: 'Зірки',
  stars: [
    'Перемога.',
    'Щонайбільше два промахи й жодної платної підказки.',
    'До того ж жодного промаху, або все слово названо, поки закрито хоча б три літери.',
  ],
  scoringTitle: 'Бали',
  scoring: `Влучання поспіль збільшують комбо. За кожну клітинку з відгаданою літерою ти отримуєш комбо плюс надбавку. Підказка (Tab) коштує стільки ж балів, як промах, але не забирає життя. Якщо переможеш, від ${PAR} віднімаються промахи й підказки, а бонус множиться на те, що залишилося. На легкому рівні загадка безплатна.`,
  lives: 'Життя',
  boost: 'Надбавка',
  miss: 'Промах',
  bonus: 'Бонус',
  otherTitle: 'Інші правила — у «Налаштуваннях»',
  budget: 'Запас ходів: маєш по два ходи на кожну закриту літеру, але щонайбільше 26. Влучання теж забирає хід.',
  evil: 'Хитрі: ведучий не загадує слова наперед. Він ухиляється від твоїх літер, доки може, але ніколи не бреше.',
};
