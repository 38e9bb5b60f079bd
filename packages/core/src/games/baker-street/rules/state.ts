import type { RandomState, History } from '../../../engine/index.js';
import { ICONS, VALUES, type Evidence, type Icon, type Kind, type Lead } from './cards.js';
import type { Character } from './characters.js';

/** What Assists have left possible for a card. Everyone hears them, so this is public. */
export interface Told {
  icons: readonly Icon[];
  values: readonly number[];
}

export interface Held extends Told {
  card: Evidence;
}

export function untoldCard(card: Evidence): Held {
  return { card, icons: ICONS, values: VALUES };
}

export interface Pile {
  /** The Leads still alive, the face-up one first. */
  readonly leads: readonly Lead[];
  readonly cards: readonly Evidence[];
  readonly confirmed: boolean;
  /** How many of the Leads, from the top, are face up. */
  readonly faceUp: number;
}

export interface Eliminated {
  card: Evidence;
  /** What it added to the track. */
  worth: number;
}

export type About = { icon: Icon } | { value: number };

/** Why a move made sense, from what everyone knows. It depends on no hand, so it reveals no card. */
export type MoveReason =
  | 'toldExact'
  | 'toldSafe'
  | 'toldIcon'
  | 'toldOtherIcon'
  | 'toldTwenty'
  | 'toldUnwanted'
  | 'toldValue'
  | 'namesCard'
  | 'leadWantsIcon'
  | 'outOfReach'
  | null;

/** `grounds` is what public knowledge alone says for the move. */
export type BakerStreetEntry = { seat: number } & (
  | ({ type: 'assist'; to: number; slots: number[]; grounds: MoveReason } & About)
  | { type: 'investigate'; slot: number; card: Evidence; lead: Lead; grounds: MoveReason }
  | ({ type: 'eliminate'; slot: number; track: number; grounds: MoveReason } & Eliminated)
  | { type: 'confirm' | 'dead'; lead: Lead }
  | { type: 'pursue'; lead: Lead; grounds: MoveReason }
  | { type: 'holmes'; from: number; to: number }
  | { type: 'distract' | 'foresee' | 'sniff' | 'leave' | 'bury' }
  | { type: 'recover'; card: Evidence }
  | { type: 'exchange'; eliminated: Evidence; played: Evidence; lead: Lead }
  | { type: 'trade'; slot: number; to: number; theirSlot: number }
  | { type: 'pick'; to: number }
);

export interface BakerStreetState {
  readonly random: RandomState;
  readonly case: number;
  readonly characters: readonly (Character | null)[];
  /** Seats that have used a power that works once. */
  readonly spent: readonly number[];
  /** Oldest card first. A hand is never sorted, so a place in it tells nothing. */
  readonly hands: readonly (readonly Held[])[];
  /** Top card first. */
  readonly deck: readonly Evidence[];
  readonly piles: Record<Kind, Pile>;
  readonly eliminated: readonly Eliminated[];
  /** Dead Leads in the Impossible. */
  readonly deadLeads: readonly Lead[];
  /** Dead Leads that Wiggins kept out of it. */
  readonly lostLeads: readonly Lead[];
  /** How many cards the Impossible holds for free. */
  readonly limit: number;
  readonly holmes: number;
  readonly track: number;
  readonly turn: number;
  readonly history: History<BakerStreetEntry>;
}

export function characterInTurn({
  characters,
  turn,
}: Pick<BakerStreetState, 'characters' | 'turn'>): Character | null {
  return characters[turn] ?? null;
}

export function handInTurn({ hands, turn }: BakerStreetState): readonly Held[] {
  return hands[turn] as Held[];
}

/** The seat before this one in turn order. */
export function rightOf(seat: number, players: number): number {
  return (seat + players - 1) % players;
}
