import { defineGame, Random } from 'deerstalker/core';
import { assign, setup } from 'xstate';

export interface Move {
  type: 'hide' | 'shine' | 'knock' | 'slip';
  /** From 0 to 24, row by row. */
  house: number;
}

/** A move as everyone saw it. `found` has the seats that it lit, or caught. */
export type Entry = { seat: number; type: Move['type']; house?: number; found: number[] };

interface State {
  turn: number;
  /** The secret: each spy's house. */
  homes: number[];
  /** Where each spy may be, by what everyone has seen. A spy who is caught has no house left. */
  maybe: number[][];
  log: Entry[];
}

export const SIDE = 5;
export const HOUSES = [...Array(SIDE * SIDE).keys()];
const SLIPS = 2;
const gaps = (one: number, other: number): [number, number] => [
  Math.abs((one % SIDE) - (other % SIDE)),
  Math.abs(Math.floor(one / SIDE) - Math.floor(other / SIDE)),
];
export const isLit = (house: number, lantern: number): boolean => gaps(house, lantern).includes(0);
const isNextDoor = (one: number, other: number): boolean =>
  gaps(one, other)[0] + gaps(one, other)[1] === 1;

const isSecret = ({ type }: Move): boolean => type === 'hide' || type === 'slip';
const free = ({ maybe }: State): number[] => [...maybe.keys()].filter((at) => maybe[at].length);
const movesTo = (type: Move['type'], keep: (house: number) => boolean): Move[] =>
  HOUSES.filter(keep).map((house) => ({ type, house }));

/** Where a spy may be after a move that everyone has seen. */
function narrowed(state: State, seat: number, { type, house }: Move, isFound: boolean): number[] {
  const houses = state.maybe[seat];
  const isOwn = seat === state.turn;
  if (type === 'shine') return houses.filter((each) => isLit(each, house) === isFound);
  if (type === 'knock' && !isOwn) return isFound ? [] : houses.filter((each) => each !== house);
  if (type === 'slip' && isOwn)
    return HOUSES.filter((to) => houses.some((from) => isNextDoor(from, to)));
  return houses;
}

function play(state: State, move: Move): State {
  const { turn, homes, log } = state;
  const { type, house } = move;
  const finds = (seat: number): boolean =>
    type === 'shine' ? isLit(homes[seat], house) : seat !== turn && homes[seat] === house;
  const found = isSecret(move) ? [] : free(state).filter(finds);
  const next = {
    ...state,
    homes: isSecret(move) ? homes.with(turn, house) : homes,
    maybe: homes.map((_, seat) => narrowed(state, seat, move, found.includes(seat))),
    log: [...log, { seat: turn, type, found, ...(!isSecret(move) && { house }) }],
  };
  return { ...next, turn: free(next).find((seat) => seat > turn) ?? free(next)[0] };
}

const machine = setup({
  types: {} as { context: State; events: Move; input: { players: number; seed: string } },
  actions: { play: assign(({ context, event }) => play(context, event)) },
  guards: {
    allHidden: ({ context }) => !context.homes.includes(-1),
    oneLeft: ({ context }) => free(context).length === 1,
  },
}).createMachine({
  context: ({ input }) => ({
    turn: Random.of(input).below(input.players),
    homes: Array(input.players).fill(-1),
    maybe: Array(input.players).fill(HOUSES),
    log: [],
  }),
  initial: 'hiding',
  states: {
    hiding: {
      on: { hide: { actions: 'play' } },
      always: { guard: 'allHidden', target: 'searching' },
    },
    searching: {
      on: { shine: { actions: 'play' }, knock: { actions: 'play' }, slip: { actions: 'play' } },
      always: { guard: 'oneLeft', target: 'lastSpy' },
    },
    lastSpy: { type: 'final' },
  },
});

type Known = { seat: number | 'spectator'; maybe: number[][] };

/** The share of its houses that a lantern is expected to rule out for one spy. */
function split(houses: number[], lantern: number): number {
  const lit = houses.filter((house) => isLit(house, lantern)).length / (houses.length || 1);
  return 2 * lit * (1 - lit);
}

/** A bot knocks when it is likely to catch someone. `caution` is how much it minds being found. */
const bot = (caution: number) => ({
  choose({ seat, maybe }: Known, moves: readonly Move[], random: Random): Move {
    const [own, rivals] = [maybe[seat as number], maybe.filter((_, other) => other !== seat)];
    const score = ({ type, house }: Move): number => {
      const sum = (of: (houses: number[]) => number): number =>
        rivals.reduce((total, houses) => total + of(houses), 0) / rivals.length;
      if (type === 'shine') return sum((each) => split(each, house)) - caution * split(own, house);
      if (type === 'knock') return 2 * sum((each) => (each.includes(house) ? 1 / each.length : 0));
      return type === 'slip' && own.length <= 2 * caution ? 1.2 : -1;
    };
    return random.shuffle(moves).reduce((best, move) => (score(move) > score(best) ? move : best));
  },
});

export const lanternLane = defineGame({
  id: 'lantern-lane',
  players: { min: 2, max: 4 },
  machine,
  moves: {
    hide: () => movesTo('hide', () => true),
    shine: ({ log }) =>
      movesTo('shine', (house) => !log.some((was) => was.type === 'shine' && was.house === house)),
    knock: ({ maybe, turn }) =>
      movesTo('knock', (house) => maybe.some((each, at) => at !== turn && each.includes(house))),
    slip: ({ log, homes, turn }) =>
      log.filter(({ type, seat }) => type === 'slip' && seat === turn).length === SLIPS
        ? []
        : movesTo('slip', (house) => isNextDoor(house, homes[turn])),
  },
  toMove: ({ turn }) => turn,
  winners: free,
  view: ({ homes, maybe, log }, { seat, outcome }) => ({
    maybe,
    log,
    homes: homes.map((home, owner) => (home >= 0 && (outcome || owner === seat) ? home : null)),
  }),
  bots: { casual: bot(0.5), expert: bot(1) },
  table: {
    beatShare: () => 1.6,
    publicMove: (move) => (isSecret(move) ? { type: move.type } : move),
  },
});
