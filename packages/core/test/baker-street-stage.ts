import { expect } from 'vitest';
import { createActor } from 'xstate';
import { bakerStreet, EVIDENCE, ICONS, isSame, KINDS } from '../src/games/baker-street/index.js';
import type {
  BakerStreetMove,
  Character,
  Evidence,
  Kind,
} from '../src/games/baker-street/index.js';
import { deal } from '../src/games/baker-street/rules/setup.js';
import { untoldCard, type BakerStreetState } from '../src/games/baker-street/rules/state.js';
import { createBot, type BotLevel, type Viewer } from '../src/engine/index.js';
import { legalMovesOf, positionOf, viewOf } from '../src/engine/position.js';

/** `c3` is the Clue of value 3. */
export const card = (name: string): Evidence => ({
  icon: ICONS.find((icon) => icon[0] === name[0]) as Evidence['icon'],
  value: parseInt(name.slice(1)),
});
const names = (list: string) => list.split(' ').filter(Boolean);
export const cards = (list: string) => names(list).map(card);

export const investigate = (slot: number, lead: Kind) =>
  ({ type: 'investigate', slot, lead }) as const;
export const eliminate = (slot: number) => ({ type: 'eliminate', slot }) as const;
export const confirm = (lead: Kind) => ({ type: 'confirm', lead }) as const;
export const pursue = (lead: Kind) => ({ type: 'pursue', lead }) as const;
export const assist = (to: number, about: number | Evidence['icon']): BakerStreetMove =>
  typeof about === 'number'
    ? { type: 'assist', to, value: about }
    : { type: 'assist', to, icon: about };

const LEADS = { suspect: 'c11 t12 w13', motive: 'd9 w10 c9', opportunity: 't7 w8 d7' };

type Staging = Partial<Pick<BakerStreetState, 'holmes' | 'track' | 'limit' | 'turn'>> & {
  /** Seat 0's. */
  character?: Character;
  /** A card marked `!` is known to its holder. */
  hands?: string[];
  on?: Partial<Record<Kind, string>>;
  leads?: Partial<Record<Kind, string>>;
  confirmed?: Kind[];
  eliminated?: string;
  deck?: string;
};

/** Three players with known cards, and anything else set as a test needs it. */
export function stage({
  character,
  hands = ['c6 d4 t3 w5', 'c1 c2 d2 w6', 't1 t2 w1 w2'],
  on = {},
  leads = {},
  confirmed = [],
  eliminated = '',
  deck,
  ...rest
}: Staging = {}) {
  const placed = cards([...hands, ...Object.values(on), eliminated].join(' '));
  const hold = (name: string) => {
    const { icon, value } = card(name);
    return {
      ...untoldCard(card(name)),
      ...(name.endsWith('!') && { icons: [icon], values: [value] }),
    };
  };
  const pileOf = (kind: Kind) => ({
    leads: cards(leads[kind] ?? LEADS[kind]).map((lead) => ({ kind, ...lead })),
    cards: cards(on[kind] ?? ''),
    confirmed: confirmed.includes(kind),
    faceUp: 1,
  });
  const context = {
    ...deal({ players: 3, seed: 'stage', case: 1, characters: 'none', first: 0 }),
    characters: [character ?? null, null, null],
    hands: hands.map((hand) => names(hand).map(hold)),
    deck:
      deck === undefined
        ? EVIDENCE.filter((each) => !placed.some((other) => isSame(each, other)))
        : cards(deck),
    piles: Object.fromEntries(KINDS.map((kind) => [kind, pileOf(kind)])),
    eliminated: cards(eliminated).map((each) => ({ card: each, worth: each.value })),
    track: cards(eliminated).reduce((sum, { value }) => sum + value, 0),
    ...rest,
  };
  let snapshot = bakerStreet.machine.resolveState({ value: 'acting', context });
  const position = () => positionOf(bakerStreet, snapshot);
  const table = {
    state: (): BakerStreetState => snapshot.context,
    hand: (seat: number) => table.state().hands[seat]?.map((held) => held.card),
    moves: (type?: string) =>
      legalMovesOf(bakerStreet, position()).filter((move) => !type || move.type === type),
    view: (seat: Viewer = 0) => viewOf(bakerStreet, position(), { seat, players: 3, step: 0 }),
    play(...moves: BakerStreetMove[]) {
      for (const move of moves) {
        expect(table.moves()).toContainEqual(move);
        const actor = createActor(bakerStreet.machine, { snapshot }).start();
        actor.send(move);
        snapshot = actor.getSnapshot();
      }
      return table;
    },
    /** Gives the turn back to seat 0. */
    again() {
      snapshot = { ...snapshot, context: { ...snapshot.context, turn: 0 } };
      return table;
    },
    choice: (level: BotLevel) =>
      createBot(bakerStreet, { level, seed: 1 }).choose(
        table.view(position().toMove),
        table.moves(),
      ),
  };
  return table;
}
