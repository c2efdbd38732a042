/** The word editor, in Spanish. */
import type { Messages } from '../messages.ts';
import { allOf, capitalised, count, formatNumber, languageName, percent, quoted } from './grammar.ts';
import { because } from './problems.ts';
import { few } from './reader.ts';

function difference(added: number, changed: number, removed: number): string {
  return `${count(added, 'nueva')}, ${count(changed, 'cambiada')}, ${count(removed, 'quitada')}`;
}

export const editor: Messages['editor'] = {
  title: 'Palabras',
  position: (at, words) => (words > 0 ? `${formatNumber(at)} de ${count(words, 'palabra')}` : count(0, 'palabra')),
  hidden: 'oculta',
  searchLabel: 'Buscar',
  noMatch: 'Ninguna palabra coincide. Esc borra la búsqueda.',
  empty: 'Aún no hay palabras. Pulsa «a» para añadir una o «i» para importar un archivo. ← → cambian de lista.',
  unreadable: (cause) => `${capitalised(because(cause))}. Sus palabras quedan como están. ← → cambian de lista.`,
  deleteTitle: 'Borrar lista',
  deleteQuestion: (name, words) => `¿Borrar ${quoted(name)}, que tiene ${count(words, 'palabra')}?`,
  keep: 'No, conservarla',
  confirmDelete: 'Sí, borrarla',
  added: (word) => `Añadiste ${quoted(word)}.`,
  saved: (word) => `Guardaste ${quoted(word)}.`,
  removed: (word) => `Quitaste ${quoted(word)}.`,
  hid: (word) => `Ocultaste ${quoted(word)}.`,
  restored: (word) => `Recuperaste ${quoted(word)}.`,
  made: (name) => `Creaste ${name}. Pulsa «a» para añadir o «i» para importar.`,
  renamed: (name, language) => `Ahora la lista es ${name}, en ${languageName(language)}.`,
  deleted: (name) => `Borraste ${name}.`,
  imported: (name, added, had) =>
    `Añadiste ${count(added, 'palabra')} a ${name}${had > 0 ? `; ${count(had, 'ya estaba', 'ya estaban')}` : ''}.`,
  replaced: (name, added, changed, removed) =>
    `Reemplazaste las palabras de ${name}: ${difference(added, changed, removed)}.`,
  notSaved: (change) => `Solo hasta que salgas: ${change}`,
  undoHint: '«u» lo deshace.',
  undone: (change) => `Deshecho: ${change}`,
  list: 'lista',
  play: 'jugar esta lista',
  add: 'añadir',
  import: 'importar',
  export: 'exportar',
  edit: 'editar',
  remove: 'quitar',
  hide: 'ocultar',
  restore: 'recuperar',
  undo: 'deshacer',
  search: 'buscar',
  done: 'listo',
  clear: 'limpiar',
  newList: 'nueva lista',
  rename: 'renombrar',
  deleteList: 'borrar lista',
  statistics: 'estadísticas',
};

export const entryForm: Messages['entryForm'] = {
  addTitle: (list) => `Añadir a ${list}`,
  editTitle: 'Editar',
  word: 'Palabra',
  wordHelp: 'Palabra o frase, en cualquier idioma.',
  nextHelp: 'Escribe otra palabra o pulsa Esc para terminar.',
  clue: 'Pista',
  clueHelp: 'La pista es opcional. Enter guarda.',
  clueShowsWord: (masked) => `La pista contiene la respuesta. Al jugar se verá: ${masked}`,
  done: 'listo',
};

export const listForm: Messages['listForm'] = {
  newTitle: 'Nueva lista',
  renameTitle: 'Renombrar lista',
  name: 'Nombre',
  nameHelp: 'Por ejemplo, «semana 12».',
  language: 'Idioma',
  languageHelp: (language) => `Déjalo vacío para usar ${languageName(language)} o escribe otro, como francés o sv.`,
};

export const listStatistics: Messages['listStatistics'] = {
  title: (list) => `Estadísticas: ${list}`,
  words: 'Palabras',
  withClue: 'Con pista',
  shortest: 'La más corta',
  longest: 'La más larga',
  meanLength: 'Longitud media',
  byLength: 'Palabras por longitud',
  byLetter: 'Letras más usadas',
};

export const importing: Messages['importing'] = {
  title: 'Importar',
  intro:
    'Pega tus palabras, escribe la ruta de un archivo o arrástralo aquí. Puede ser texto, CSV, Excel, Word, Markdown, JSON, Quizlet, Anki o KVTML.',
  shortIntro: 'Pega palabras o escribe una ruta.',
  reading: (share) => `Leyendo… ${percent(share)}`,
  previewTitle: 'Revisa la lista',
  ticked: (words) => count(words, 'palabra'),
  readAs: (format) => `Formato: ${format}.`,
  oneSheet: 'Solo se importa la hoja que ves.',
  emptySheet: 'Esta hoja está vacía. ← → muestran las demás.',
  word: 'Palabra',
  clue: 'Pista',
  column: (number, name = '') => (name ? `${number}: ${name}` : `col. ${number}`),
  takenFrom: (heading, name) => `${heading} (${name})`,
  leftOut: (name) => `Omitida (${name})`,
  questions: {
    word: '¿Qué columna tiene las palabras?',
    clue: '¿Qué columna tiene las pistas?',
    layout: 'Leer como',
    separator: 'Separador',
    encoding: '¿Qué letras tiene el archivo?',
  },
  allColumns: 'todas',
  noClues: 'sin pistas',
  ownSeparator: 'con el separador que yo escriba…',
  separator: 'Separador',
  separatorHelp: 'Escribe lo que separa cada palabra de su pista, como ::',
  encodings: {
    'UTF-8': 'Todas, de un programa actual',
    'Windows-1252': 'Occidentales, de Windows',
    Macintosh: 'Occidentales, de Mac antiguo',
    'Windows-1250': 'Centroeuropeas',
    'Windows-1257': 'Bálticas',
    'Windows-1254': 'Turcas',
    'Windows-1251': 'Cirílicas',
    'Windows-1253': 'Griegas',
    'Windows-1255': 'Hebreas',
    'Windows-1256': 'Árabes',
    Shift_JIS: 'Japonesas',
    GB18030: 'Chinas',
    'EUC-KR': 'Coreanas',
  },
  saveTitle: (words) => `Guardar ${count(words, 'palabra')}`,
  addTo: (list) => `Añadir a ${list}`,
  addAbout: (added, had) =>
    `Añade ${count(added, 'palabra')}.${had > 0 ? ` ${count(had, 'ya está en la lista y conserva su pista', 'ya están en la lista y conservan sus pistas')}.` : ''}`,
  makeNew: 'Crear una lista nueva',
  makeNewAbout: 'Tendrá su propio nombre y su idioma.',
  replace: (list) => `Reemplazar ${list}`,
  replaceAbout: (added, changed, items) =>
    `Puedes deshacerlo. ${difference(added, changed, items.length)}${items.length > 0 ? `: ${allOf(few(items.map(quoted)))}` : ''}.`,
  read: 'leer',
  goOn: 'seguir',
  tick: 'marcar',
  untick: 'desmarcar',
  sheet: 'hoja',
  wordColumn: 'col. palabras',
  clueColumn: 'col. pistas',
  swap: 'invertir',
  layout: 'otro formato',
  encoding: 'corregir letras',
};

export const exporting: Messages['exporting'] = {
  title: (list) => `Exportar ${list}`,
  intro: 'Escribe el nombre del archivo, con .csv para una hoja de cálculo o .txt para texto simple.',
  done: (words, file) => `Guardaste ${count(words, 'palabra')} en ${file}.`,
};
