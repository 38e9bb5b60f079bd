import { best, ofType, type Random, type Strategy } from '../../../engine/index.js';
import { PASSAGES, type Place } from '../rules/board.js';
import { CARDS, cardsOf, CATEGORIES, ROOMS } from '../rules/cards.js';
import type { Card, Room, Suspect, Theory, Weapon } from '../rules/cards.js';
import type { ClueTypes } from '../rules/definition.js';
import { stepsToRoom } from '../rules/movement.js';
import type { ClueMove } from '../rules/moves.js';
import type { ClueView } from '../rules/view.js';

/** The cards of each kind that are not crossed off. */
interface Pad {
  suspect: Suspect[];
  weapon: Weapon[];
  room: Room[];
}

function readPad({ seat, hand, log }: ClueView): Pad {
  const open = new Set(CARDS.filter((card) => !hand.includes(card)));
  let latest: Theory | undefined;
  for (const entry of log) {
    if (entry.type === 'suggest') latest = entry;
    if (entry.type === 'show' && entry.card) open.delete(entry.card);
    if (entry.type !== 'undisproved' || entry.seat !== seat || !latest) continue;
    const answers = cardsOf(latest).filter((card) => !hand.includes(card));
    for (const kind of Object.values<readonly Card[]>(CATEGORIES)) {
      const answer = answers.find((card) => kind.includes(card));
      if (answer) for (const card of kind) if (card !== answer) open.delete(card);
    }
  }
  const left = <Kind extends Card>(kind: readonly Kind[]): Kind[] =>
    kind.filter((card) => open.has(card));
  return { suspect: left(CATEGORIES.suspect), weapon: left(CATEGORIES.weapon), room: left(ROOMS) };
}

function lastShown({ log, seat }: ClueView): Card | null {
  const entry = log.findLast((each) => each.type === 'show' && each.to === seat);
  return entry?.type === 'show' ? entry.card : null;
}

/** A newcomer with a paper pad. It is the baseline for the expert, so it stays this simple. */
function choose(view: ClueView, legalMoves: readonly ClueMove[], random: Random): ClueMove {
  const can = (type: ClueMove['type']): boolean => legalMoves.some((move) => move.type === type);
  if (view.phase === 'disproving') return random.pick(legalMoves);

  const pad = readPad(view);
  const guess = { suspect: random.pick(pad.suspect), weapon: random.pick(pad.weapon) };
  if (can('accuse') && Object.values(pad).every((kind) => kind.length === 1)) {
    return { type: 'accuse', ...guess, room: random.pick(pad.room) };
  }

  const here = view.pawns[view.suspects[view.turn] as Suspect] as Place;
  const wanted: readonly Room[] = pad.room.length === 1 ? ROOMS : pad.room;
  const isWanted = (place: Place | undefined): boolean => wanted.includes(place as Room);
  if (view.phase === 'moving') {
    const goals = wanted.filter((room) => room !== here);
    const nearness = (to: Place): number =>
      -Math.min(...goals.map((room) => stepsToRoom(to, room)));
    return random.pick(best(ofType(legalMoves, 'move'), (move) => nearness(move.to)));
  }
  if (can('suggest') && (view.phase === 'suggesting' || isWanted(here))) {
    return { type: 'suggest', ...guess };
  }
  // Shown the room time after time, it would otherwise go to and fro through a passage for ever.
  const breaksLoop = pad.room.length === 1 && lastShown(view) === here && random.below(2) === 0;
  if (can('takePassage') && ((isWanted(PASSAGES[here as Room]) && !breaksLoop) || can('wait'))) {
    return { type: 'takePassage' };
  }
  return { type: can('roll') ? 'roll' : can('wait') ? 'wait' : 'endTurn' };
}

export const casual: Strategy<ClueTypes> = { choose };
