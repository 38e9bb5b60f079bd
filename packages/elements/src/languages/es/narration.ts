import type { Phrase } from '../../i18n/language.js';
import type { narrationWords } from '../../tools/puzzle/stories/words.js';

export const narration: Record<keyof typeof narrationWords, Phrase> = {
  'kind.who': 'Quién',
  'kind.where': 'Dónde',
  cast: 'Los sospechosos',
  toGrid: 'Abrir la tabla',
  storyOpening: 'La respuesta está en el sobre: una carta de cada tipo.',
  told: '{lead} «{claim}».',
  toldWrongly: '{lead} «¡Son {cards}!». Pero al menos una de esas cartas es falsa.',
  culprit: 'Fue {who}.',
  spoken: '«{words}»',
  noneOf: { two: '{some} ni {last}', other: '{some} ni {last}' },
  'claim.has': [
    'Tengo la carta de {cards}',
    'Aquí en mi mano está la carta de {cards}',
    'Entre mis cartas está {cards}',
  ].join('\n'),
  'claim.lacks': [
    'Paso. Entre mis cartas no está {cards}',
    'Paso: en mi mano no figura {cards}',
  ].join('\n'),
  'claim.hasOneOf': [
    'Tengo al menos una de estas cartas: {cards}',
    'Entre {cards}, tengo al menos una',
  ].join('\n'),
};
