import { HEIRS, TRAPS } from '../../../packages/core/src/games/dead-end/index.js';
import type {
  DeadEndEntry,
  DeadEndTypes,
  TrapCard,
} from '../../../packages/core/src/games/dead-end/index.js';
import { Random } from '../../../packages/core/src/engine/index.js';
import type { CheckOptions } from '../../../packages/testing/src/index.js';
import { knownHistory, type LogFields } from '../known-history.js';

const LOG_FIELDS: LogFields<DeadEndEntry> = {
  roll: ['seat', 'dice'],
  portrait: ['seat', 'heir', 'chosen'],
  move: ['seat', 'heir', 'steps', 'path'],
  lostDie: ['seat'],
  out: ['seat'],
  detective: ['seat', 'stepsLeft'],
  draw: ['seat', 'heir', 'trap', 'card', 'bluff'],
  keep: ['seat', 'heir', 'trap', 'bluff'],
  spring: ['seat', 'heir', 'trap', 'card', 'owner'],
};

const times = (count: number, name: string) => Array<string>(count).fill(name);

export default {
  box: (players) => [
    ...times(10, 'detective'),
    ...times(4, 'wild'),
    ...TRAPS.flatMap((trap, index) => [
      trap,
      ...TRAPS.slice(0, index).map((earlier) => `${earlier}+${trap}`),
    ]),
    ...HEIRS,
    ...HEIRS.map((_, index) => `card of seat ${index % players}`),
  ],

  // A living heir is counted by their portrait, and a dead one by their place on the couch.
  pieces: ({ pile, discards, hands, portraits, pawns, owners }) => [
    ...[...pile, ...discards, ...hands.flat(), ...portraits],
    ...HEIRS.filter((heir) => !pawns[heir]),
    ...HEIRS.map((heir) => `card of seat ${owners[heir]}`),
  ],

  redeal(state, { viewer, random, toMove }) {
    const over = toMove === null;

    // Unseen Character cards change places, the living with the living so that nobody goes out.
    const unseen = HEIRS.filter(
      (heir) =>
        !over &&
        (state.faceDown.includes(heir) || (state.pawns[heir] && state.owners[heir] !== viewer)),
    );
    const owners = { ...state.owners };
    const faceDown = over ? [...state.faceDown] : [];
    for (const alive of [true, false]) {
      const heirs = unseen.filter((heir) => !!state.pawns[heir] === alive);
      random.shuffle(heirs).forEach((was, index) => {
        owners[heirs[index]!] = state.owners[was];
        if (state.faceDown.includes(was)) faceDown.push(heirs[index]!);
      });
    }

    // At the end the log names every card that was drawn, and so every hand.
    const knows = (seat: number) => over || seat === viewer;
    const pool = random.shuffle([
      ...state.hands.flatMap((hand, seat) => (knows(seat) ? [] : hand)),
      ...state.pile.filter((card) => card !== 'detective'),
    ]);
    const hands = state.hands.map((hand, seat) =>
      knows(seat) ? hand : hand.map(() => pool.pop()!),
    );

    function redraw(entry: DeadEndEntry): DeadEndEntry {
      if (over || entry.seat === viewer) return entry;
      const bluff = random.below(2) === 0;
      if (entry.type === 'keep') return { ...entry, bluff };
      return entry.type === 'draw'
        ? { ...entry, bluff, card: random.pick<TrapCard>(['wild', ...TRAPS]) }
        : entry;
    }

    return {
      ...state,
      owners,
      faceDown,
      hands,
      pile: random.shuffle([...pool, ...state.pile.filter((card) => card === 'detective')]),
      portraits: [state.favourite, ...random.shuffle(state.portraits.slice(1))],
      history: knownHistory(state.history, LOG_FIELDS, redraw),
      random: Random.seeded(`${random.below(1e9)}`).state,
    };
  },
} satisfies CheckOptions<DeadEndTypes>;
