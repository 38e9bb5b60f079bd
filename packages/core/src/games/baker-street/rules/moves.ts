import { FURTHEST_HOLMES, ICONS, KINDS, VALUES, type Kind, type Lead } from './cards.js';
import { FORBIDDEN_TOPICS, type Character } from './characters.js';
import { isAbout, mayConfirm, shortfall } from './scoring.js';
import { characterInTurn, handInTurn, type About, type BakerStreetState } from './state.js';

/** A card in a hand is named by its `slot`, counted from the oldest. */
export type BakerStreetMove =
  | ({ type: 'assist'; to: number } & About)
  | { type: 'investigate'; slot: number; lead: Kind }
  | { type: 'confirm'; lead: Kind }
  | { type: 'eliminate'; slot: number }
  | { type: 'pursue'; lead: Kind }
  | { type: 'distract' }
  | { type: 'foresee' }
  | { type: 'sniff' }
  | { type: 'recover'; eliminated: number }
  | { type: 'exchange'; eliminated: number; lead: Kind; played: number }
  | { type: 'trade'; slot: number; to: number; theirSlot: number }
  | { type: 'decline' }
  | { type: 'leave' }
  | { type: 'bury' }
  | { type: 'pick'; card: number };

type Moves = (state: BakerStreetState, phase: string, like?: BakerStreetMove) => BakerStreetMove[];

function openLeads({ piles }: BakerStreetState): Kind[] {
  return KINDS.filter((kind) => !piles[kind].confirmed);
}

const TOPICS: About[] = [...ICONS.map((icon) => ({ icon })), ...VALUES.map((value) => ({ value }))];

function mayAssist(state: BakerStreetState, to: number, about: About): boolean {
  const character = characterInTurn(state);
  const forbidden = character && FORBIDDEN_TOPICS[character];
  if (to === state.turn || forbidden === ('icon' in about ? about.icon : 'values')) return false;
  return !!state.hands[to]?.some(({ card }) => isAbout(card, about));
}

function assists(state: BakerStreetState, _: string, like?: BakerStreetMove): BakerStreetMove[] {
  if (like?.type === 'assist') return mayAssist(state, like.to, like) ? [like] : [];
  return state.hands.flatMap((_, to) =>
    TOPICS.filter((about) => mayAssist(state, to, about)).map((about) => ({
      type: 'assist',
      to,
      ...about,
    })),
  );
}

function investigations(
  state: BakerStreetState,
  _phase: string,
  like?: BakerStreetMove,
): BakerStreetMove[] {
  const onto = (lead: Kind): BakerStreetMove[] =>
    handInTurn(state).map((_, slot) => ({ type: 'investigate', slot, lead }));
  const leads = openLeads(state);
  return like?.type === 'investigate' && leads.includes(like.lead)
    ? onto(like.lead)
    : leads.flatMap(onto);
}

/** Moves that belong to one character, while the power is not spent. */
function powerOf(character: Character, moves: Moves): Moves {
  return (state, phase) =>
    characterInTurn(state) === character && !state.spent.includes(state.turn)
      ? moves(state, phase)
      : [];
}

export const MOVES: Record<BakerStreetMove['type'], Moves> = {
  assist: assists,
  investigate: investigations,
  confirm: (state) =>
    openLeads(state)
      .filter((kind) => {
        const { leads, cards } = state.piles[kind];
        return mayConfirm(shortfall(leads[0] as Lead, cards), characterInTurn(state));
      })
      .map((lead) => ({ type: 'confirm', lead })),
  eliminate: (state) => handInTurn(state).map((_, slot) => ({ type: 'eliminate', slot })),
  pursue: (state) => openLeads(state).map((lead) => ({ type: 'pursue', lead })),
  distract: powerOf('adler', ({ holmes }) =>
    holmes < FURTHEST_HOLMES ? [{ type: 'distract' }] : [],
  ),
  foresee: powerOf('mycroft', () => [{ type: 'foresee' }]),
  sniff: powerOf('toby', ({ deck }) => (deck.length ? [{ type: 'sniff' }] : [])),
  recover: powerOf('hudson', (state) =>
    state.eliminated.map((_, eliminated) => ({ type: 'recover', eliminated })),
  ),
  exchange: powerOf('baskerville', (state) =>
    state.eliminated.flatMap((_, eliminated) =>
      openLeads(state).flatMap((lead) =>
        state.piles[lead].cards.map((__, played) => ({
          type: 'exchange',
          eliminated,
          lead,
          played,
        })),
      ),
    ),
  ),
  trade: powerOf('pike', (state) =>
    handInTurn(state).flatMap((_, slot) =>
      state.hands.flatMap((hand, to) =>
        to === state.turn
          ? []
          : hand.map((__, theirSlot) => ({ type: 'trade', slot, to, theirSlot })),
      ),
    ),
  ),
  decline: () => [{ type: 'decline' }],
  leave: () => [{ type: 'leave' }],
  bury: () => [{ type: 'bury' }],
  pick: () => [0, 1].map((card) => ({ type: 'pick', card })),
};
