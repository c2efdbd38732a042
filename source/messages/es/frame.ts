/** The header, the keys and the help, in Spanish. */
import { PAR } from '../../engine/rules.ts';
import type { Messages } from '../messages.ts';

export const frame: Messages['frame'] = {
  name: 'HANGMAN',
  notSaving: 'No se guarda',
  notAllSaved: 'Algo sin guardar',
  changeLost: 'No se pudo guardar un cambio en las opciones o en las palabras; revísalo la próxima vez.',
  tooSmall: (columns, rows) => `La ventana es muy pequeña. Agrándala a ${columns}x${rows} o más.`,
  labelled: (name, text) => `${name}: ${text}`,
  more: '↓ más',
  file: 'Archivo',
  folder: 'Carpeta',
  fileExists: (name) => `Ya hay un archivo llamado ${name}.`,
  keepBoth: 'Conservar los dos',
  replace: 'Reemplazarlo',
  back: 'volver',
  cancel: 'cancelar',
  change: 'cambiar',
  choose: 'elegir',
  complete: 'completar',
  open: 'abrir',
  type: 'escribir',
  help: 'ayuda',
  level: 'nivel',
  move: 'mover',
  scroll: 'mover',
  save: 'guardar',
  nextField: 'seguir',
  otherField: 'campo',
};

export const keys: Messages['keys'] = {
  enter: 'Enter',
  escape: 'Esc',
  tab: 'Tab',
  space: 'Espacio',
  backspace: 'Retroceso',
  right: '→',
  pages: 'RePág AvPág',
  quit: 'Ctrl+C',
  suspend: 'Ctrl+Z',
  yes: 's',
  no: 'n',
};

export const help: Messages['help'] = {
  title: 'Ayuda',
  keysTitle: 'Teclas',
  quit: 'salir',
  suspend: 'suspender',
  rulesTitle: 'Reglas',
  rules:
    'Adivina la palabra letra por letra. Cada error cuesta una vida. Repetir no cuesta nada. Pulsa Enter para escribir la palabra entera en los huecos; si fallas, cuenta como un error.',
  starsTitle: 'Estrellas',
  stars: [
    'Ganar.',
    'Con dos errores como máximo y sin pagar comodines.',
    'Además, sin errores o escribiendo la palabra entera con tres o más letras ocultas.',
  ],
  scoringTitle: 'Puntos',
  scoring: `Los aciertos seguidos forman un combo. Un acierto vale el combo más el extra por cada hueco que llena la letra. Un comodín (Tab) cuesta los puntos de un error, pero no quita vidas. Al ganar, te llevas el bono por cada error o comodín que te falte para llegar a ${PAR}. En el nivel fácil, la pista es gratis.`,
  lives: 'Vidas',
  boost: 'Extra',
  miss: 'Error',
  bonus: 'Bono',
  otherTitle: 'Otras reglas, en Opciones',
  budget: 'Con límite: tienes dos intentos por cada letra oculta, 26 como máximo, y los aciertos también los gastan.',
  evil: 'Villano: aún no tiene una palabra elegida. Esquiva tus intentos mientras puede, pero nunca miente.',
};
