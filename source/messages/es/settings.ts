/** The Settings screen, in Spanish. */
import type { Messages } from '../messages.ts';
import { allowedValues } from './problems.ts';

export const settings: Messages['settings'] = {
  title: 'Opciones',
  rows: {
    difficulty: {
      label: 'Nivel',
      about: 'Cambia las palabras y los puntos. Fácil: 8 vidas y pista gratis. Medio: 6. Difícil: 5.',
    },
    rules: {
      label: 'Reglas',
      about: 'Clásicas: fallar quita una vida. Con límite: todo intento cuenta. Villano: la palabra huye.',
    },
    lives: {
      label: 'Vidas',
      about: 'Con cuántos errores pierdes. Auto depende del nivel. Con límite, se cuentan intentos.',
    },
    list: {
      label: 'Lista',
      about: 'Las palabras con las que juegas. «Todas» reúne los temas del idioma y Mis palabras.',
    },
    language: { label: 'Palabras en', about: 'El idioma de las palabras del juego y de la palabra del día.' },
    interface: { label: 'Menús en', about: 'El idioma de los menús y los mensajes. Auto usa el del sistema.' },
    accents: {
      label: 'Acentos',
      about: 'Flexibles: «e» vale también por «é» y «è». Exactos: cada letra con acento va aparte.',
    },
    picture: { label: 'Dibujo', about: 'El dibujo que cambia con cada error.' },
    theme: {
      label: 'Colores',
      about: 'Alto contraste no tiene texto tenue. Sin color lo deja todo en blanco y negro.',
    },
    animation: {
      label: 'Animación',
      about: 'Aciertos y errores parpadean, y al ganar cae confeti. Nunca te hace esperar.',
    },
    name: { label: 'Nombre', about: 'Quién juega. Otro nombre es otro perfil, con sus opciones y estadísticas.' },
  },
  values: {
    easy: 'Fácil',
    medium: 'Medio',
    hard: 'Difícil',
    classic: 'Clásicas',
    budget: 'Con límite',
    evil: 'Villano',
    auto: 'Auto',
    forgiving: 'Flexibles',
    exact: 'Exactos',
    gallows: 'Horca',
    snowman: 'Muñeco nevado',
    balloons: 'Globos',
    none: 'Ninguno',
    default: 'Normales',
    'high-contrast': 'Alto contraste',
    mono: 'Sin color',
    on: 'Sí',
    off: 'No',
  },
  badLives: (allowed) => `En Vidas, escribe ${allowedValues(allowed)}.`,
  reset: { label: 'Restablecer', about: 'Deja tus opciones como al principio.' },
  resetAction: 'restablecer',
  resetTitle: 'Restablecer',
  resetQuestion: '¿Dejar tus opciones como al principio? Conservas tu nombre, palabras y estadísticas.',
  keep: 'No, conservar mis opciones',
  confirmReset: 'Sí, restablecerlas',
};
