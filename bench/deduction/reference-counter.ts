/** Calls `visit` with each way to add `count` of the cards in `pool` to `hand`. All are bit sets. */
function eachHand(hand, pool, count, visit) {
  if (count === 0) return visit(hand);
  while (pool) {
    const card = 1 << (31 - Math.clz32(pool));
    pool -= card;
    eachHand(hand + card, pool, count - 1, visit);
  }
}

/**
 * The plain way to count: fill the envelope and then each hand in turn, remembering in how many
 * ways each set of undealt cards can be dealt. For the clues of `positions`, and up to 30 cards.
 * @param {object} caseFile
 * @returns {{ deals: number, chance: Record<string, Record<string, number>> }}
 */
export function countPlainly({ categories, players, clues }) {
  const kinds = Object.values(categories);
  const cards = kinds.flat();
  const setOf = (names) => names.reduce((set, name) => set | (1 << cards.indexOf(name)), 0);
  const cardsOf = (some) => setOf(some.map(({ card }) => card));
  const seen = cardsOf(clues.filter(({ type }) => type === 'has'));
  const holders = [{ name: 'envelope', cards: kinds.length }, ...players].map((holder, index) => {
    const own = (type) => clues.filter((clue) => clue.type === type && clue.player === holder.name);
    const groups = index === 0 ? kinds : own('hasOneOf').map((clue) => clue.cards);
    return {
      name: holder.name,
      held: cardsOf(own('has')),
      room: holder.cards - new Set(own('has').map(({ card }) => card)).size,
      allowed: ~(seen | cardsOf(own('lacks'))),
      groups: groups.map(setOf),
      endings: new Map(),
    };
  });

  function eachFit({ held, allowed, room, groups }, undealt, visit) {
    eachHand(held, undealt & allowed, room, (hand) => {
      if (groups.every((group) => group & hand)) visit(hand);
    });
  }

  function endingsFrom(index, undealt) {
    const holder = holders[index];
    if (!holder) return 1;
    let endings = holder.endings.get(undealt);
    if (endings === undefined) {
      endings = 0;
      eachFit(holder, undealt, (hand) => (endings += endingsFrom(index + 1, undealt - hand)));
      holder.endings.set(undealt, endings);
    }
    return endings;
  }

  const deals = endingsFrom(0, setOf(cards));
  const chance = Object.fromEntries(cards.map((card) => [card, {}]));
  let beginnings = new Map([[setOf(cards), 1]]);
  holders.forEach((holder, index) => {
    const onward = new Map();
    const dealsByHand = new Map();
    for (const [undealt, ways] of beginnings) {
      eachFit(holder, undealt, (hand) => {
        const endings = endingsFrom(index + 1, undealt - hand);
        if (endings === 0) return;
        onward.set(undealt - hand, (onward.get(undealt - hand) ?? 0) + ways);
        dealsByHand.set(hand, (dealsByHand.get(hand) ?? 0) + ways * endings);
      });
    }
    cards.forEach((card, bit) => {
      let count = 0;
      for (const [hand, ways] of dealsByHand) if ((hand >> bit) & 1) count += ways;
      chance[card][holder.name] = count / deals;
    });
    beginnings = onward;
  });
  return { deals, chance };
}
