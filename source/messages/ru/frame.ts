/** The header, the names of the keys, and the help, in Russian. */
import { PAR } from '../../engine/rules.ts';
import type { Messages } from '../messages.ts';

export const frame: Messages['frame'] = {
  name: 'HANGMAN',
  notSaving: 'Не сохраняется',
  notAllSaved: 'Сохранено не всё',
  changeLost: 'Изменение настроек или слов не сохранилось; проверь его в следующий раз.',
  tooSmall: (columns, rows) => `Окно слишком мало. Растяни его хотя бы до ${columns}x${rows}.`,
  labelled: (name, text) => `${name}: ${text}`,
  more: '↓ ещё',
  file: 'Файл',
  folder: 'Папка',
  fileExists: (name) => `Файл ${name} уже есть.`,
  keepBoth: 'Оставить оба',
  replace: 'Заменить',
  back: 'назад',
  cancel: 'отмена',
  change: 'менять',
  choose: 'выбрать',
  complete: 'дописать',
  open: 'открыть',
  type: 'ввод',
  help: 'помощь',
  level: 'уровень',
  move: 'курсор',
  scroll: 'листать',
  save: 'сохранить',
  nextField: 'далее',
  otherField: 'поле',
};

export const keys: Messages['keys'] = {
  enter: 'Enter',
  escape: 'Esc',
  tab: 'Tab',
  space: 'Пробел',
  backspace: 'Backspace',
  right: '→',
  pages: 'PgUp PgDn',
  quit: 'Ctrl+C',
  suspend: 'Ctrl+Z',
  yes: 'д',
  no: 'н',
};

export const help: Messages['help'] = {
  title: 'Помощь',
  keysTitle: 'Клавиши',
  quit: 'выход',
  suspend: 'приостановить',
  rulesTitle: 'Правила',
  rules:
    'Угадай слово по буквам. Каждый промах отнимает жизнь. За повтор штрафа нет. Нажми Enter, чтобы вписать в клетки всё слово; если оно неверное, это один промах.',
  starsTitle: 'Звёзды',
  stars: [
    'Победа.',
    'Не больше двух промахов и без платных подсказок.',
    'А ещё ни одного промаха, или слово названо целиком, пока скрыты хотя бы три буквы.',
  ],
  scoringTitle: 'Очки',
  scoring: `Попадания подряд растят комбо. За каждую открытую клетку ты получаешь комбо плюс прибавку. Подсказка (Tab) отнимает столько же очков, сколько промах, но не жизнь. При победе из ${PAR} вычитаются промахи и подсказки, и бонус умножается на то, что осталось. На лёгком уровне загадка бесплатная.`,
  lives: 'Жизни',
  boost: 'Прибавка',
  miss: 'Промах',
  bonus: 'Бонус',
  otherTitle: 'Другие правила — в «Настройках»',
  budget: 'Запас ходов: по два хода на каждую скрытую букву, но не больше 26. Попадания тоже тратят ход.',
  evil: 'Хитрые: ведущий не выбрал слово заранее. Он уворачивается от твоих букв, пока может, но никогда не врёт.',
};
