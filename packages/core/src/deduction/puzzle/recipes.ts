import type { Random } from '../../engine/random.js';
import { ENVELOPE, type CaseFile, type Clue } from '../model/case-file.js';
import type { Categories } from '../deck/columns.js';
import { DeckError } from '../deck/deck-error.js';
import type { Skill } from '../skills/skills.js';
import { handSizes } from '../notation/notes.js';

const PLAYERS = ['Holmes', 'Watson', 'Adler'];

export interface Recipe {
  level: number;
  /** How many cards are dealt, where the deck has so many. */
  dealt: number;
  /** The fewest dealt cards among which this kind of step can be needed. */
  fewest: number;
  /** The odds of drawing each type of clue. */
  mix: Partial<Record<Clue['type'], number>>;
  /** Fewer players or categories than usual, or a shorter list of clues. */
  players?: number;
  kinds?: number;
  mostClues?: number;
  /** Skills that the worked solution must use, and that the level's other steps cannot replace. */
  needs?: readonly Skill[];
}

/** By level, from 1. */
export const RECIPES: readonly Recipe[] = [
  { level: 1, dealt: 6, fewest: 3, mix: { has: 1 } },
  { level: 2, dealt: 9, fewest: 3, mix: { has: 1, lacks: 3 } },
  { level: 3, dealt: 9, fewest: 6, mix: { has: 2, lacks: 8, hasOneOf: 6, notSolution: 1 } },
  { level: 4, dealt: 9, fewest: 6, mix: { has: 3, lacks: 4, hasOneOf: 3 } },
  { level: 5, dealt: 9, fewest: 6, mix: { has: 4, lacks: 2, hasOneOf: 7, notSolution: 3 } },
];

export type Table = Omit<CaseFile, 'clues'>;

/** The first categories of a deck, and more if those have too few cards to deal. */
function someCategories(deck: Categories, count: number, dealt: number): Categories {
  const all = Object.entries(deck);
  const some = all.slice(0, count);
  const spare = some.reduce((sum, [, cards]) => sum + cards.length - 1, 0);
  return spare < dealt && count < all.length
    ? someCategories(deck, count + 1, dealt)
    : Object.fromEntries(some);
}

/** Some of the deck's cards, spread evenly over its categories, and the players. */
export function drawTable(whole: Categories, recipe: Recipe, random: Random): Table {
  const { dealt, fewest } = recipe;
  const deck = recipe.kinds ? someCategories(whole, recipe.kinds, dealt) : whole;
  const players = PLAYERS.slice(0, recipe.players);
  const kinds = Object.values(deck);
  const sizes = kinds.map(() => 1);
  const count = kinds.flat().length;
  const expected = fewest + kinds.length;
  if (count < expected) {
    const cause = `This level needs ${expected} cards in ${kinds.length} categories, not ${count}`;
    throw new DeckError('too-small', cause, { count, expected });
  }
  const total = Math.min(dealt, count - kinds.length);
  for (let left = total, kind = 0; left; kind = (kind + 1) % kinds.length) {
    if (sizes[kind] === kinds[kind]?.length) continue;
    (sizes[kind] as number)++;
    left--;
  }
  const hands = handSizes(
    total,
    players.map(() => undefined),
  );
  return {
    categories: Object.fromEntries(
      Object.entries(deck).map(([name, cards], kind) => {
        const drawn = random.shuffle(cards).slice(0, sizes[kind]);
        return [name, cards.filter((card) => drawn.includes(card))];
      }),
    ),
    players: players.map((name, seat) => ({ name, cards: hands[seat] as number })),
  };
}

/** Each card's holder. */
export function dealOut({ categories, players }: Table, random: Random): Map<string, string> {
  const kinds = Object.values(categories);
  const holders = new Map(kinds.map((cards) => [random.pick(cards), ENVELOPE]));
  const pack = random.shuffle(kinds.flat().filter((card) => !holders.has(card)));
  for (const { name, cards } of players)
    for (const card of pack.splice(0, cards)) holders.set(card, name);
  return holders;
}

/** Different clues, each true of the deal. */
export function drawClues(
  { categories, players }: Table,
  holders: Map<string, string>,
  { mix }: Recipe,
  count: number,
  random: Random,
): Clue[] {
  const kinds = Object.values(categories);
  const types = Object.entries(mix).flatMap(([type, odds]) => Array(odds).fill(type));
  const clues = new Map<string, Clue>();
  for (let draw = 0; draw < count; draw++) {
    const type: Clue['type'] = random.pick(types);
    const player = random.pick(players).name;
    const held = (card: string): boolean => holders.get(card) === player;
    const hidden = (card: string): boolean => holders.get(card) === ENVELOPE;
    const cards = kinds.map((kind) => random.pick(kind));
    const ofHand = random.pick(kinds.flat().filter(held));
    const withCard = (card: string, among: string[]): string[] =>
      among.map((each, kind) => (kinds[kind]?.includes(card) ? card : each));
    let clue: Clue;
    if (type === 'has') clue = { type, player, card: ofHand };
    else if (type === 'lacks') {
      // Passes on the answer, which rule out every player, are drawn more often than others.
      const unheld = kinds.flat().filter((card) => !held(card));
      clue = { type, player, card: random.pick([...unheld, ...unheld.filter(hidden)]) };
    } else if (type === 'hasOneOf') {
      clue = { type, player, cards: withCard(ofHand, cards) };
    } else {
      // Only a near miss tells anything.
      clue = { type, cards: withCard(ofHand, kinds.flat().filter(hidden)) };
    }
    clues.set(JSON.stringify(clue), clue);
  }
  return [...clues.values()];
}
