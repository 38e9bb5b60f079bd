import {
  CHARACTERS,
  ICONS,
  KINDS,
  leadsOf,
} from '../../../packages/core/src/games/baker-street/index.js';
import type {
  BakerStreetEntry,
  BakerStreetTypes,
  Evidence,
  Kind,
  Lead,
} from '../../../packages/core/src/games/baker-street/index.js';
import type { Pile } from '../../../packages/core/src/games/baker-street/rules/state.js';
import { Random } from '../../../packages/core/src/engine/index.js';
import type { CheckOptions } from '../../../packages/testing/src/index.js';
import { knownHistory, type LogFields } from '../known-history.js';

const LOG_FIELDS: LogFields<BakerStreetEntry> = {
  assist: ['seat', 'to', 'icon', 'value', 'slots', 'grounds'],
  investigate: ['seat', 'slot', 'card', 'lead', 'grounds'],
  eliminate: ['seat', 'slot', 'card', 'worth', 'track', 'grounds'],
  confirm: ['seat', 'lead'],
  dead: ['seat', 'lead'],
  pursue: ['seat', 'lead', 'grounds'],
  holmes: ['seat', 'from', 'to'],
  distract: ['seat'],
  foresee: ['seat'],
  sniff: ['seat'],
  leave: ['seat'],
  bury: ['seat'],
  recover: ['seat', 'card'],
  exchange: ['seat', 'eliminated', 'played', 'lead'],
  trade: ['seat', 'slot', 'to', 'theirSlot'],
  pick: ['seat', 'to'],
};

const nameOf = ({ icon, value }: Evidence) => `${icon} ${value}`;
const CARDS_OFFERED: Record<string, number> = { sniffing: 1, picking: 2 };

export default {
  // Every Character sits at a table of every size, and the cases take turns.
  variants: (players) => [
    { characters: 'dealt', case: 2 },
    { first: players - 1, case: 6 },
    ...Array.from({ length: Math.ceil(CHARACTERS.length / players) }, (_, table) => ({
      case: (table % 3) + 1,
      characters: [...CHARACTERS, ...CHARACTERS].slice(table * players, (table + 1) * players),
    })),
  ],

  box: () => [
    ...ICONS.flatMap((icon) => [1, 2, 3, 4, 5, 6].map((value) => nameOf({ icon, value }))),
    ...KINDS.flatMap((kind) => [kind, kind, kind]),
  ],

  pieces: ({ hands, deck, piles, eliminated, deadLeads, lostLeads }) => [
    ...[...hands.flat(), ...eliminated].map(({ card }) => nameOf(card)),
    ...[...deck, ...KINDS.flatMap((kind) => piles[kind].cards)].map(nameOf),
    ...[...KINDS.flatMap((kind) => piles[kind].leads), ...deadLeads, ...lostLeads].map(
      ({ kind }) => kind,
    ),
  ],

  redeal(state, { viewer, random, toMove, phase }) {
    // The ending turns every hand face up.
    const unseen = (seat: number) => toMove !== null && (viewer === 'spectator' || viewer === seat);
    const offered = viewer === toMove ? (CARDS_OFFERED[phase] ?? 0) : 0;
    const pool = random.shuffle([
      ...state.hands.flatMap((hand, seat) => (unseen(seat) ? hand.map(({ card }) => card) : [])),
      ...state.deck.slice(offered),
    ]);
    const hands = state.hands.map((hand, seat) =>
      unseen(seat) ? hand.map((held) => ({ ...held, card: pool.pop()! })) : hand,
    );
    const piles = KINDS.map((kind) => {
      const { leads, faceUp } = state.piles[kind];
      const redrawn = (lead: Lead, depth: number) =>
        depth < faceUp ? lead : random.pick(leadsOf(kind));
      return [kind, { ...state.piles[kind], leads: leads.map(redrawn) }];
    });
    return {
      ...state,
      hands,
      deck: [...state.deck.slice(0, offered), ...pool],
      piles: Object.fromEntries(piles) as Record<Kind, Pile>,
      history: knownHistory(state.history, LOG_FIELDS),
      random: Random.seeded(`${random.below(1e9)}`).state,
    };
  },

  // A card that kills its Lead is shown, and at once shuffled into the deck.
  showsOnlyInLog({ log }) {
    const [played, result] = log.filter(({ type }) => type !== 'holmes').slice(-2);
    return played?.type === 'investigate' && result?.type === 'dead';
  },
} satisfies CheckOptions<BakerStreetTypes>;
