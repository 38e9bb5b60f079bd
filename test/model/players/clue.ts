import type { ClueMove, ClueTypes, Place } from '../../../packages/core/src/games/clue/index.js';
import type { Players } from '../players.js';

/** The dice fall 6, 6, 2, 1 at any count of players. */
const setup = { players: 2, seed: 'lounge 67' };

const walkTo = (to: Place): ClueMove[] => [{ type: 'roll' }, { type: 'move', to }];
const endTurn: ClueMove = { type: 'endTurn' };
const scarletNearsLounge = [
  ...walkTo({ x: 16, y: 6 }),
  endTurn,
  ...walkTo({ x: 17, y: 7 }),
  endTurn,
];
const scarletEntersLounge = [...scarletNearsLounge, ...walkTo('lounge')];
const whiteAccuses: ClueMove[] = [
  { type: 'accuse', suspect: 'plum', weapon: 'rope', room: 'hall' },
];
const mustardBlocksItsDoor: ClueMove[] = [
  { type: 'decline' },
  endTurn,
  ...walkTo({ x: 17, y: 6 }),
  endTurn,
];

export default {
  starts: () => [
    { setup, moves: [] },
    { setup, moves: scarletEntersLounge },
    { setup, moves: [...scarletEntersLounge, ...mustardBlocksItsDoor] },
    // With three, one pass does not end the asking.
    { setup: { ...setup, players: 3 }, moves: [...scarletNearsLounge, ...whiteAccuses] },
  ],

  setups: [{ players: 2 }, { players: 3 }],

  // Wrong accusations would end the game before anyone reached a room.
  styles: [
    ({ legal, random }) => {
      const others = legal.filter(({ type }) => type !== 'accuse');
      const toRooms = others.filter((move) => move.type === 'move' && typeof move.to === 'string');
      return random.pick(toRooms.length ? toRooms : random.below(30) ? others : legal);
    },
  ],
} satisfies Players<ClueTypes>;
