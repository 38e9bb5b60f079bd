import type { Strategy } from '../../../engine/index.js';
import { EVIDENCE, FULL_TRACK, KINDS, VALUES, type Evidence, type Kind } from '../rules/cards.js';
import type { BakerStreetTypes } from '../rules/definition.js';
import type { BakerStreetMove as Move } from '../rules/moves.js';
import { bestSafeMove, mean } from './safe-moves.js';
import { canMake } from './sums.js';
import { afterAssist, fits, isAbout, trackValueOf } from '../rules/scoring.js';
import type { About, Told } from '../rules/state.js';
import type { BakerStreetView as View, HeldView } from '../rules/view.js';

type Play = (card: Evidence) => number;

function shortOf({ piles }: View, kind: Kind): number {
  return piles[kind].need - piles[kind].evidence;
}

/** Whether the Lead could be met after this card, to judge by the cards face up on the table. */
function canMeet(view: View, kind: Kind, card?: Evidence): boolean {
  const icon = view.piles[kind].lead?.icon;
  const gone = [
    ...view.eliminated.map((each) => each.card),
    ...KINDS.flatMap((each) => view.piles[each].cards),
    card,
  ];
  const left = VALUES.filter((value) => !gone.some((c) => c?.icon === icon && c?.value === value));
  const change = card ? (card.icon === icon ? -card.value : card.value) : 0;
  return canMake(shortOf(view, kind) + change, left);
}

function toLead(view: View, kind: Kind): Play {
  const { lead, confirmed } = view.piles[kind];
  const short = shortOf(view, kind);
  return (card) => {
    if (confirmed || !short) return -20;
    const helps = card.icon === lead?.icon;
    if (helps && card.value >= short) return card.value === short ? 10 : -14;
    if (!canMeet(view, kind, card)) return -8;
    return helps ? 6 + card.value / 3 : -4;
  };
}

function toImpossible(view: View, seat: number): Play {
  return (card) => {
    const gap = FULL_TRACK - view.track - trackValueOf(card, view.characters[seat] ?? null);
    if (gap < 0) return -80;
    const wanted = KINDS.some((kind) => {
      const { lead, confirmed } = view.piles[kind];
      return !confirmed && lead?.icon === card.icon && card.value <= shortOf(view, kind);
    });
    return wanted ? -3 : gap ? 3 + card.value / 2 : 9;
  };
}

function asTold(told: Told, play: Play): number {
  return mean(
    EVIDENCE.filter((card) => fits(card, told)),
    play,
  );
}

/** How much surer an Assist makes a partner of the cards that they could play well. */
function helpOf(view: View, move: { to: number } & About): number {
  const plays = [toImpossible(view, move.to), ...KINDS.map((kind) => toLead(view, kind))];
  let help = 0;
  for (const held of view.hands[move.to] as HeldView[]) {
    const card = held.card as Evidence;
    const play = plays.reduce((one, other) => (other(card) > one(card) ? other : one));
    if (play(card) <= 0 || !isAbout(card, move)) continue;
    const confidence = (told: Told): number => Math.min(4, Math.max(-6, asTold(told, play)));
    const after = confidence(afterAssist(held, move, true));
    const news = ('icon' in move ? held.icons : held.values).length > 1;
    help +=
      after - confidence(held) + (news && asTold(held, play) < 4 ? 2 + Math.max(0, after) : 0);
  }
  return help;
}

function scoreOf(view: View, move: Move): number {
  const own = view.hands[view.turn] as Told[];
  switch (move.type) {
    case 'confirm':
      return 20;
    case 'investigate':
      return asTold(own[move.slot] as Told, toLead(view, move.lead));
    case 'eliminate':
      return asTold(own[move.slot] as Told, toImpossible(view, view.turn));
    case 'assist':
      return 4 - 30 / (6 + Math.max(0, helpOf(view, move)));
    case 'pursue':
      return canMeet(view, move.lead) ? -12 : 5;
    case 'distract':
    case 'foresee':
      return 1;
    case 'pick':
      return Math.max(
        ...KINDS.map((kind) => toLead(view, kind)(view.offered[move.card] as Evidence)),
      );
    default:
      // Falls with each move, so that an unlimited power cannot stall the game.
      return -10 - view.step / 5;
  }
}

/** Judges its cards by what it was told alone, and looks no further than the next play. */
export const casual: Strategy<BakerStreetTypes> = {
  choose: (view, moves, random) =>
    bestSafeMove(view, random.shuffle(moves), (move) => scoreOf(view, move)),
};
