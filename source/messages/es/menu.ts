/** The menu and its screens, in Spanish. */
import type { Messages } from '../messages.ts';
import { titled } from '../wording.ts';
import { count, formatNumber, quoted } from './grammar.ts';

export const listTitle = titled({ all: 'Todas las palabras', dictionary: 'Diccionario', custom: 'Mis palabras' });

export const menu: Messages['menu'] = {
  continue: { label: 'Continuar', about: 'Sigue con la ronda en pausa' },
  continueIn: {
    daily: 'Sigue con la palabra del día',
    practice: 'Sigue con la práctica',
    evil: 'Sigue con la ronda contra el villano',
    homework: 'Sigue con la tarea',
    match: 'Sigue con el torneo',
    quest: 'Sigue con la misión',
    sprint: 'Sigue con la carrera',
  },
  play: { label: 'Jugar', about: 'Adivina una palabra nueva' },
  ownWords: { label: 'Jugar en español', about: 'Palabras y pistas en español' },
  topics: { label: 'Temas', about: 'Elige un tema y reúne sus estrellas' },
  quest: { label: 'Misión', about: 'Diez palabras, amuletos y un villano' },
  daily: { label: 'Palabra del día', about: 'Una al día, igual para todo el mundo' },
  dailyNew: 'nueva',
  dailyDone: 'hecha',
  streak: (days) => `racha ${days}`,
  due: (words) => count(words, 'pendiente'),
  manyDue: (words) => `${words}+ pendientes`,
  moreGames: { label: 'Más juegos', about: 'Práctica, carrera, torneo y más' },
  classroom: { label: 'Aula', about: 'Tareas y un torneo por equipos' },
  words: { label: 'Palabras', about: 'Edita o importa tus propias listas' },
  statistics: { label: 'Estadísticas', about: 'Victorias, rachas y récords' },
  settings: { label: 'Opciones', about: 'Nivel, reglas, dibujo' },
  languages: { label: 'Idioma', about: 'El de los menús y el de las palabras' },
  quit: { label: 'Salir', about: '¡Hasta la próxima!' },
  playing: (name) => `Juega: ${name}`,
  changePlayer: 'perfil',
};

export const languages: Messages['languages'] = {
  title: 'Idioma',
  menus: '¿En qué idioma quieres los menús?',
  words: '¿En qué idioma quieres las palabras?',
  auto: 'El del sistema',
};

export const moreGames: Messages['moreGames'] = {
  title: 'Más juegos',
  practice: { label: 'Práctica', about: 'Cada palabra que pierdes vuelve enseguida, y luego tras 1, 3 y 7 días.' },
  noneDue: 'al día',
  reverse: { label: 'Adivino tu palabra', about: 'Tú piensas una palabra y la máquina intenta adivinarla.' },
  evil: {
    label: 'Contra el villano',
    about: 'El villano cambia de palabra para esquivarte, pero no miente. ¡Atrápalo!',
  },
};

export const topics: Messages['topics'] = {
  title: 'Temas',
  play: 'jugar',
  progress: ({ won, total }) => `${formatNumber(won)}/${formatNumber(total)}`,
  stars: (stars) => count(stars, 'estrella'),
  about: ({ won, total, stars }) =>
    `Llevas ${formatNumber(won)} de ${count(total, 'palabra')} y ${count(stars, 'estrella')}.`,
};

export const players: Messages['players'] = {
  title: '¿Quién juega?',
  unnamed: 'Sin nombre',
  rounds: (played) => count(played, 'ronda'),
  current: 'juega ahora',
  newPlayer: 'Nuevo perfil',
  add: 'añadir',
  rename: 'renombrar',
  delete: 'borrar',
  name: 'Nombre',
  addHelp: 'Cada perfil tiene sus estrellas, estadísticas y opciones.',
  renameTitle: 'Cambiar el nombre',
  renameHelp: 'Las estrellas y las estadísticas no se pierden.',
  badName: (maxLength) => `Escribe un nombre de 1 a ${maxLength} caracteres.`,
  deleteTitle: 'Borrar perfil',
  deleteQuestion: (name, played) =>
    `¿Borrar el perfil ${quoted(name)}, con ${count(played, 'ronda')}? No se puede deshacer.`,
  keep: 'No, conservarlo',
  confirmDelete: 'Sí, borrarlo',
};
