import { expect, test } from 'vitest';
import { initialTransition, transition } from 'xstate';
import { dealRecord, publicMoveOf, Random } from './engine/index.js';
import { legalMovesOf, positionOf, viewOf } from './engine/position.js';
import { bakerStreet, clue, createBot, deadEnd, moriarty } from './index.js';

/** How many of a position's other moves are tried. */
const RIVALS = 5;

const CASES = [
  { game: clue, setups: [{ players: 3 }, { players: 2 }], secret: 'show' },
  { game: deadEnd, setups: [{ players: 3 }] },
  {
    game: bakerStreet,
    setups: [{ players: 3, characters: ['blackwell', 'toby', 'hudson'] }],
    secret: 'pick',
  },
  {
    game: moriarty,
    setups: [{ players: 3, characters: ['mycroft', 'adler', 'hudson'] }],
    secret: 'bury',
  },
];

/**
 * Plays whole games. Gives each type of move of which the public form tells apart two moves that
 * leave a spectator with the same view.
 */
function leakingTypes(game, setups) {
  const leaks = new Set();
  const random = Random.seeded('rivals');
  for (const asked of setups) {
    const { setup } = dealRecord(game, { seed: 'public', ...asked });
    const bot = createBot(game, { seed: 1 });
    let [snapshot] = initialTransition(game.machine, setup);
    for (let step = 0; snapshot.status === 'active'; step++) {
      const position = positionOf(game, snapshot);
      const table = { players: setup.players, step };
      const moves = legalMovesOf(game, position);
      const move = bot.choose(viewOf(game, position, { ...table, seat: position.toMove }), moves);
      const rivals = random
        .shuffle(moves.filter(({ type }) => type === move.type))
        .slice(0, RIVALS);
      const told = new Map();
      for (const each of [...rivals, ...new Map(moves.map((one) => [one.type, one])).values()]) {
        const after = positionOf(game, transition(game.machine, snapshot, each)[0]);
        const seen = JSON.stringify(viewOf(game, after, { ...table, seat: 'spectator' }));
        const said = JSON.stringify(publicMoveOf(game, each));
        if ((told.get(seen) ?? said) !== said) leaks.add(each.type);
        told.set(seen, said);
      }
      [snapshot] = transition(game.machine, snapshot, move);
    }
  }
  return [...leaks];
}

test.each(CASES)(
  '$game.id: a public move tells no more than the spectator’s view',
  ({ game, setups }) => {
    expect(leakingTypes(game, setups)).toEqual([]);
  },
);

test.each(CASES.filter(({ secret }) => secret))(
  '$game.id: telling whole moves would leak $secret, and nothing else',
  ({ game, setups, secret }) => {
    const careless = { ...game, tableRules: { publicMove: (move) => move } };
    expect(leakingTypes(careless, setups)).toEqual([secret]);
  },
);

test('of a game that says nothing, not even a move’s type is told', () => {
  for (const tableRules of [undefined, {}])
    expect(publicMoveOf({ ...clue, tableRules }, { type: 'roll' })).toBeNull();
});
