import { Random, SetupError, type Setup } from '../../../engine/index.js';
import { STARTS } from './board.js';
import { CARDS, cardsOf, ROOMS, SUSPECTS, WEAPONS, type Suspect } from './cards.js';
import type { ClueState } from './state.js';

export interface ClueOptions {
  /** Each seat's suspect. Seats left out take the free suspects, in turn order. */
  suspects: Suspect[];
}

export function readOptions(
  { suspects = [] }: Record<string, unknown>,
  players: number,
): ClueOptions {
  const valid =
    Array.isArray(suspects) &&
    suspects.length <= players &&
    SUSPECTS.filter((suspect) => suspects.includes(suspect)).length === suspects.length;
  if (!valid) {
    const accepts = `up to ${players} different names from ${SUSPECTS.join(', ')}`;
    throw new SetupError('suspects', accepts, suspects);
  }
  return { suspects: [...new Set<Suspect>([...suspects, ...SUSPECTS])].slice(0, players) };
}

export function deal(setup: Setup<ClueOptions>): ClueState {
  const { players, suspects } = setup;
  const random = Random.of(setup);
  const envelope = {
    suspect: random.pick(SUSPECTS),
    weapon: random.pick(WEAPONS),
    room: random.pick(ROOMS),
  };
  const deck = random.shuffle(CARDS.filter((card) => !cardsOf(envelope).includes(card)));
  const rooms = random.shuffle(ROOMS);
  const order = SUSPECTS.map((suspect) => suspects.indexOf(suspect)).filter((seat) => seat >= 0);
  return {
    random: random.state,
    suspects,
    order,
    hands: suspects.map((_, seat) =>
      CARDS.filter((card) => order[deck.indexOf(card) % players] === seat),
    ),
    envelope,
    pawns: STARTS,
    weapons: Object.fromEntries(
      WEAPONS.map((weapon, index) => [weapon, rooms[index]]),
    ) as ClueState['weapons'],
    out: [],
    summoned: [],
    turn: order[0] as number,
    die: null,
    routes: [],
    question: null,
    history: null,
  };
}
