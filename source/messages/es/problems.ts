/** Errors and notices, in Spanish. */
import type { Allowed, Cause, FileLabel, HomeworkFault, Problem } from '../../problems.ts';
import { type Worded, worded } from '../wording.ts';
import { capitalised, count, languageName, oneOf, quoted } from './grammar.ts';
import { FAULTS, rejected, sourceName } from './reader.ts';

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'faltan permisos',
  EPERM: 'faltan permisos',
  EROFS: 'el disco es de solo lectura',
  ENOSPC: 'el disco está lleno',
  EDQUOT: 'se agotó la cuota del disco',
  EFBIG: 'el archivo no puede crecer más',
  ENOENT: 'la ruta no existe',
  ENOTDIR: 'una parte de la ruta no es una carpeta',
  EEXIST: 'ya hay un archivo en ese lugar',
  EISDIR: 'la ruta es de una carpeta',
  ENAMETOOLONG: 'el nombre es demasiado largo',
  EBUSY: 'otro programa está usando el archivo',
  ELOOP: 'los enlaces de la ruta forman un bucle',
};

/** It never follows `de` or `a`, which would have to contract with `el`. */
function fileName(file: FileLabel): string {
  if (!('name' in file)) return file.kind === 'round' ? 'una ronda en pausa' : 'una partida guardada';
  return file.kind === 'list' ? `la lista ${quoted(file.name)}` : `el archivo ${file.name}`;
}

function isDamaged(file: FileLabel): string {
  return `${fileName(file)} está ${'name' in file && file.kind !== 'list' ? 'dañado' : 'dañada'}`;
}

/** Why something failed, as a clause. */
export const because: Worded<Cause> = worded<Cause>({
  system: ({ errno, message }) => SYSTEM_CAUSES[errno] ?? message,
  locked: 'otra ventana del juego bloquea el acceso',
  notAFile: ({ name }) => `${name} no es un archivo normal`,
  newer: ({ file }) => `${fileName(file)} es de una versión más nueva del juego`,
  damaged: ({ file }) => isDamaged(file),
  unreadable: ({ file, cause }) => `no se puede leer ${fileName(file)}: ${because(cause)}`,
});

/** The values that a setting may take. */
export function allowedValues({ names, range, maxLength }: Allowed): string {
  if (maxLength) return `un texto de 1 a ${maxLength} caracteres`;
  return oneOf(range ? [...names, `un número entero del ${range[0]} al ${range[1]}`] : names);
}

/** Why a file of homework cannot be used, as what follows its name. */
export const homeworkFault = worded<HomeworkFault>({
  damaged: 'está dañado; pide el archivo otra vez',
  newer: 'es de una versión más nueva del juego; actualiza el juego para abrirlo',
  tooLarge: 'es demasiado grande para ser una tarea',
  tooManyMoves: 'tiene más jugadas, o intentos más largos, que una partida real',
  notHomework: 'no es un archivo de tarea',
  isAssignment: 'es una tarea, no un resultado',
  isResult: 'es un resultado, no una tarea',
  otherAssignment: 'es el resultado de otra tarea',
  unreadable: ({ cause }) => `no se puede leer porque ${because(cause)}`,
  duplicate: ({ pupil }) => `está repetido: ${pupil} entregó dos veces y solo cuenta la primera ronda de cada palabra`,
});

function unwritable(cause: Cause, path: string): string {
  return `porque ${because(cause)} (${path}); arréglalo o indica otra carpeta en HANGMAN_HOME.`;
}

const REOPEN = 'así que no se guardó nada. Vuelve a abrir la palabra para editarla.';
const SEE_LISTS = 'usa "hangman words" para ver las listas.';

/** A problem as a sentence. */
export const problem = worded<Problem>({
  nothingSaved: ({ cause, path }) => `No se guardó nada ${unwritable(cause, path)}`,
  notSaving: ({ cause, path }) => `El juego no está guardando nada ${unwritable(cause, path)}`,
  notErased: ({ cause, path }) =>
    `El jugador está eliminado, pero parte de sus datos aún no se ha borrado ${unwritable(cause, path)}`,
  syncCopy: ({ path }) => `${path} parece una copia de un programa de sincronización, así que no se toca.`,
  changeNotSaved: ({ cause, path }) => `Un cambio no se guardó ${unwritable(cause, path)}`,
  unreadableFolder: ({ cause, path }) => `No se puede leer la carpeta ${path} porque ${because(cause)}.`,
  unreadableHistory: ({ cause, path }) => `No se puede leer el historial porque ${because(cause)} (${path}).`,
  leftAlone: ({ cause, path }) => `${capitalised(because(cause))}, así que se deja como está (${path}).`,
  notReplaced: ({ cause, path }) =>
    `${path} quedó como estaba porque ${because(cause)}; quita --write para verlo en pantalla.`,
  notWritten: ({ cause, path }) =>
    `No se guardó ${path} porque ${cause.code === 'system' && cause.errno === 'ENOENT' ? 'su carpeta no existe' : because(cause)}; elige otro lugar.`,
  setAside: ({ file, path }) =>
    `${capitalised(isDamaged(file))}, así que el juego sigue sin esos datos. Se conservan en ${path}.`,
  damagedLine: ({ path }) => `Se omitió una línea dañada de ${path}; las demás rondas siguen contando.`,
  newerLine: ({ path }) =>
    `Se omitió una línea de ${path} que es de una versión más nueva del juego; las demás rondas siguen contando.`,
  damagedOldList: ({ name, number, path }) =>
    `La lista ${name === undefined ? `número ${number}` : quoted(name)} está dañada, así que se queda en ${path}.`,
  badStoredSetting: ({ key, allowed, fallback }) =>
    `El valor guardado de ${key} no es ${allowedValues(allowed)}, así que se usa ${fallback}.`,

  unreadableSource: ({ source, cause }) => {
    const remedy =
      cause.code === 'system' && cause.errno === 'EISDIR' ? 'indica uno de sus archivos' : 'revisa la ruta';
    return `${sourceName(source)} no se puede leer porque ${because(cause)}; ${remedy}.`;
  },
  rejectedSource: ({ source, rejection }) => `${sourceName(source)} ${rejected(rejection)}.`,
  noSuchExport: ({ ending }) =>
    `No se puede guardar una lista como .${ending}; termina el nombre en .csv, para hojas de cálculo, o en .txt.`,
  badPythonSetting: ({ key, text, allowed }) =>
    `${key} es ${quoted(text)} en vez de ${allowedValues(allowed)}, así que se omitió.`,
  noPythonSettings: ({ source }) =>
    `${sourceName(source)} no tiene difficulty, max_tries, username ni wordlist; indica el settings.ini del juego en Python.`,

  noSuchList: ({ name }) => `No hay ninguna lista llamada ${quoted(name)}; ${SEE_LISTS}`,
  noSuchOwnList: ({ name }) => `No tienes ninguna lista llamada ${quoted(name)}; ${SEE_LISTS}`,
  listGone: ({ name }) => `La lista ${quoted(name)} ya no existe, así que se juega con todas las palabras.`,
  emptyList: ({ name }) => `La lista ${quoted(name)} no tiene palabras para jugar; añade algunas o elige otra lista.`,
  builtInName: ({ name }) => `${quoted(name)} es una lista del juego; elige otro nombre, como ${quoted(`${name} 2`)}.`,
  listNameTaken: ({ name }) => `Ya hay una lista llamada ${quoted(name)}; elige otro nombre.`,
  listStays: ({ name }) => `La lista ${quoted(name)} es fija; solo puedes renombrar o borrar las que tú creaste.`,
  listSettingNotSaved: ({ name }) => `No se pudo guardar la opción Lista, que sigue siendo ${quoted(name)}.`,
  badListName: ({ maxLength }) => `La lista necesita un nombre de 1 a ${maxLength} caracteres.`,
  unplayableList: ({ cause }) => `${capitalised(because(cause))}; arréglalo o elige otra lista.`,
  unchangeableList: ({ cause }) => `${capitalised(because(cause))}, así que no se cambió nada.`,
  listDeleted: 'Esta lista se borró en otra ventana, así que no se cambió nada.',
  nothingToUndo: 'No hay nada que deshacer: no se reemplazó ni se eliminó ninguna lista.',
  emptyWord: 'Falta la palabra; escribe al menos una letra.',
  badEntry: ({ word, fault }) => `${quoted(word)} ${FAULTS[fault]}; corrígelo y vuelve a intentarlo.`,
  wordTaken: ({ word }) => `${quoted(word)} ya está en esta lista.`,
  entryGone: ({ word }) => `${quoted(word)} se cambió o se quitó en otra ventana, así que no se guardó nada.`,
  wordChangedElsewhere: ({ word }) => `Otra ventana cambió la palabra a ${quoted(word)}, ${REOPEN}`,
  clueChangedElsewhere: ({ clue }) => `Otra ventana cambió la pista a ${quoted(clue)}, ${REOPEN}`,
  clueRemovedElsewhere: `Otra ventana quitó la pista, ${REOPEN}`,
  ownLanguage: ({ name, language }) =>
    `La lista ${quoted(name)} se juega en ${languageName(language)}, que es su idioma.`,
  notALanguage: ({ text }) => `${quoted(text)} no es un idioma; escribe un nombre, como francés, o un código, como fr.`,
  noBuiltInWords: ({ language, others }) =>
    `El juego no trae palabras en ${languageName(language)}; elige ${oneOf(others)}, o juega con una lista tuya.`,
  needsBuiltInWords: ({ language, others }) =>
    `Este modo usa las palabras del juego, y no hay ninguna en ${languageName(language)}; elige ${oneOf(others)}.`,
  tooManyHidden: 'Hay demasiadas palabras ocultas para este modo; recupera algunas en Palabras.',
  noDailyWord: ({ language, others }) => `No hay palabra del día en ${languageName(language)}; elige ${oneOf(others)}.`,

  noSuchPlayer: ({ name }) => `No hay ningún perfil llamado ${quoted(name)}; usa "hangman players" para verlos.`,
  playerNameTaken: ({ name }) => `Ya hay un perfil llamado ${quoted(name)}; elige otro nombre.`,
  ambiguousPlayer: ({ name, names }) => `${quoted(name)} puede ser ${oneOf(names)}; escribe el nombre exacto.`,
  badSecret: ({ fault }) => `El secreto ${FAULTS[fault]}. Corrígelo y vuelve a intentarlo.`,
  cannotDodge: 'Con --word el villano no puede esquivarte, así que se usan las reglas clásicas.',
  clueShowsSecret: 'La pista revela el secreto. Cámbiala.',
  blockedSecret: 'Esa palabra no vale en este juego. Escribe otra.',
  blockedClue: 'La pista tiene una palabra que no vale en este juego. Cámbiala.',
  gameMovedOn: 'Sin guardar: la partida continuó en otra ventana. Ábrela de nuevo.',
  playerDeleted: 'Este jugador se eliminó en otra ventana, así que la partida no puede seguir.',

  badHomework: ({ path, fault }) => `${path} ${homeworkFault(fault)}.`,
  badTitle: ({ maxLength }) => `La tarea necesita un título de 1 a ${maxLength} caracteres.`,
  tooLongForHomework: ({ name, words, limit }) =>
    `La lista ${quoted(name)} tiene ${count(words, 'palabra')} y una tarea admite hasta ${limit}; elige una lista más corta.`,
  noFolder: ({ path }) => `La carpeta ${path} no existe; revisa la ruta.`,
  noResults: ({ path }) => `No hay resultados en ${path}; primero guarda ahí los archivos de la clase.`,
});
