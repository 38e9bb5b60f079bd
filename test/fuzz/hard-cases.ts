import { Random } from '@deerstalker/core/engine';

const KINDS = [8, 7, 7, 7, 7].map((size, kind) =>
  Array.from({ length: size }, (_, index) => `${'vwxyz'[kind]}${index}`),
);
const PLAYERS = ['Ada', 'Ben', 'Cy', 'Di', 'Ed', 'Flo', 'Gil', 'Hu'];

const tableOf = (players: string[]): string =>
  [
    ...KINDS.map((cards, kind) => `Category K${kind}: ${cards.join(', ')}`),
    `Players: ${players.join(', ')}\n`,
  ].join('\n');

/** The notation of 36 cards and 8 players. */
export const LARGEST_TABLE = tableOf(PLAYERS);

/** True entries on 36 cards, each saying only that a player has one of five cards. */
export function vagueNotes(seed: string, entries: number, seats = PLAYERS.length): string {
  const random = Random.seeded(seed);
  const dealt = random.shuffle(KINDS.flatMap((cards) => random.shuffle(cards).slice(1)));
  const lines: string[] = [];
  while (lines.length < entries) {
    const seat = random.below(seats);
    const cards = KINDS.map((kind) => random.pick(kind));
    if (cards.some((card) => dealt.indexOf(card) % seats === seat))
      lines.push(`${PLAYERS[seat]} has one of ${cards.join(', ')}\n`);
  }
  return tableOf(PLAYERS.slice(0, seats)) + lines.join('');
}

/** Too hard even to check: the hands are too large to list, and no clue settles a card. */
export const TANGLED_ENTRIES = 150;
export const tangledNotes = (): string => vagueNotes('a', TANGLED_ENTRIES, 4);
