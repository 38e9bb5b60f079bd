import { Random } from '@deerstalker/core/engine';

const KINDS = [8, 7, 7, 7, 7].map((size, kind) =>
  Array.from({ length: size }, (_, index) => `${'vwxyz'[kind]}${index}`),
);
const PLAYERS = ['Ada', 'Ben', 'Cy', 'Di', 'Ed', 'Flo', 'Gil', 'Hu'];

/** The notation of the largest table: 36 cards and 8 players. */
export const LARGEST_TABLE = [
  ...KINDS.map((cards, kind) => `Category K${kind}: ${cards.join(', ')}`),
  `Players: ${PLAYERS.join(', ')}\n`,
].join('\n');

/** True entries at the largest table, each saying only that a player has one of five cards. */
export function vagueNotes(seed: string, entries: number): string {
  const random = Random.seeded(seed);
  const dealt = random.shuffle(KINDS.flatMap((cards) => random.shuffle(cards).slice(1)));
  const lines: string[] = [];
  while (lines.length < entries) {
    const seat = random.below(PLAYERS.length);
    const cards = KINDS.map((kind) => random.pick(kind));
    if (cards.some((card) => dealt.indexOf(card) % PLAYERS.length === seat))
      lines.push(`${PLAYERS[seat]} has one of ${cards.join(', ')}\n`);
  }
  return LARGEST_TABLE + lines.join('');
}
