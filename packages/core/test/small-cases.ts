import { ENVELOPE, type CaseFile, type Clue } from '../src/deduction/model/case-file.js';
import { Random } from '../src/engine/index.js';

/** Each card's holder. A face-up card has none. */
export type NamedDeal = Record<string, string | undefined>;

function fits(deal: NamedDeal, clue: Clue): boolean {
  if (clue.type === 'notSolution') return clue.cards.some((card) => deal[card] !== ENVELOPE);
  if (clue.type === 'hasOneOf') return clue.cards.some((card) => deal[card] === clue.player);
  return (deal[clue.card] === clue.player) === (clue.type === 'has');
}

/** Every deal that fits, by trying them all. It shares nothing with the engine. */
export function everyDeal({ categories, players, faceUp = [], clues }: CaseFile): NamedDeal[] {
  const kinds = Object.values(categories);
  let deals: NamedDeal[] = [{}];
  for (const card of kinds.flat().filter((each) => !faceUp.includes(each))) {
    deals = deals.flatMap((deal) =>
      [...players, { name: ENVELOPE, cards: kinds.length }]
        .filter(({ name, cards }) => Object.values(deal).filter((at) => at === name).length < cards)
        .map(({ name }) => ({ ...deal, [card]: name })),
    );
  }
  return deals.filter(
    (deal) =>
      kinds.every((kind) => kind.filter((card) => deal[card] === ENVELOPE).length === 1) &&
      clues.every((clue) => fits(deal, clue)),
  );
}

/**
 * Up to 9 cards, with uneven or empty hands, face-up cards and every type of clue. The clues are
 * true of one deal, except that with `lies` a few may not be.
 */
export function smallCase(seed: number, { lies = false } = {}): CaseFile {
  const random = Random.seeded(`small case ${seed}`);
  const sizes = random.pick([
    [4, 4],
    [2, 5],
    [3, 3, 3],
    [1, 3, 4],
    [2, 2, 2, 3],
    [1, 2, 2, 2, 2],
  ]);
  const kinds = sizes.map((length, kind) =>
    Array.from({ length }, (_, index) => `${'abcde'[kind]}${index}`),
  );
  const cards = kinds.flat();
  const names = ['Ada', 'Ben', 'Cy', 'Di'].slice(0, 1 + random.below(4));
  const deal: NamedDeal = {};
  for (const card of cards) deal[card] = random.below(10) ? random.pick(names) : undefined;
  for (const kind of kinds) deal[random.pick(kind)] = ENVELOPE;

  function anyClue(): Clue {
    const type = random.pick(['has', 'lacks', 'hasOneOf', 'hasOneOf', 'notSolution'] as const);
    const player = random.pick(names);
    const several = random.below(3)
      ? kinds.map((kind) => random.pick(kind))
      : Array.from({ length: 1 + random.below(4) }, () => random.pick(cards));
    if (type === 'notSolution') return { type, cards: several };
    if (type === 'hasOneOf') return { type, player, cards: several };
    return { type, player, card: random.pick(cards) };
  }

  return {
    categories: Object.fromEntries(kinds.map((kind, index) => [`kind ${index}`, kind])),
    players: names.map((name) => ({
      name,
      cards: cards.filter((card) => deal[card] === name).length,
    })),
    faceUp: cards.filter((card) => !deal[card]),
    clues: Array.from({ length: random.below(14) }, anyClue).filter(
      (clue) => fits(deal, clue) || (lies && random.below(4) === 0),
    ),
  };
}
