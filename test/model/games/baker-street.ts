import { KINDS } from '../../../packages/core/src/games/baker-street/index.js';
import type {
  BakerStreetMove as Move,
  BakerStreetTypes,
} from '../../../packages/core/src/games/baker-street/index.js';
import type { BakerStreetState as State } from '../../../packages/core/src/games/baker-street/rules/state.js';
import type { ChartOptions } from '../chart-options.js';

const only =
  (...types: string[]) =>
  (_: State, legal: Move[]) =>
    legal.every((move) => types.includes(move.type));
const count = (legal: Move[], type: string) => legal.filter((move) => move.type === type).length;
const confirmed = ({ piles }: State) => KINDS.filter((kind) => piles[kind].confirmed).length;
const turnOf = (character: string) => (state: State) => state.characters[state.turn] === character;

const SOLVED = 'checking: always 1 [caseSolved]';
const CONFIRMED_EARLY = 'checking: always 2 [allConfirmed]';
const OVERSHOT = 'checking: always 3 [trackPassed]';
const OUT_OF_LEADS = 'checking: always 4 [pileEmpty]';
const HOLMES_FIRST = 'checking: always 5 [holmesAtZero]';

const ASSIST_TWICE = 'assist 1 [mayAssistTwice]';
const ACTIONS = [
  ...[ASSIST_TWICE, 'assist 2 [else]', 'investigate', 'confirm', 'eliminate', 'pursue'],
  ...['distract', 'foresee', 'exchange', 'trade', 'recover', 'sniff'],
];

/** Every ending is looked for after every action, so only an action that can cause it leads to it. */
const onlyAfter = (causes: string[], ending: string, reason: string) =>
  ACTIONS.filter((action) => !causes.includes(action)).map((action) => ({
    takes: [`acting: ${action}`, ending],
    reason,
  }));

export default {
  impossible: [
    ...onlyAfter(['confirm'], SOLVED, 'only Confirm confirms the third Lead'),
    ...onlyAfter(['confirm'], CONFIRMED_EARLY, 'only Confirm confirms the third Lead'),
    ...onlyAfter(['eliminate', 'exchange'], OVERSHOT, 'it does not raise the track'),
    ...onlyAfter(['investigate', 'pursue', 'exchange'], OUT_OF_LEADS, 'it kills no Lead'),
    ...onlyAfter(
      [ASSIST_TWICE, 'assist 2 [else]', 'investigate', 'eliminate', 'pursue', 'exchange'],
      HOLMES_FIRST,
      'it does not bring Holmes nearer',
    ),
    {
      takes: [`acting: ${ASSIST_TWICE}`, HOLMES_FIRST],
      reason: 'Hope Assists twice only if the first leaves Holmes above 0, and the second is free',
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
} satisfies ChartOptions<BakerStreetTypes>;
