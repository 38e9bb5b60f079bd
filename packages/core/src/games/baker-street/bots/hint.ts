import { Random, sameValue, type Work } from '../../../engine/index.js';
import { certainLoss } from '../analysis/hand-inference.js';
import { EVIDENCE, FULL_TRACK, isSame, KINDS, type Evidence, type Kind } from '../rules/cards.js';
import type { BakerStreetMove as Move } from '../rules/moves.js';
import { afterAssist, isAbout, trackValueOf } from '../rules/scoring.js';
import type { About } from '../rules/state.js';
import type { BakerStreetView as View, HeldView } from '../rules/view.js';
import { cardsPlayed, ownCandidates } from './card-counting.js';
import { expert } from './expert.js';
import { canMake } from './sums.js';

type PowerType = Exclude<
  Move['type'],
  'assist' | 'investigate' | 'eliminate' | 'confirm' | 'pursue'
>;

/** Why the expert makes a move. `count` of `total` is among all that the seat's own card may be. */
export type HintReason =
  | { type: 'meets' | 'fits' | 'raises' | 'cannotKill' }
  | { type: 'likelyFits' | 'mayKill' | 'mayOvershoot'; count: number; total: number }
  | { type: 'makesTwenty' | 'unwanted' | 'cannotOvershoot' }
  | { type: 'theirsMeets' | 'theirsFits'; card: Evidence; lead: Kind }
  | { type: 'theirsMakesTwenty' | 'theirsToEliminate'; card: Evidence }
  | { type: 'narrows' | 'waits' | 'wins' | 'secures' | 'freshLead' | 'allLose' }
  | { type: 'fewInSight'; count: number; total: number }
  | { type: PowerType };

function shortOf({ piles }: View, kind: Kind): number {
  return piles[kind].need - piles[kind].evidence;
}

function hasIconOf({ piles }: View, kind: Kind, { icon }: Evidence): boolean {
  return !piles[kind].confirmed && piles[kind].lead?.icon === icon;
}

function fitsLead(view: View, kind: Kind, card: Evidence): boolean {
  return hasIconOf(view, kind, card) && card.value <= shortOf(view, kind);
}

function meetsLead(view: View, kind: Kind, card: Evidence): boolean {
  return hasIconOf(view, kind, card) && card.value === shortOf(view, kind);
}

function trackAfter({ track, characters }: View, seat: number, card: Evidence): number {
  return track + trackValueOf(card, characters[seat] ?? null);
}

/** Whether the cards that are left can meet the Lead once this one has raised its need. */
function leavesInReach(view: View, kind: Kind, card: Evidence): boolean {
  const played = cardsPlayed(view);
  const values = EVIDENCE.filter(
    (each) => hasIconOf(view, kind, each) && !played.some((gone) => isSame(each, gone)),
  ).map(({ value }) => value);
  return canMake(shortOf(view, kind) + card.value, values);
}

function reasonToInvestigate(view: View, kind: Kind, cards: readonly Evidence[]): HintReason {
  const total = cards.length;
  const fitting = cards.filter((card) => fitsLead(view, kind, card)).length;
  const raising = cards.filter((card) => !hasIconOf(view, kind, card)).length;
  if (cards.every((card) => meetsLead(view, kind, card))) return { type: 'meets' };
  if (fitting === total) return { type: 'fits' };
  // The expert also plays to a Lead that it has given up, only to pass the turn for free.
  if (raising === total && cards.every((card) => leavesInReach(view, kind, card)))
    return { type: 'raises' };
  if (2 * fitting >= total) return { type: 'likelyFits', count: fitting, total };
  const count = fitting + raising;
  if (!count) return { type: 'freshLead' };
  return count === total ? { type: 'cannotKill' } : { type: 'mayKill', count, total };
}

function reasonToEliminate(view: View, cards: readonly Evidence[]): HintReason {
  const tracks = cards.map((card) => trackAfter(view, view.turn, card));
  const count = tracks.filter((track) => track <= FULL_TRACK).length;
  if (tracks.every((track) => track === FULL_TRACK)) return { type: 'makesTwenty' };
  if (count < cards.length) return { type: 'mayOvershoot', count, total: cards.length };
  const isWanted = cards.some((card) => KINDS.some((kind) => hasIconOf(view, kind, card)));
  return { type: isWanted ? 'cannotOvershoot' : 'unwanted' };
}

function reasonToAssist(view: View, move: { to: number } & About): HintReason {
  const learned = (view.hands[move.to] as HeldView[]).flatMap(({ card, icons, values }) => {
    const told = afterAssist({ icons, values }, move, isAbout(card as Evidence, move));
    return sameValue(told, { icons, values }) ? [] : [card as Evidence];
  });
  const pointed = learned.filter((card) => isAbout(card, move));
  const forLead = (type: 'theirsMeets' | 'theirsFits', suits: typeof fitsLead): HintReason[] =>
    pointed.flatMap((card) =>
      KINDS.filter((lead) => suits(view, lead, card)).map((lead) => ({ type, card, lead })),
    );
  const forTrack = (type: 'theirsMakesTwenty' | 'theirsToEliminate', least: number): HintReason[] =>
    pointed.flatMap((card) => {
      const track = trackAfter(view, move.to, card);
      return least <= track && track <= FULL_TRACK ? { type, card } : [];
    });
  const [best] = [
    ...forLead('theirsMeets', meetsLead),
    ...forTrack('theirsMakesTwenty', FULL_TRACK),
    ...forLead('theirsFits', fitsLead),
    ...forTrack('theirsToEliminate', 0),
  ];
  return best ?? { type: learned.length ? 'narrows' : 'waits' };
}

function reasonToPursue(view: View, kind: Kind): HintReason {
  const count = view.hands
    .flat()
    .reduce((sum, { card }) => sum + (card && hasIconOf(view, kind, card) ? card.value : 0), 0);
  const total = shortOf(view, kind);
  return count < total ? { type: 'fewInSight', count, total } : { type: 'freshLead' };
}

function reasonFor(view: View, move: Move): HintReason {
  if (certainLoss(view, move)) return { type: 'allLose' };
  const candidates = (slot: number): Evidence[] => ownCandidates(view)[slot] as Evidence[];
  switch (move.type) {
    case 'assist':
      return reasonToAssist(view, move);
    case 'investigate':
      return reasonToInvestigate(view, move.lead, candidates(move.slot));
    case 'eliminate':
      return reasonToEliminate(view, candidates(move.slot));
    case 'confirm': {
      const isLast = KINDS.every((kind) => kind === move.lead || view.piles[kind].confirmed);
      return { type: isLast ? 'wins' : 'secures' };
    }
    case 'pursue':
      return reasonToPursue(view, move.lead);
    default:
      return { type: move.type };
  }
}

export function* hintFor(
  view: View,
  legalMoves: readonly Move[],
): Work<{ move: Move; reason: HintReason }> {
  const move = yield* expert.think(view, legalMoves, Random.seeded(`hint ${view.step}`));
  return { move, reason: reasonFor(view, move) };
}
