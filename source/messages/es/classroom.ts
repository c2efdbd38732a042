/** The Classroom, in Spanish. */
import type { Messages } from '../messages.ts';
import { count, formatNumber, languageName, plural, quoted } from './grammar.ts';
import { homeworkFault } from './problems.ts';

export const classroom: Messages['classroom'] = {
  title: 'Aula',
  doHomework: { label: 'Hacer mi tarea', about: 'Para estudiantes: abre el archivo que te dio tu profe.' },
  setHomework: { label: 'Crear una tarea', about: 'Para docentes: convierte una lista en un archivo para la clase.' },
  results: { label: 'Ver resultados', about: 'Para docentes: mira en las entregas quién aprendió las palabras.' },
  pickList: '¿Qué palabras?',
  listHelp: 'Para usar una lista tuya, ve a Palabras, en el menú.',
  words: (words) => count(words, 'palabra'),
};

export const setHomework: Messages['setHomework'] = {
  title: 'Crear una tarea',
  make: 'Crear el archivo',
  makeAbout: (words, language) =>
    `${count(words, 'palabra')} en ${languageName(language)}. Cada estudiante juega la lista una vez, en orden.`,
  name: { label: 'Título', about: 'Lo que verá la clase encima de cada palabra.' },
  lives: { label: 'Vidas', about: 'Con cuántos errores se pierde la palabra.' },
  accents: { label: 'Acentos', about: 'Flexibles: «e» vale también por «é». Exactos: hay que acertar el acento.' },
  hints: 'Comodines',
  hintLevels: {
    none: { label: 'Ninguno', about: 'Sin pista ni comodines: solo se ven los huecos.' },
    clue: { label: 'Pista', about: 'La pista se ve desde el principio. No hay más comodines.' },
    all: { label: 'Todos', about: 'Hay pista, y pueden pedir una letra o la mejor jugada. Verás cuántas veces.' },
  },
  fileAbout: (file) => `Se guardará como ${file}`,
  fileIntro: '¿Dónde quieres guardar el archivo? Escribe una carpeta o la ruta completa.',
  madeTitle: 'La tarea está lista',
  madeAt: 'Envía este archivo a tu clase:',
  tellTitle: 'Diles esto',
  tellPupils: (name) =>
    `Guarda ${name} en Descargas. Abre hangman y elige Aula y luego Hacer mi tarea. Al terminar, entrega el archivo que te indique el juego.`,
  afterwards: 'Reúne en una carpeta los archivos que te entreguen y elige Ver resultados.',
  done: 'listo',
};

export const doHomework: Messages['doHomework'] = {
  title: 'Mi tarea',
  none: 'No hay ninguna tarea. Guarda el archivo de tu profe en Descargas.',
  another: 'Abrir otro archivo…',
  lookedIn: 'Si el archivo no está en esta carpeta, en Descargas ni en el Escritorio.',
  goOn: 'Sigue donde lo dejaste.',
  isFinished: 'Mira cómo te fue y guarda otra vez el archivo para entregar.',
  fileIntro: 'Escribe la ruta del archivo de tu profe o arrástralo aquí.',
  cannotOpen: 'no se abre',
  progress: (played, total) =>
    played === 0 ? count(total, 'palabra') : played < total ? `llevas ${played} de ${total}` : 'terminada',
  who: '¿Quién eres?',
  someoneElse: 'Otra persona',
  nameHasBegun: 'Alguien con este nombre ya empezó esta tarea. Si no eres tú, añade algo a tu nombre.',
  nameIntro: (title) => `Tarea: ${title}`,
  name: 'Tu nombre',
  nameHelp: 'Escribe tu nombre y tu apellido para que tu profe sepa quién eres.',
  start: 'empezar',
  handInSoFar: 'guardar un archivo con lo que llevas',
  verdict: (won, total) =>
    won === total
      ? `¡Muy bien! Acertaste ${total > 1 ? `las ${total} palabras` : 'la palabra'}.`
      : `¡Terminaste! Acertaste ${won} de ${count(total, 'palabra')}.`,
  handInFile: (file) => `Entrega este archivo: ${file}`,
  handIn: 'Entrega este archivo:',
  inFolder: (folder) => `Está en ${folder}`,
  wordsTitle: 'Tus palabras',
  toPractise: 'repítela en Práctica',
  folderIntro: '¿En qué carpeta quieres guardar tu archivo?',
  done: 'listo',
  practise: 'practicar',
  writeAgain: 'guardar en otra carpeta',
};

export const classResults: Messages['classResults'] = {
  more: (files) => `y ${formatNumber(files)} más`,
  title: 'Resultados',
  where: '¿Dónde están los archivos de la clase?',
  another: 'Otra carpeta…',
  lookedIn: 'Si los archivos no están en esta carpeta, en Descargas ni en el Escritorio.',
  folderIntro: 'Escribe la carpeta con los archivos de la clase o arrástrala aquí.',
  files: (files) => count(files, 'archivo'),
  which: '¿Qué tarea?',
  assignmentIntro: 'Esta tarea se creó en otra máquina. Escribe la ruta de su archivo .hangman.',
  handedIn: (pupils) => count(pupils, 'entrega'),
  grid: 'Clase',
  words: 'Palabras',
  missing: (pupils) => (pupils > 0 ? `${plural(pupils, 'Falta', 'Faltan')}: ${formatNumber(pupils)}` : 'Faltan'),
  skipped: (files) => `Omitidos: ${formatNumber(files)}`,
  toCheck: 'Revisar',
  doubts: {
    misfit: 'Algunas jugadas no encajan con esta tarea. Quizá se jugó con una copia modificada.',
    sameName: 'Otro resultado tiene el mismo nombre: son dos alumnos o un segundo intento.',
  },
  pupil: 'Nombre',
  word: 'Palabra',
  status: 'Estado',
  won: 'Ganadas',
  misses: 'Errores',
  hints: 'Comodines',
  averageMisses: 'Media de errores',
  outOf: (some, all) => `${formatNumber(some)}/${formatNumber(all)}`,
  statuses: { finished: 'terminada', unfinished: 'sin terminar', missing: 'sin entregar' },
  outcomes: { won: 'ganada', hard: 'ganada con dificultad', lost: 'perdida' },
  marks: { won: 'ganada', hard: 'con 3+ errores o comodín', lost: 'perdida', unplayed: 'sin jugar' },
  hardestFirst: 'Primero las más difíciles:',
  spokenRow: (name, won, total, items) =>
    `${name}: acertó ${won} de ${total}${items.length > 0 ? `; falló ${items.join(', ')}` : ''}`,
  nobody: 'Ningún archivo de aquí vale para esta tarea.',
  missingNames: (names) => `${plural(names.length, 'Falta', 'Faltan')}: ${names.join(', ')}`,
  unlisted: (names) => `Entregas cuyo nombre no se reconoce en la lista de la clase: ${names.join(', ')}`,
  noClass: 'Para ver quién falta, pulsa «c» y escribe los nombres de tu clase.',
  nobodyMissing: (pupils) => `No falta nadie en tu clase de ${count(pupils, 'estudiante')}.`,
  missingOf: (missing, pupils) =>
    `${formatNumber(missing)} de ${count(pupils, 'estudiante')} no ${plural(missing, 'entregó', 'entregaron')} nada:`,
  classTitle: 'Tu clase',
  classIntro: 'Separa los nombres con comas, pega una lista o escribe la ruta de un archivo.',
  names: 'Nombres',
  rejected: (name, fault) => `${name} ${homeworkFault(fault)}.`,
  pupilSummary: ({ won, misses, hints }, total) =>
    `Acertó ${won} de ${count(total, 'palabra')}, con ${count(misses, 'error', 'errores')} y ${count(hints, 'comodín', 'comodines')}. ✗ marca los errores.`,
  wholeWord: quoted,
  hint: '(comodín)',
  gaveUp: '(se rindió)',
  guesses: 'intentos',
  page: 'página',
  moreWords: 'más palabras',
  saveCsv: 'guardar CSV',
  newList: 'lista de repaso',
  setClass: 'nombres',
  saved: (file) => `Se guardó como ${file}`,
  missedEnding: 'repaso',
  listMade: (name, words) =>
    `La lista ${quoted(name)} tiene ${count(words, 'palabra')} que la clase falló. Está en Palabras.`,
};
