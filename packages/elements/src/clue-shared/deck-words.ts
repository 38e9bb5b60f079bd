import type { DeckFault } from '@deerstalker/core/deduction';
import type { Phrase, Words } from '../i18n/language.js';

const the = (name: string): Phrase => ({ other: name, the: `the ${name}` });

/** The faults that only a table can have are worded on the teacher's page. */
const faults = {
  'deck.few-categories': 'A deck needs at least two kinds of card.',
  'deck.many-categories': 'A deck has at most {expected} kinds of card, not {count}.',
  'deck.few-cards': '“{text}” needs at least two cards.',
  'deck.many-cards': 'A deck here has at most {expected} cards, not {count}.',
  'deck.long-name': '“{text}” is over {expected} characters.',
  'deck.duplicate': '“{text}” is in the deck twice.',
  'deck.too-small': 'This level needs a deck of at least {expected} cards, not {count}.',
} satisfies Partial<Record<`deck.${DeckFault}`, string>>;

export const deckWords = {
  ...faults,
  'deck.shape': 'The board needs a deck of 6, 6 and 9 cards, not {given}.',

  pet: 'Who',
  thing: 'Took what',
  cat: the('Cat'),
  dog: the('Dog'),
  rabbit: the('Rabbit'),
  frog: the('Frog'),
  parrot: the('Parrot'),
  mouse: the('Mouse'),
  sock: the('Sock'),
  ball: the('Ball'),
  key: the('Key'),
  biscuit: the('Biscuit'),
  hat: the('Hat'),
  spoon: the('Spoon'),
} satisfies Words;
