import { ENVELOPE, type CaseFile, type Fact } from './case-file.js';

/** What anyone would write down without thinking: cards seen, passes, and the reader's own hand. */
export function seenFacts(
  { categories, players, faceUp = [], clues }: CaseFile,
  reader?: string,
): Fact[] {
  const holders = [...players.map(({ name }) => name), ENVELOPE];
  const placed = new Map<string, string | null>(faceUp.map((card) => [card, null]));
  const facts: Fact[] = [];
  for (const clue of clues) {
    if (clue.type === 'has') placed.set(clue.card, clue.player);
    if (clue.type === 'lacks') facts.push({ card: clue.card, holder: clue.player, holds: false });
  }
  const held = [...placed.values()].filter((holder) => holder === reader).length;
  const wholeHand = players.some(({ name, cards }) => name === reader && cards === held);
  for (const card of Object.values(categories).flat()) {
    for (const holder of holders) {
      if (placed.has(card) || (wholeHand && holder === reader)) {
        facts.push({ card, holder, holds: placed.get(card) === holder });
      }
    }
  }
  return facts;
}
