/** The header, the keys and the help, in Italian. */
import { PAR } from '../../engine/rules.ts';
import type { Messages } from '../messages.ts';

export const frame: Messages['frame'] = {
  name: 'HANGMAN',
  notSaving: 'Non salva',
  notAllSaved: 'Salvato in parte',
  changeLost: 'Una modifica alle impostazioni o alle parole non è stata salvata; controlla la prossima volta.',
  tooSmall: (columns, rows) => `La finestra è troppo piccola. Portala almeno a ${columns}x${rows} per continuare.`,
  labelled: (name, text) => `${name}: ${text}`,
  more: '↓ altro',
  file: 'File',
  folder: 'Cartella',
  fileExists: (name) => `C'è già un file di nome ${name}.`,
  keepBoth: 'Tienili entrambi',
  replace: 'Sostituiscilo',
  back: 'torna',
  cancel: 'annulla',
  change: 'cambia',
  choose: 'scegli',
  complete: 'completa',
  open: 'apri',
  type: 'scrivi',
  help: 'guida',
  level: 'livello',
  move: 'muovi',
  scroll: 'scorri',
  save: 'salva',
  nextField: 'avanti',
  otherField: 'campo',
};

export const keys: Messages['keys'] = {
  enter: 'Invio',
  escape: 'Esc',
  tab: 'Tab',
  space: 'Spazio',
  backspace: 'Backspace',
  right: '→',
  pages: 'Pag↑ Pag↓',
  quit: 'Ctrl+C',
  suspend: 'Ctrl+Z',
  yes: 's',
  no: 'n',
};

export const help: Messages['help'] = {
  title: 'Guida',
  keysTitle: 'Tasti da usare qui',
  quit: 'esci',
  suspend: 'sospendi',
  rulesTitle: 'Regole',
  rules:
    'Trova la parola una lettera alla volta. Ogni errore costa una vita. Ripetere una lettera non costa nulla. Premi Invio per scrivere tutta la parola nelle caselle: se è sbagliata, conta come un errore.',
  starsTitle: 'Stelle',
  stars: [
    'Una vittoria.',
    'Al massimo due errori e solo aiuti gratis.',
    'In più, nessun errore, o tutta la parola scritta con almeno tre lettere ancora nascoste.',
  ],
  scoringTitle: 'Punteggio',
  scoring: `Le lettere giuste di fila fanno crescere la combo. Una lettera giusta vale la combo più l'extra, per ogni casella che riempie. Un aiuto (Tab) costa i punti di un errore, ma nessuna vita. Se vinci, prendi il bonus per ogni errore o aiuto in meno rispetto a ${PAR}. Al livello facile l'indizio è gratis.`,
  lives: 'Vite',
  boost: 'Extra',
  miss: 'Errore',
  bonus: 'Bonus',
  otherTitle: 'Altre regole, in Impostazioni',
  budget:
    'Mosse contate: hai due tentativi per ogni lettera nascosta, 26 al massimo, e li consumi anche quando indovini.',
  evil: 'Dispettose: il mago non ha scelto una parola. Schiva le tue lettere finché può, ma non dice mai bugie.',
};
