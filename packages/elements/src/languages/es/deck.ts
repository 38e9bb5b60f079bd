import type { deckWords } from '../../clue-shared/deck-words.js';
import type { Phrase } from '../../i18n/language.js';
import { noun } from './phrases.js';

export const deck: Record<keyof typeof deckWords, Phrase> = {
  'deck.few-categories': 'Un mazo necesita al menos dos tipos de carta.',
  'deck.many-categories': 'Un mazo tiene {expected} tipos de carta como máximo, no {count}.',
  'deck.few-cards': '«{text}» necesita al menos dos cartas.',
  'deck.many-cards': 'Aquí un mazo tiene {expected} cartas como máximo, no {count}.',
  'deck.long-name': '«{text}» supera los {expected} caracteres.',
  'deck.duplicate': '«{text}» está dos veces en el mazo.',
  'deck.too-small': 'Este nivel necesita un mazo de al menos {expected} cartas, no {count}.',
  'deck.shape': 'El tablero necesita un mazo de 6, 6 y 9 cartas, no de {given}.',
  pet: 'Quién',
  thing: 'Qué se llevó',
  cat: noun('el', 'Gato'),
  dog: noun('el', 'Perro'),
  rabbit: noun('el', 'Conejo'),
  frog: noun('la', 'Rana'),
  parrot: noun('el', 'Loro'),
  mouse: noun('el', 'Ratón'),
  sock: noun('el', 'Calcetín'),
  ball: noun('la', 'Pelota'),
  key: noun('la', 'Llave'),
  biscuit: noun('la', 'Galleta'),
  hat: noun('el', 'Sombrero'),
  spoon: noun('la', 'Cuchara'),
};
