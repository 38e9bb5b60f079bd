import type { notationWords } from '../../clue-shared/error-words.js';
import type { Phrase } from '../../i18n/language.js';

export const notation: Record<keyof typeof notationWords, Phrase> = {
  'notation.too-long': 'El texto supera el límite de {expected} caracteres.',
  'notation.no-players': 'Faltan los jugadores. Empieza así: «Players: Ana, Beto, Cata».',
  'notation.no-reader': 'Di qué jugador eres, así: «Players: Ana (me), Beto, Cata».',
  'notation.unknown-card': '«{text}» no es una carta.',
  'notation.unknown-player': '«{text}» no es un jugador.',
  'notation.unreadable': '«{text}» no tiene sentido aquí.',
  'notation.duplicate': '«{text}» aparece dos veces.',
  'notation.needs-quotes': 'Escribe este nombre siempre entre comillas dobles: "{text}".',
  'notation.one-name-or-two':
    '¿«{text}» es un nombre o son dos? Pon comillas dobles si es uno, o una coma si son dos.',
  'notation.hand-sizes': 'Las manos suman {count} cartas, pero se reparten {expected}.',
  'notation.own-hand':
    'Tu mano enumera {count} de {expected} cartas. Si es correcta, indica su tamaño entre los jugadores: «Ana ({count})».',
  'notation.no-cards': 'No se nombra ninguna carta.',
  'notation.one-of-each': 'Nombra una carta de cada tipo.',
  'notation.no-answer': 'Di quién enseñó una carta, o «nobody showed».',
  'notation.out-of-turn': '«{text}» no pudo responder así, con los jugadores en este orden.',
  'notation.two-showers':
    '«{text}» es el segundo jugador que enseña una carta. Si enseñan todos los que pueden, añade la línea «Edition: Master Detective» o «Rules: everyone shows».',
  'notation.whose-card': 'Di quién enseñó «{text}», así: «Bob showed the rope. Cat showed a card.»',
  'notation.mixed-editions': '«{text}» y «{other}» no son de la misma edición del juego.',
  'notation.other-edition':
    '«{text}» es una carta de otra edición. Indica la tuya en una línea, así: «Edition: Orchid».',
  'notation.unknown-edition':
    '«{text}» no es una edición. Escribe Classic, Cluedo, Orchid, 2023 o Master Detective.',
  'notation.not-asked': 'Se enseñó «{text}», pero no se preguntó por ella.',
  'notation.ambiguous':
    '«{text}» es un jugador y una carta. Escribe «showed a card» o «showed a card: {text}».',
  'notation.no-verdict': 'Solo una acusación fallida es una pista. Añade «wrong» o quita la línea.',
  'notation.few-categories': 'Un mazo necesita al menos dos tipos de carta.',
  'notation.many-categories': 'Un mazo tiene {expected} tipos de carta como máximo, no {count}.',
  'notation.many-cards': 'Un mazo tiene {expected} cartas como máximo, no {count}.',
  'notation.many-players': 'Una partida tiene {expected} jugadores como máximo, no {count}.',
  'notation.many-clues': 'Una libreta admite {expected} pistas como máximo, no {count}.',
  atLine: 'Línea {line}: {cause}',
  nearest: '{cause} ¿Querías decir «{nearest}»?',
  full: 'La libreta está llena: admite {limit} pistas como máximo.',
};
