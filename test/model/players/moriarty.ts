import { createBot, createMatch } from '../../../packages/core/src/engine/index.js';
import {
  moriarty,
  pieceInTurn,
  unsolvedIn,
} from '../../../packages/core/src/games/moriarty/index.js';
import type {
  MoriartyTypes,
  MoriartyView,
} from '../../../packages/core/src/games/moriarty/index.js';
import { removableBy } from '../../../packages/core/src/games/moriarty/rules/board-state.js';
import type { Played } from '../../../packages/testing/src/options.js';
import type { Players, Style } from '../players.js';

type Start = Played<MoriartyTypes>;

/** The shortest of a few seeded games that come to something, all but its last move. */
function startBefore(
  name: string,
  asked: Omit<Start['setup'], 'seed'>,
  level: 'casual' | 'idle',
  hasCome = (view: MoriartyView) => view.phase === name,
): Start {
  const found: Start[] = [];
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
    if (hasCome(match.view(0))) found.push({ setup, moves: match.record().moves.slice(0, -1) });
  }
  const [shortest] = found.sort((one, other) => one.moves.length - other.moves.length);
  if (!shortest) throw new Error(`No game of moriarty has come to ${name}`);
  return shortest;
}

function findStarts(): Start[] {
  const three = { players: 3 };
  return [
    { setup: { players: 2, seed: 'shared', characters: ['watson', 'adler'], first: 2 }, moves: [] },
    { setup: { players: 3, seed: 'shown', characters: ['adler'] }, moves: [] },
    { setup: { players: 3, seed: 'jump', characters: ['lestrade'] }, moves: [] },
    { setup: { players: 3, seed: 'straddle', characters: ['watson'] }, moves: [] },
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

const bot = createBot(moriarty, { seed: 'solver' });

const idle: Style<MoriartyTypes> = ({ legal, random }) =>
  legal.find(({ type }) => type === 'endTurn') ?? random.pick(legal);

const solving: Style<MoriartyTypes> = ({ view, legal }) => bot.choose(view(), legal);

/** Solves all Crimes but one, so that Moriarty has one card a turn. */
const leavingOne: Style<MoriartyTypes> = (turn) =>
  unsolvedIn(turn.state.web).length > 1 ? solving(turn) : idle(turn);

/** Lestrade joins the next piece, which protects both until the Crimes run out. */
const huddling: Style<MoriartyTypes> = (turn) => {
  const { pieces, turn: own } = turn.state;
  const { tile } = pieces[(own + 1) % pieces.length]!;
  return turn.legal.find((move) => move.type === 'jump' && move.to === tile) ?? idle(turn);
};

export default {
  starts: findStarts,

  // Each power that the chart asks about is held by a seat, by the shared piece, and by Mrs. Hudson.
  setups: [
    { players: 3, characters: ['lestrade', 'hudson', 'mycroft'] },
    { players: 2, characters: ['mycroft', 'lestrade', 'hudson'] },
    { players: 2, characters: ['adler', 'lestrade', 'mycroft'] },
    { players: 2, characters: ['adler', 'lestrade', 'watson'] },
    { players: 2, characters: ['mycroft', 'lestrade', 'adler'] },
    // A seat's Watson protects his tile from his first turn on, so he goes last.
    { players: 3, characters: ['lestrade', 'hudson', 'watson'] },
    { players: 2, characters: ['watson', 'lestrade', 'hudson'], first: 1 },
    { players: 2, characters: ['watson', 'adler', 'hudson'], first: 1 },
  ],

  styles: [idle, idle, idle, huddling, huddling, leavingOne, solving],

  // A route through a whole turn has one card, which is the only one or ends the game.
  isPromising(state) {
    const card = state.pending[0] ?? state.deck[0];
    const [free, another] = state.pieces.filter(({ kidnapped }) => !kidnapped);
    if (!card || !free) return false;
    const kidnapsLast = !another && removableBy(state, card).includes(free.tile);
    const overruns = card === 'crime' && !state.stacks.crime.length;
    return kidnapsLast || overruns || unsolvedIn(state.web).length === 1;
  },
} satisfies Players<MoriartyTypes>;
