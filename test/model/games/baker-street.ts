import { KINDS } from '../../../packages/core/src/games/baker-street/index.js';
import type {
  BakerStreetMove as Move,
  BakerStreetTypes,
  Kind,
} from '../../../packages/core/src/games/baker-street/index.js';
import type { BakerStreetState as State } from '../../../packages/core/src/games/baker-street/rules/state.js';
import type { Guide } from '../guide.js';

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

const only =
  (...types: string[]) =>
  (_: State, legal: Move[]) =>
    legal.every((move) => types.includes(move.type));
const count = (legal: Move[], type: string) => legal.filter((move) => move.type === type).length;
const confirmed = ({ piles }: State) => KINDS.filter((kind) => piles[kind].confirmed).length;
const turnOf = (character: string) => (state: State) => state.characters[state.turn] === character;

export default {
  starts: [
    { setup: solvable, opening: meetEveryLead },
    { setup: solvable, opening: [...meetEveryLead, ...fillTheTrack] },
    { setup: { ...solvable, case: 6 }, opening: wasteTime },
    { setup: { players: 4, seed: 'powers', characters: ['adler', 'blackwell', 'hope', 'toby'] } },
    {
      setup: {
        players: 4,
        seed: 'powers',
        characters: ['pike', 'hudson', 'mycroft', 'baskerville'],
      },
      opening: [investigate(0, 'suspect'), eliminate(0)],
    },
  ],

  aspect: ({ turn, eliminated }) => [turn, eliminated.length > 0],

  worthTrying: (move) => !('slot' in move) || move.slot === 0,

  invariants: {
    acting: {
      'no ending has been passed over': (state) =>
        state.holmes > 0 && state.track <= 20 && confirmed(state) < 3,
      'Holmes is never beyond 15': ({ holmes }) => holmes <= 15,
      'the track is the worth of the eliminated cards': ({ track, eliminated }) =>
        track === eliminated.reduce((sum, { worth }) => sum + worth, 0),
      'any card in hand may be eliminated': ({ hands, turn }, legal) =>
        count(legal, 'eliminate') === hands[turn]!.length,
      'any unconfirmed Lead may be pursued': (state, legal) =>
        count(legal, 'pursue') === 3 - confirmed(state),
    },
    assistingAgain: {
      'it is the turn of Hope': turnOf('hope'),
      'he Assists or declines': only('assist', 'decline'),
    },
    sniffing: {
      'it is the turn of Toby': turnOf('toby'),
      'he leaves the card or buries it': only('leave', 'bury'),
    },
    picking: {
      'it is the turn of Blackwell': turnOf('blackwell'),
      'there are two cards to pick from': ({ deck }, legal) =>
        deck.length >= 2 && count(legal, 'pick') === 2,
    },
    solved: {
      'three Leads are confirmed on 20': (state) => confirmed(state) === 3 && state.track === 20,
    },
    confirmedEarly: {
      'three Leads are confirmed before 20': (state) => confirmed(state) === 3 && state.track < 20,
    },
    overshot: { 'the track is past 20': ({ track }) => track > 20 },
    outOfLeads: {
      'a pile is empty': ({ piles }) => KINDS.some((kind) => !piles[kind].leads.length),
    },
    holmesFirst: { 'Holmes is on 0': ({ holmes }) => holmes === 0 },
  },
} satisfies Guide<BakerStreetTypes>;
