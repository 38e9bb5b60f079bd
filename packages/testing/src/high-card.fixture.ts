// A small game for this package's own tests. Each seat has one card, and may swap it with the top of
// the pile, pass, or call. A caller who holds the highest card wins, and otherwise everyone else does.
import { assign, setup } from 'xstate';
import { defineGame, Random } from '@deerstalker/core/engine';
import type { CheckOptions } from './options.js';

export interface State {
  cards: number[];
  pile: number[];
  turn: number;
  log: { seat: number; type: string }[];
}

type Move = { type: 'swap' } | { type: 'pass' } | { type: 'call' };
type View = { card: number | null; log: State['log'] };

export const CARDS = [1, 2, 3, 4, 5, 6];

export const machine = setup({
  types: {} as { context: State; events: Move; input: { players: number; seed: string } },
  actions: {
    note: assign(({ context: { log, turn }, event }) => ({
      log: [...log, { seat: turn, type: event.type }],
    })),
    swap: assign(({ context: { cards, pile, turn } }) => ({
      cards: cards.with(turn, pile[0] as number),
      pile: [...pile.slice(1), cards[turn] as number],
    })),
    passTurn: assign(({ context: { cards, turn } }) => ({ turn: (turn + 1) % cards.length })),
  },
  guards: {
    hasCalled: ({ context: { log } }) => log.at(-1)?.type === 'call',
    isHighest: ({ context: { cards, turn } }) => cards[turn] === Math.max(...cards),
  },
}).createMachine({
  id: 'high-card',
  context({ input }) {
    const pile = Random.of(input).shuffle(CARDS);
    return { cards: pile.splice(0, input.players), pile, turn: 0, log: [] };
  },
  initial: 'acting',
  states: {
    acting: {
      on: {
        swap: { target: 'checking', actions: ['note', 'swap'] },
        pass: { actions: ['note', 'passTurn'] },
        call: { target: 'checking', actions: 'note' },
      },
    },
    checking: {
      always: [
        { guard: 'hasCalled', target: 'comparing' },
        { target: 'acting', actions: 'passTurn' },
      ],
    },
    comparing: { always: [{ guard: 'isHighest', target: 'right' }, { target: 'wrong' }] },
    right: { type: 'final' },
    wrong: { type: 'final' },
  },
});

export const highCard = defineGame<State, Move, View>({
  id: 'high-card',
  players: { min: 2, max: 3 },
  machine,
  moves: {
    swap: () => [{ type: 'swap' }],
    pass: () => [{ type: 'pass' }],
    call: () => [{ type: 'call' }],
  },
  toMove: ({ turn }) => turn,
  winners: ({ cards, turn }, ending) =>
    [...cards.keys()].filter((seat) => (seat === turn) === (ending === 'right')),
  view: ({ cards, log }, { seat }) => ({ card: cards[seat as number] ?? null, log }),
});

export const options: CheckOptions<NonNullable<typeof highCard.types>> = {
  redeal(state, { viewer, random }) {
    const unseen = state.cards.filter((_, seat) => seat !== viewer);
    const pile = random.shuffle([...state.pile, ...unseen]);
    const cards = state.cards.map((card, seat) =>
      seat === viewer ? card : (pile.pop() as number),
    );
    return { ...state, cards, pile };
  },
  pieces: ({ cards, pile }) => [...cards, ...pile].map(String),
  impossible: [
    { takes: ['acting: swap', 'checking: always 1 [hasCalled]'], reason: 'a swap is no call' },
    { takes: ['acting: call', 'checking: always 2 [else]'], reason: 'a call ends the game' },
  ],
};
