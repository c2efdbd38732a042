/** The menu, the topics and the players, in Polish. */
import type { Messages } from '../messages.ts';
import { titled } from '../wording.ts';
import { count, formatNumber, ofWords, quoted, rounds, stars, upToCharacters, words } from './grammar.ts';

export const listTitle = titled({ all: 'Wszystkie słowa', dictionary: 'Słownik', custom: 'Własne słowa' });

export const menu: Messages['menu'] = {
  continue: { label: 'Kontynuuj', about: 'Wróć do przerwanej rundy' },
  continueIn: {
    daily: 'Wróć do słowa dnia',
    practice: 'Wróć do powtórki',
    evil: 'Wróć do gry z chochlikiem',
    homework: 'Wróć do zadania',
    match: 'Wróć do meczu',
    quest: 'Wróć na wyprawę',
    sprint: 'Wróć do sprintu',
  },
  play: { label: 'Graj', about: 'Odgadnij nowe słowo' },
  ownWords: { label: 'Graj po polsku', about: 'Słowa i zagadki po polsku' },
  topics: { label: 'Tematy', about: 'Wybierz temat i zbieraj gwiazdki' },
  quest: { label: 'Wyprawa', about: 'Dziesięć słów, amulety i chochlik' },
  daily: { label: 'Słowo dnia', about: 'Co dzień jedno, to samo dla każdego' },
  dailyNew: 'nowe',
  dailyDone: 'gotowe',
  streak: (days) => `seria ${days}`,
  due: (due) => `${words(due)} na dziś`,
  manyDue: (due) => `${due}+ słów na dziś`,
  moreGames: { label: 'Więcej gier', about: 'Powtórki, sprint, mecz i inne' },
  classroom: { label: 'Klasa', about: 'Zadania domowe i mecz drużyn' },
  words: { label: 'Słowa', about: 'Twórz lub wczytuj własne listy' },
  statistics: { label: 'Statystyki', about: 'Wygrane, serie i najlepsze wyniki' },
  settings: { label: 'Ustawienia', about: 'Poziom, zasady, obrazek' },
  languages: { label: 'Język', about: 'Język menu i język słów' },
  quit: { label: 'Wyjdź', about: 'Do zobaczenia' },
  playing: (name) => `Gra: ${name}`,
  changePlayer: 'gracz',
};

export const languages: Messages['languages'] = {
  title: 'Język',
  menus: 'W jakim języku ma być menu?',
  words: 'W jakim języku mają być słowa?',
  auto: 'Jak w komputerze',
};

export const moreGames: Messages['moreGames'] = {
  title: 'Więcej gier',
  practice: { label: 'Powtórki', about: 'Nieodgadnięte słowo wraca od razu, a potem po 1, 3 i 7 dniach.' },
  noneDue: 'nic na dziś',
  reverse: { label: 'Komputer zgaduje', about: 'Ty wymyślasz słowo, a komputer je zgaduje.' },
  evil: {
    label: 'Gra z chochlikiem',
    about: 'Chochlik ciągle zmienia słowo, by ci uciec, ale nigdy nie kłamie. Złap go!',
  },
};

export const topics: Messages['topics'] = {
  title: 'Tematy',
  play: 'graj',
  progress: ({ won, total }) => `${formatNumber(won)}/${formatNumber(total)}`,
  stars,
  about: (topic) =>
    `Masz ${formatNumber(topic.won)} z ${ofWords(topic.total)} i ${count(topic.stars, 'gwiazdkę', 'gwiazdki', 'gwiazdek')}.`,
};

export const players: Messages['players'] = {
  title: 'Kto gra?',
  unnamed: 'Gracz',
  rounds,
  current: 'teraz gra',
  newPlayer: 'Nowy gracz',
  add: 'dodaj',
  rename: 'zmień imię',
  delete: 'usuń',
  name: 'Imię',
  addHelp: 'Każdy ma własne gwiazdki, statystyki i ustawienia.',
  renameTitle: 'Zmień imię',
  renameHelp: 'Gwiazdki i statystyki zostają.',
  badName: (maxLength) => `Wpisz imię: ${upToCharacters(maxLength)}.`,
  deleteTitle: 'Usuń gracza',
  deleteQuestion: (name, played) =>
    `Usunąć gracza ${quoted(name)} i jego wyniki (${rounds(played)})? Nie da się tego cofnąć.`,
  keep: 'Nie, zostaw',
  confirmDelete: 'Tak, usuń',
};
