/** The Settings screen, in Polish. */
import type { Messages } from '../messages.ts';
import { allowedValues } from './problems.ts';

export const settings: Messages['settings'] = {
  title: 'Ustawienia',
  rows: {
    difficulty: {
      label: 'Poziom',
      about: 'Dobiera słowa i punktację. Łatwy: 8 żyć i darmowa zagadka, średni: 6, trudny: 5.',
    },
    rules: {
      label: 'Zasady',
      about: 'Klasyczne: pudło zabiera życie. Limit: każdy ruch się liczy. Z chochlikiem: słowo ucieka.',
    },
    lives: { label: 'Życia', about: 'Ile pudeł kończy rundę. Auto zależy od poziomu. Przy limicie liczą się ruchy.' },
    list: { label: 'Lista', about: 'Słowa do gry. Wszystkie to każdy temat w tym języku i twoje własne słowa.' },
    language: { label: 'Język słów', about: 'Język wbudowanych słów i słowa dnia.' },
    interface: { label: 'Język menu', about: 'Język menu i komunikatów. Auto to język komputera.' },
    accents: {
      label: 'Obce akcenty',
      about: 'Łagodnie: e odkrywa też é i è. Dokładnie: każdą literę z akcentem zgadujesz osobno.',
    },
    picture: { label: 'Obrazek', about: 'Obrazek, który zmienia się po każdym pudle.' },
    theme: { label: 'Kolory', about: 'Kontrastowe nie mają bladego tekstu. Można też grać bez kolorów.' },
    animation: {
      label: 'Animacje',
      about: 'Trafienia i pudła migają, a wygrana sypie konfetti. Nie trzeba na nie czekać.',
    },
    name: { label: 'Imię', about: 'Kto gra. Inne imię to inny gracz, z własnymi ustawieniami i statystykami.' },
  },
  values: {
    easy: 'Łatwy',
    medium: 'Średni',
    hard: 'Trudny',
    classic: 'Klasyczne',
    budget: 'Limit ruchów',
    evil: 'Z chochlikiem',
    auto: 'Auto',
    forgiving: 'Łagodnie',
    exact: 'Dokładnie',
    gallows: 'Szubienica',
    snowman: 'Bałwan',
    balloons: 'Balony',
    none: 'Brak',
    default: 'Zwykłe',
    'high-contrast': 'Kontrastowe',
    mono: 'Bez kolorów',
    on: 'Tak',
    off: 'Nie',
  },
  badLives: (allowed) => `Życia to ${allowedValues(allowed)}.`,
  reset: { label: 'Przywróć domyślne', about: 'Przywraca początkowe ustawienia.' },
  resetAction: 'przywróć',
  resetTitle: 'Przywróć domyślne',
  resetQuestion: 'Przywrócić początkowe ustawienia? Imię, słowa i statystyki zostaną.',
  keep: 'Nie, zostaw moje',
  confirmReset: 'Tak, przywróć',
};
