import { removableBy } from '../../../packages/core/src/games/moriarty/rules/board-state.js';
import { pieceInTurn, unsolvedIn } from '../../../packages/core/src/games/moriarty/index.js';
import type {
  MoriartyMove as Move,
  MoriartyTypes,
} from '../../../packages/core/src/games/moriarty/index.js';
import type { MoriartyState as State } from '../../../packages/core/src/games/moriarty/rules/state.js';
import type { ChartOptions } from '../chart-options.js';

const types = (legal: Move[]) => [...new Set(legal.map(({ type }) => type))].join();
const goesOn = ({ web, pieces }: State) =>
  unsolvedIn(web).length > 0 && pieces.some(({ kidnapped }) => !kidnapped);

const HUDSON = 'starting: always 1 [isHudson]';
const MYCROFT = 'preparing: always 1 [isMycroft]';
const WATSON = 'acting: endTurn 1 [isWatson]';
const CAPTIVE = 'keeping: keep 1 [isKidnapped]';
const ALL_KIDNAPPED = 'struck: always 1 [allKidnapped]';

export default {
  impossible: [
    { takes: [HUDSON, CAPTIVE], reason: 'a kidnapped piece has no power' },
    { takes: [MYCROFT, CAPTIVE], reason: 'a kidnapped piece has no power' },
    { takes: [MYCROFT, WATSON], reason: 'a piece has one power in a turn' },
    ...['proposing: always 2 [else]', 'approving: approve'].map((notVetoed) => ({
      takes: [WATSON, notVetoed, ALL_KIDNAPPED],
      reason: 'Watson’s power protects the piece’s own tile, unless the turn is vetoed',
    })),
  ],

  invariants: {
    borrowing: {
      'Mrs. Hudson is free': (state) =>
        pieceInTurn(state).character === 'hudson' && !pieceInTurn(state).kidnapped,
      'every other power is on offer': ({ pieces }, legal) => legal.length === pieces.length - 1,
    },
    drawing: {
      'no ending has been passed over': goesOn,
      'only Mycroft’s power holds cards': ({ pending, power }) =>
        pending.length > 0 === (power === 'mycroft'),
    },
    keeping: {
      'at most two tiles are on offer': (_, legal) => types(legal) === 'keep' && legal.length <= 2,
    },
    acting: {
      'no ending has been passed over': goesOn,
      'the piece is free': (state) => !pieceInTurn(state).kidnapped,
      'the turn may end': (_, legal) => types(legal).includes('endTurn'),
    },
    straddling: { 'the power is Watson’s': ({ power }) => power === 'watson' },
    approving: {
      'the piece is the shared one': ({ players, turn }) => players === 2 && turn === 2,
      'the turn may be approved or vetoed': (_, legal) => types(legal) === 'approve,veto',
    },
    burying: {
      'Mycroft’s power has a card to spare': ({ power, pending, web }) =>
        power === 'mycroft' && pending.length > unsolvedIn(web).length,
    },
    scheming: {
      'no ending has been passed over': goesOn,
      'a card waits': ({ pending }, legal) => pending.length > 0 && types(legal) === 'reveal',
    },
    choosing: {
      'several tiles qualify': (state) => removableBy(state, state.pending[0]!).length > 1,
    },
    solved: { 'no Crime is unsolved': ({ web }) => !unsolvedIn(web).length },
    overrun: { 'every Crime is in play': ({ stacks }) => !stacks.crime.length },
    kidnapped: { 'nobody is free': ({ pieces }) => pieces.every(({ kidnapped }) => kidnapped) },
  },
} satisfies ChartOptions<MoriartyTypes>;
