import type { replayWords } from '../../tools/replay/words.js';
import type { Phrase } from '../../i18n/language.js';

export const replay: Record<keyof typeof replayWords, Phrase> = {
  title: 'Repetición',
  welcome: 'Vuelve a ver una partida, jugada a jugada, desde cualquier puesto o sin secretos.',
  whereCode: 'Pega un enlace de Compartir, o un código de Menú, y luego Código de partida.',
  noCode: 'Pega antes un enlace o un código de partida.',
  another: 'Abrir',
  anotherTitle: 'Abrir otra partida',
  needsGame:
    'Para mostrar esta partida, la página debe cargar dist/{game}-replay.js o dist/game-replay.js.',
};
