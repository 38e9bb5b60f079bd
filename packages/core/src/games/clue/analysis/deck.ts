import type { Deck } from '../../../deduction/index.js';
import { CATEGORIES, SUSPECTS, WEAPONS, type Card } from '../rules/cards.js';

const CLASSIC_NAMES: Record<Card, string[]> = {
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
};

/** A card that an edition renames answers to its names in the other editions too. */
const aliases: Deck['aliases'] = {
  ...CLASSIC_NAMES,
  scarlett: ['Scarlett', ...CLASSIC_NAMES.scarlet],
  'chef-white': CLASSIC_NAMES.white,
  'reverend-green': CLASSIC_NAMES.green,
  'mayor-green': CLASSIC_NAMES.green,
  'solicitor-peacock': CLASSIC_NAMES.peacock,
  'lead-piping': ['Lead Piping', 'Lead Pipe'],
  dagger: ['Dagger', 'Knife'],
  spanner: ['Spanner', 'Wrench'],
  orchid: ['Orchid'],
  peach: ['Peach'],
  brunette: ['Brunette'],
  rose: ['Rose'],
  gray: ['Gray', 'Grey'],
  poison: ['Poison'],
  horseshoe: ['Horseshoe', 'Horse Shoe'],
  'carriage-house': ['Carriage House'],
  'trophy-room': ['Trophy Room'],
  'drawing-room': ['Drawing Room'],
  gazebo: ['Gazebo'],
  courtyard: ['Courtyard', 'Court Yard'],
  fountain: ['Fountain'],
  studio: ['Studio'],
};

const titles = `mr mister mrs missus miss ms dr doctor doc prof professor col colonel rev revd
  reverend mayor chef solicitor sgt sergeant m monsieur mme madame madam`.split(/\s+/);

const spelling = { aliases, titles };

/** A puzzle draws only some cards, so each card that differs from the classic one has its own id. */
function recast(changes: Partial<Record<Card, string>>): Deck {
  const kinds = Object.entries(CATEGORIES).map(([name, cards]) => [
    name,
    cards.map((card) => changes[card] ?? card),
  ]);
  return { categories: Object.fromEntries(kinds), ...spelling };
}

/** The cards as the notation spells them, and the other editions. */
export const CLASSIC_DECK: Deck = {
  categories: CATEGORIES,
  ...spelling,
  editions: {
    classic: { names: ['Classic', 'Clue'], categories: CATEGORIES, ...spelling },
    cluedo: {
      names: ['Cluedo', 'UK'],
      ...recast({
        scarlet: 'scarlett',
        green: 'reverend-green',
        'lead-pipe': 'lead-piping',
        knife: 'dagger',
        wrench: 'spanner',
      }),
    },
    orchid: {
      names: ['Orchid', 'Dr Orchid', '2016'],
      ...recast({ scarlet: 'scarlett', white: 'orchid', knife: 'dagger' }),
    },
    2023: {
      names: ['2023'],
      ...recast({
        scarlet: 'scarlett',
        white: 'chef-white',
        green: 'mayor-green',
        peacock: 'solicitor-peacock',
        knife: 'dagger',
      }),
    },
    'master-detective': {
      names: ['Master Detective'],
      everyoneShows: true,
      categories: {
        suspect: [...SUSPECTS, 'peach', 'brunette', 'rose', 'gray'],
        weapon: [...WEAPONS, 'poison', 'horseshoe'],
        room: [
          ...['carriage-house', 'conservatory', 'kitchen', 'trophy-room', 'dining-room'],
          ...['drawing-room', 'gazebo', 'courtyard', 'fountain', 'library', 'billiard-room'],
          'studio',
        ],
      },
      ...spelling,
    },
  },
};
