// A free card may be in any hand, and is in no player's "one of" clue. Once only free cards are left,
// a formula counts the deals: the envelope's ways to finish, times the ways to share out the rest.
import type { Hand } from './hands.js';

/** The ways to share distinct cards among hands with this much room: a multinomial coefficient. */
function waysToShare(rooms: readonly number[]): number {
  let ways = 1;
  let cards = 0;
  for (const room of rooms) {
    let choices = 1;
    for (let taken = 1; taken <= room; taken++) choices = (choices * ++cards) / taken;
    ways *= choices;
  }
  return ways;
}

const roomsOf = (hands: readonly Hand[]): number[] => hands.slice(0, -1).map(({ room }) => room);

/** The ways to deal the free cards to these hands, of which the envelope is the last. */
export function waysToFinish(hands: readonly Hand[]): number {
  return (hands.at(-1) as Hand).ways * waysToShare(roomsOf(hands));
}

/** For each card still to come, in how many of its ways to finish the hand takes that card. */
function waysToTakeEach(hand: Hand, cards: number): number[] {
  let reached = new Map([[hand, 1]]);
  return Array.from({ length: cards }, () => {
    const next = new Map<Hand, number>();
    let ways = 0;
    for (const [{ taking, leaving }, paths] of reached) {
      ways += paths * (taking?.ways ?? 0);
      for (const after of [taking, leaving])
        if (after) next.set(after, (next.get(after) ?? 0) + paths);
    }
    reached = next;
    return ways;
  });
}

/** For each free card and holder, the deals that put it there, from each position that is reached. */
export function countFreeCards(
  positions: readonly { hands: readonly Hand[]; paths: number }[],
  cards: number,
): number[][] {
  // For each envelope: the ways to give one given card to each player, and last the ways in all.
  const sums = new Map<Hand, number[]>();
  for (const { hands, paths } of positions) {
    const [envelope, rooms] = [hands.at(-1) as Hand, roomsOf(hands)];
    const [ways, shared] = [paths * waysToShare(rooms), cards - envelope.room];
    const sum = sums.get(envelope) ?? hands.map(() => 0);
    rooms.forEach((room, player) => ((sum[player] as number) += room && (ways * room) / shared));
    (sum[rooms.length] as number) += ways;
    sums.set(envelope, sum);
  }
  const counts = Array.from({ length: cards }, (): number[] => []);
  for (const [envelope, sum] of sums) {
    waysToTakeEach(envelope, cards).forEach((taking, card) => {
      const count = counts[card] as number[];
      sum.forEach((ways, holder) => {
        const envelopes = holder === sum.length - 1 ? taking : envelope.ways - taking;
        count[holder] = (count[holder] ?? 0) + ways * envelopes;
      });
    });
  }
  return counts;
}
