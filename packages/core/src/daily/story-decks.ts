import type { Categories } from '../deduction/index.js';

/**
 * The cards of each story: who, what and where. Daily puzzles and puzzle codes name them, so a
 * story may be added here but never changed. No two stories share a suspect.
 */
const CARDS = {
  'village-fair': 'crumb tibbs marrow poppy; cake pie jam biscuit; tent kitchen garden barn',
  'pet-hotel': 'marmalade bosun clover echo; sock ball hat spoon; lounge hall conservatory study',
  school: 'quill digby amara mopp; bell globe book map; library attic garden kitchen',
  circus: 'bombo zelda samson pip; drum trumpet umbrella hat; tent wagon barn rowboat',
  pirates: 'barnacle meg duff finn; map telescope compass key; cave rowboat lighthouse galley',
  museum: 'okoro nodd gilt sato; crown bone vase mask; hall attic cellar library',
  castle: 'maud clank ines fizz; lantern drum trumpet bell; tower cellar ballroom chapel',
  manor:
    'ashby thorne sloane grimes; candlestick revolver poison rope; study library conservatory lounge',
  'night-train': 'orlova pike agnes roux; dagger poison wrench scarf; sleeper diner van engine',
  opera: 'vesper bellini kranz lark; rope dagger poison trumpet; wings cellar attic ballroom',
  island: 'moray skerry innes tolliver; wrench rope lantern anchor; lighthouse cave rowboat chapel',
  nile: 'farouk carrow penn voss; spade dagger vase poison; tomb tent cave rowboat',
  fog: 'gault sable quince harrow; revolver knife umbrella scarf; docks bank hotel club',
  comet: 'rao vega lucian linz; telescope globe candlestick poison; dome tower library garden',
} as const;

export type Story = keyof typeof CARDS;

export const STORIES = Object.keys(CARDS) as readonly Story[];

/** Those that are fit for children. */
export const STORIES_WITHOUT_MURDER: readonly Story[] = [
  'village-fair',
  'pet-hotel',
  'school',
  'circus',
  'pirates',
  'museum',
  'castle',
];

export function storyDeck(story: Story): Record<'who' | 'what' | 'where', string[]> {
  const [who = [], what = [], where = []] = CARDS[story].split('; ').map((ids) => ids.split(' '));
  return { who, what, where };
}

/** The story that these cards are drawn from. A puzzle's code keeps its story in this way. */
export function storyOf(categories: Categories): Story | undefined {
  if (!Object.hasOwn(categories, 'who')) return undefined;
  return STORIES.find((story) => {
    const deck = Object.entries(storyDeck(story));
    return Object.entries(categories).every(([kind, cards], at) => {
      const [name, all] = deck[at] ?? [];
      return kind === name && cards.every((card) => all?.includes(card));
    });
  });
}
