import { entriesOf, type TableView } from '../../../engine/index.js';
import { KINDS, type Evidence, type Kind, type Lead } from './cards.js';
import type { Character } from './characters.js';
import { roomInImpossible } from './changes.js';
import { tally } from './scoring.js';
import type { BakerStreetEntry, BakerStreetState, Eliminated, Pile, Told } from './state.js';

export interface HeldView extends Told {
  /** `null` in the viewer's own hand, and in every hand for the spectator. */
  card: Evidence | null;
}

export interface PileView {
  /** `null` once the pile's last Lead is dead. */
  lead: Lead | null;
  /** How many Leads lie under it, and those of them that Mycroft turned up. */
  under: number;
  next: Lead[];
  /** Empty once the Lead is confirmed, as its cards then lie face down. */
  cards: readonly Evidence[];
  faceDown: number;
  evidence: number;
  need: number;
  confirmed: boolean;
}

export interface BakerStreetView extends TableView {
  case: number;
  characters: readonly (Character | null)[];
  /** Seats that have used a power that works once. */
  spent: readonly number[];
  turn: number;
  hands: HeldView[][];
  /** How many cards it holds. */
  deck: number;
  piles: Record<Kind, PileView>;
  eliminated: readonly Eliminated[];
  /** How many dead Leads lie in the Impossible. */
  deadLeads: number;
  limit: number;
  /** How many more cards the Impossible holds for free. Below 0, it is over its limit. */
  room: number;
  holmes: number;
  track: number;
  /** The top of the deck: one card for Toby, or two for the player who picks for Blackwell. */
  offered: readonly Evidence[];
  log: BakerStreetEntry[];
}

function pileView({ leads, cards, confirmed, faceUp }: Pile): PileView {
  const [lead = null, ...under] = leads;
  return {
    lead,
    under: under.length,
    next: under.slice(0, faceUp - 1),
    cards: confirmed ? [] : cards,
    faceDown: confirmed ? cards.length : 0,
    ...(lead ? tally(lead, cards) : { evidence: 0, need: 0 }),
    confirmed,
  };
}

const CARDS_OFFERED: Record<string, number> = { sniffing: 1, picking: 2 };

export function view(state: BakerStreetState, table: TableView): BakerStreetView {
  const { characters, spent, turn, eliminated, limit, holmes, track } = state;
  const { seat, outcome, toMove, phase } = table;
  const sees = (owner: number): boolean => !!outcome || (seat !== 'spectator' && seat !== owner);
  return {
    ...table,
    case: state.case,
    characters,
    spent,
    turn,
    hands: state.hands.map((hand, owner) =>
      hand.map(({ card, icons, values }) => ({ card: sees(owner) ? card : null, icons, values })),
    ),
    deck: state.deck.length,
    piles: Object.fromEntries(KINDS.map((kind) => [kind, pileView(state.piles[kind])])) as Record<
      Kind,
      PileView
    >,
    eliminated,
    deadLeads: state.deadLeads.length,
    limit,
    room: roomInImpossible(state),
    holmes,
    track,
    offered: seat === toMove ? state.deck.slice(0, CARDS_OFFERED[phase] ?? 0) : [],
    log: entriesOf(state.history),
  };
}
