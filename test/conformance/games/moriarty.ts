import { DECK, STACKS, TILES, tilesIn } from '../../../packages/core/src/games/moriarty/index.js';
import type {
  MoriartyEntry,
  MoriartyTypes,
} from '../../../packages/core/src/games/moriarty/index.js';
import { Random } from '../../../packages/core/src/engine/index.js';
import type { CheckOptions } from '../../../packages/testing/src/index.js';
import { knownHistory, type LogFields } from '../known-history.js';

const LOG_FIELDS: LogFields<MoriartyEntry> = {
  borrow: ['piece', 'power'],
  show: ['piece', 'tiles'],
  keep: ['piece', 'tile'],
  jump: ['piece', 'tile'],
  straddle: ['piece', 'tile'],
  solved: ['piece', 'tile'],
  unsolved: ['piece', 'tile'],
  crime: ['piece', 'tile'],
  move: ['piece', 'path', 'rescued'],
  attach: ['piece', 'tile', 'to', 'whole'],
  takeBack: ['piece'],
  approve: ['piece'],
  veto: ['piece'],
  bury: ['piece'],
  overrun: ['piece'],
  scheme: ['piece', 'count'],
  remove: ['piece', 'card', 'tile', 'kidnapped'],
  miss: ['piece', 'card', 'protected'],
};

export default {
  variants: (players) => [
    {
      advanced: true,
      first: 1,
      characters: players === 1 ? ['mycroft', 'hudson', 'adler', 'watson'] : ['mycroft', 'adler'],
    },
  ],

  box: () => [...Object.keys(TILES), ...DECK.map((card) => `card ${card}`)],

  // The tile that was kept is on the table, or under its stack if a card has since removed it.
  pieces({ web, stacks, drawn, deck, discards, pending }) {
    const placed = [...tilesIn(web), ...Object.values(stacks).flat()];
    return [
      ...placed,
      ...drawn.filter((tile) => !placed.includes(tile)),
      ...[...deck, ...discards, ...pending].map((card) => `card ${card}`),
    ];
  },

  redeal(state, { viewer, random, phase }) {
    const { players, turn, power, pending } = state;
    const runsPiece =
      viewer !== 'spectator' && (viewer === turn % players || (players === 2 && turn === 2));
    const tops = phase === 'drawing' && power === 'adler' && (runsPiece || state.shown) ? 1 : 0;
    const stacks = { ...state.stacks, crime: random.shuffle(state.stacks.crime) };
    for (const stack of STACKS)
      stacks[stack] = [
        ...stacks[stack].slice(0, tops),
        ...random.shuffle(stacks[stack].slice(tops)),
      ];

    const known = power === 'mycroft' && runsPiece ? pending.length : phase === 'choosing' ? 1 : 0;
    const cards = [
      ...pending.slice(0, known),
      ...random.shuffle([...pending.slice(known), ...state.deck]),
    ];
    return {
      ...state,
      stacks,
      pending: cards.slice(0, pending.length),
      deck: cards.slice(pending.length),
      history: knownHistory(state.history, LOG_FIELDS),
      random: Random.seeded(`${random.below(1e9)}`).state,
    };
  },
} satisfies CheckOptions<MoriartyTypes>;
