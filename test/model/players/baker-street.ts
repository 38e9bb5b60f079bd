import { best } from '../../../packages/core/src/engine/index.js';
import { KINDS } from '../../../packages/core/src/games/baker-street/index.js';
import type {
  BakerStreetMove as Move,
  BakerStreetTypes,
  Kind,
} from '../../../packages/core/src/games/baker-street/index.js';
import { shortfall } from '../../../packages/core/src/games/baker-street/rules/scoring.js';
import type { Players, Style } from '../players.js';

const investigate = (slot: number, lead: Kind): Move => ({ type: 'investigate', slot, lead });
const eliminate = (slot: number): Move => ({ type: 'eliminate', slot });
const confirm = (lead: Kind): Move => ({ type: 'confirm', lead });
const pursue = (lead: Kind): Move => ({ type: 'pursue', lead });

const solvable = { players: 2, seed: 'case 102' };
const meetEveryLead = [
  investigate(2, 'suspect'),
  investigate(4, 'suspect'),
  confirm('suspect'),
  investigate(1, 'opportunity'),
  investigate(4, 'motive'),
  investigate(0, 'opportunity'),
  confirm('opportunity'),
  investigate(5, 'motive'),
];
const fillTheTrack = [eliminate(1), eliminate(1), eliminate(0), eliminate(2)];
/** In Case 6, these leave Holmes on 1. */
const wasteTime = [...[...KINDS, ...KINDS].map(pursue), eliminate(0), eliminate(0)];

/** Sees every card. It meets each Lead, and fills the track as far as `track`. */
const solver =
  (track: number): Style<BakerStreetTypes> =>
  ({ legal, state, random }) => {
    const valueOf = (slot: number) => state.hands[state.turn]![slot]!.card.value;
    function liking(move: Move): number {
      if (move.type === 'confirm') return 3;
      if (move.type === 'eliminate') return state.track + valueOf(move.slot) <= track ? 1 : -2;
      if (move.type !== 'investigate') return move.type === 'assist' ? 0 : -1;
      const { leads, cards } = state.piles[move.lead];
      const short = shortfall(leads[0]!, [...cards, state.hands[state.turn]![move.slot]!.card]);
      const helps = short >= 0 && short < shortfall(leads[0]!, cards);
      return helps ? (short ? 2 : 2.5) : -3;
    }
    return random.pick(best(legal, liking));
  };

/** Makes moves of these types, and so keeps its powers for the end. */
const favouring =
  (...types: Move['type'][]): Style<BakerStreetTypes> =>
  ({ legal, random }) =>
    random.pick(best(legal, ({ type }) => Number(types.includes(type))));

export default {
  starts: () => [
    { setup: solvable, moves: meetEveryLead },
    { setup: solvable, moves: [...meetEveryLead, ...fillTheTrack] },
    { setup: { ...solvable, case: 6 }, moves: wasteTime },
    {
      setup: { players: 4, seed: 'powers', characters: ['adler', 'blackwell', 'hope', 'toby'] },
      moves: [],
    },
    {
      setup: {
        players: 4,
        seed: 'powers',
        characters: ['pike', 'hudson', 'mycroft', 'baskerville'],
      },
      moves: [investigate(0, 'suspect'), eliminate(0)],
    },
  ],

  setups: [1, 6].flatMap((level) => [
    { players: 2, case: level, characters: ['baskerville', 'hope'] },
    { players: 2, case: level, characters: ['baskerville', 'blackwell'] },
    { players: 4, case: level, characters: ['adler', 'blackwell', 'hope', 'toby'] },
    { players: 4, case: level, characters: ['pike', 'hudson', 'mycroft', 'baskerville'] },
  ]),

  styles: [
    solver(20),
    solver(0),
    favouring('investigate', 'eliminate'),
    favouring('investigate', 'eliminate', 'pursue', 'assist'),
  ],
} satisfies Players<BakerStreetTypes>;
