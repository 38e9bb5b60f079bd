import type { Deck } from '../../../deduction/index.js';
import { CATEGORIES, type Card } from '../rules/cards.js';

/** The cards as the notation spells them, with their names in other editions. */
export const CLASSIC_DECK: Deck = {
  categories: CATEGORIES,
  aliases: {
    scarlet: ['Scarlet', 'Miss Scarlet', 'Miss Scarlett', 'Ms Scarlet', 'Ms Scarlett'],
    mustard: ['Mustard', 'Colonel Mustard', 'Col Mustard'],
    white: ['White', 'Mrs White', 'Chef White'],
    green: ['Green', 'Mr Green', 'Reverend Green', 'Rev Green', 'Mayor Green'],
    peacock: ['Peacock', 'Mrs Peacock', 'Solicitor Peacock'],
    plum: ['Plum', 'Professor Plum', 'Prof Plum'],
    rope: ['Rope'],
    'lead-pipe': ['Lead Pipe', 'Lead Piping'],
    knife: ['Knife', 'Dagger'],
    wrench: ['Wrench', 'Spanner'],
    candlestick: ['Candlestick', 'Candle Stick'],
    revolver: ['Revolver', 'Pistol', 'Gun'],
    study: ['Study'],
    hall: ['Hall'],
    lounge: ['Lounge'],
    library: ['Library'],
    'dining-room': ['Dining Room'],
    'billiard-room': ['Billiard Room', 'Billiards Room'],
    conservatory: ['Conservatory'],
    ballroom: ['Ballroom', 'Ball Room'],
    kitchen: ['Kitchen'],
  } satisfies Record<Card, string[]>,
};
