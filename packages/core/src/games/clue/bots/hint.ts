import { best, Random, type Work } from '../../../engine/index.js';
import { isRoom, PASSAGES, type Place } from '../rules/board.js';
import { cardsOf, ROOMS, type Card, type Room, type Suspect } from '../rules/cards.js';
import { stepsToRoom } from '../rules/movement.js';
import type { ClueMove } from '../rules/moves.js';
import type { ClueView } from '../rules/view.js';
import { expert, rivalIsClose } from './expert.js';
import { knownTo } from './hunch.js';

/** Why the expert makes a move. A card is open while it may or may not be in the envelope. */
export type Reason =
  | { type: 'openRoom' | 'knownRoom'; room: Room }
  | { type: 'toward'; room: Room; steps: number }
  | { type: 'openCards' | 'seenByAsker' | 'seenByOthers' | 'unseen'; cards: Card[] }
  | { type: 'leave' | 'blocked' | 'probe' | 'unsure' | 'certain' | 'rivalClose' | 'hunch' };

function reasonToShow({ log, seat, turn }: ClueView, card: Card): Reason {
  const seenBy = log.flatMap((entry) =>
    entry.type === 'show' && entry.seat === seat && entry.card === card ? entry.to : [],
  );
  const type = seenBy.includes(turn) ? 'seenByAsker' : seenBy.length ? 'seenByOthers' : 'unseen';
  return { type, cards: [card] };
}

function* reasonFor(view: ClueView, move: ClueMove): Work<Reason> {
  if (move.type === 'show') return reasonToShow(view, move.card);
  const { chanceOf } = yield* knownTo(view);
  const isOpen = (card: Card): boolean => ![0, 1].includes(chanceOf(card));
  const here = view.pawns[view.suspects[view.turn] as Suspect] as Place;
  const entering = (room: Room): Reason => ({
    type: isOpen(room) ? 'openRoom' : 'knownRoom',
    room,
  });
  switch (move.type) {
    case 'move': {
      const { to } = move;
      if (isRoom(to)) return entering(to);
      const others = ROOMS.filter((room) => room !== here);
      const [room] = best(others, (each) => -stepsToRoom(to, each)) as [Room];
      return { type: 'toward', room, steps: stepsToRoom(to, room) };
    }
    case 'takePassage':
      return entering(PASSAGES[here as Room] as Room);
    case 'suggest': {
      const cards = cardsOf({ ...move, room: here as Room }).filter(isOpen);
      return cards.length ? { type: 'openCards', cards } : { type: 'probe' };
    }
    case 'accuse':
      if (!cardsOf(move).some(isOpen)) return { type: 'certain' };
      return { type: rivalIsClose(view) ? 'rivalClose' : 'hunch' };
    case 'roll':
      return { type: 'leave' };
    case 'wait':
      return { type: 'blocked' };
    default:
      return { type: 'unsure' };
  }
}

export function* hintFor(
  view: ClueView,
  legalMoves: readonly ClueMove[],
): Work<{ move: ClueMove; reason: Reason }> {
  const move = yield* expert.think(view, legalMoves, Random.seeded(`hint ${view.step}`));
  return { move, reason: yield* reasonFor(view, move) };
}
