/** The Settings screen, in Russian. */
import type { Messages } from '../messages.ts';
import { allowedValues } from './problems.ts';

export const settings: Messages['settings'] = {
  title: 'Настройки',
  rows: {
    difficulty: {
      label: 'Уровень',
      about: 'Меняет слова и очки. Лёгкий: 8 жизней и загадка даром, средний: 6, трудный: 5.',
    },
    rules: {
      label: 'Правила',
      about: 'Обычные: промах — минус жизнь. Запас: каждый ход на счету. Хитрые: слово меняется.',
    },
    lives: {
      label: 'Жизни',
      about: 'Сколько промахов до конца раунда. Авто — по уровню. С запасом ходов считают ходы.',
    },
    list: { label: 'Список', about: 'Слова для игры. «Все слова» — это все темы языка и «Мои слова».' },
    language: { label: 'Язык слов', about: 'Язык встроенных слов и слова дня.' },
    interface: { label: 'Язык меню', about: 'Язык меню и сообщений. Авто — как на компьютере.' },
    accents: { label: 'Знаки букв', about: 'Мягко: е открывает и ё. Строго: буквы со значками угадывают отдельно.' },
    picture: { label: 'Картинка', about: 'Она меняется с каждым промахом.' },
    theme: { label: 'Цвета', about: 'В контрастных нет бледного текста, а в чёрно-белых нет цвета.' },
    animation: { label: 'Анимация', about: 'Вспышки после хода и конфетти за победу. Ждать их не нужно.' },
    name: { label: 'Имя', about: 'Кто играет. Другое имя — другой игрок, со своими настройками и статистикой.' },
  },
  values: {
    easy: 'Лёгкий',
    medium: 'Средний',
    hard: 'Трудный',
    classic: 'Обычные',
    budget: 'Запас ходов',
    evil: 'Хитрые',
    auto: 'Авто',
    forgiving: 'Мягко',
    exact: 'Строго',
    gallows: 'Виселица',
    snowman: 'Снеговик',
    balloons: 'Шарики',
    none: 'Нет',
    default: 'Обычные',
    'high-contrast': 'Контрастные',
    mono: 'Чёрно-белые',
    on: 'Вкл.',
    off: 'Выкл.',
  },
  badLives: (allowed) => `Жизни — это ${allowedValues(allowed)}.`,
  reset: { label: 'Сброс настроек', about: 'Вернуть настройки, какими они были сначала.' },
  resetAction: 'сброс',
  resetTitle: 'Сброс',
  resetQuestion: 'Вернуть начальные настройки? Имя, слова и статистика останутся.',
  keep: 'Нет, оставить',
  confirmReset: 'Да, сбросить',
};
