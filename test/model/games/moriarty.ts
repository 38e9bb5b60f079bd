import { removableBy } from '../../../packages/core/src/games/moriarty/rules/board-state.js';
import {
  moriarty,
  pieceInTurn,
  unsolvedIn,
} from '../../../packages/core/src/games/moriarty/index.js';
import type {
  MoriartyMove as Move,
  MoriartyTypes,
  MoriartyView,
} from '../../../packages/core/src/games/moriarty/index.js';
import type { MoriartyState as State } from '../../../packages/core/src/games/moriarty/rules/state.js';
import { createBot, createMatch } from '../../../packages/core/src/engine/index.js';
import type { Guide } from '../guide.js';

type Start = Guide<MoriartyTypes>['starts'][number];

/** The shortest of a few seeded games that come to something, all but its last move. */
function startBefore(
  name: string,
  asked: Omit<Start['setup'], 'seed'>,
  level: 'casual' | 'idle',
  hasCome = (view: MoriartyView) => view.phase === name,
): Start {
  const found: Required<Start>[] = [];
  for (let attempt = 0; attempt < 500 && found.length < 3; attempt++) {
    const setup = { ...asked, seed: `${name} ${attempt}` };
    const match = createMatch(moriarty, setup);
    const bot = createBot(moriarty, { seed: setup.seed });
    while (match.toMove !== null && !hasCome(match.view(0))) {
      const seat = match.toMove;
      const idle = level === 'idle' && match.phase === 'acting';
      match.play(
        seat,
        idle ? { type: 'endTurn' } : bot.choose(match.view(seat), match.legalMoves(seat)),
      );
    }
    if (hasCome(match.view(0))) found.push({ setup, opening: match.record().moves.slice(0, -1) });
  }
  const [shortest] = found.sort((one, other) => one.opening.length - other.opening.length);
  if (!shortest) throw new Error(`No game of moriarty has come to ${name}`);
  return shortest;
}

function findStarts(): Start[] {
  const three = { players: 3 };
  return [
    { setup: { players: 2, seed: 'shared', characters: ['watson', 'adler'], first: 2 } },
    { setup: { players: 3, seed: 'shown', characters: ['adler'] } },
    { setup: { players: 3, seed: 'jump', characters: ['lestrade'] } },
    { setup: { players: 3, seed: 'straddle', characters: ['watson'] } },
    startBefore('solved', three, 'casual'),
    startBefore('overrun', { players: 6, advanced: true }, 'idle'),
    startBefore('kidnapped', { ...three, characters: ['holmes', 'adler', 'lestrade'] }, 'idle'),
    startBefore('choosing', three, 'idle'),
    startBefore('burying', { ...three, characters: ['mycroft'] }, 'casual'),
    startBefore('a move', three, 'casual', ({ log }) => log.at(-1)?.type === 'move'),
    startBefore(
      'a captive',
      three,
      'idle',
      (view) => view.phase === 'keeping' && pieceInTurn(view).kidnapped,
    ),
  ];
}

let starts: Start[] | undefined;

const types = (legal: Move[]) => [...new Set(legal.map(({ type }) => type))].join();
const goesOn = ({ web, pieces }: State) =>
  unsolvedIn(web).length > 0 && pieces.some(({ kidnapped }) => !kidnapped);

export default {
  // Found when first asked for, so that the other games' tests do not wait for them.
  get starts() {
    return (starts ??= findStarts());
  },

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
} satisfies Guide<MoriartyTypes>;
