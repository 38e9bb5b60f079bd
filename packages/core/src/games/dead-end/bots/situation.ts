import { power } from '../../../engine/index.js';
import { trapAt, type Square } from '../rules/board.js';
import { HEIRS, springs, TRAPS, type Heir, type TrapCard } from '../rules/cards.js';
import { isSeated, stepsToDoor, stepsToTraps } from '../rules/movement.js';
import type { DeadEndView } from '../rules/view.js';
import { clockOf, portraitsBehind } from './card-counting.js';
import { ownerOddsOf, type OwnerOdds } from './owner-inference.js';
import { reachFrom } from './reach.js';

/** Nine of the nineteen trap cards spring any one trap. */
export const LUCKY_DRAW = 9 / 19;

/** What one seat knows, or may expect, as its turn ends. */
export interface Situation {
  view: DeadEndView;
  ownerOdds: OwnerOdds;
  living: Heir[];
  behind: Heir[];
  drawsLeft: number;
  /** How many trap cards the seat holds, and for each trap the chance that one springs it. */
  cards: number;
  cover: number[];
}

export function coverOf(hand: readonly TrapCard[]): number[] {
  return TRAPS.map((trap) => Number(hand.some((card) => springs(card, trap))));
}

export function situationOf(view: DeadEndView): Situation {
  return {
    view,
    ownerOdds: ownerOddsOf(view),
    living: HEIRS.filter((heir) => view.pawns[heir]),
    behind: portraitsBehind(view),
    drawsLeft: clockOf(view).drawsLeft,
    cards: view.hand.length,
    cover: coverOf(view.hand),
  };
}

/** The heirs whose portrait may be the next to hang, all equally likely. */
export function successorsOf({ living, behind }: Situation, favourite: Heir): Heir[] {
  const unseen = living.filter((heir) => heir !== favourite && !behind.includes(heir));
  if (unseen.length) return unseen;
  return behind.filter((heir) => heir !== favourite && living.includes(heir)).slice(0, 1);
}

/** Gives the network's inputs for an heir on a square, in the order of the rows of `weights.ts`. */
export function describer(
  situation: Situation,
  favourite: Heir,
): (heir: Heir, square: Square, isFavourite?: boolean) => number[] {
  const { view, ownerOdds, living, drawsLeft, cards, cover } = situation;
  const { players, handSizes, out } = view;
  const seat = view.seat as number;
  const rivals = handSizes
    .map((_, index) => (seat + index) % players)
    .filter((each) => each !== seat && !out.includes(each));
  const heirs = handSizes.map((_, each) =>
    living.reduce((sum, heir) => sum + (ownerOdds[heir][each] as number), 0),
  );
  const arms = handSizes.map((size) => 1 - power(1 - LUCKY_DRAW, size));
  const overRivals = (score: (rival: number) => number): number =>
    rivals.reduce((sum, rival) => sum + score(rival), 0);
  const successors = successorsOf(situation, favourite);
  const rivalsLeft = overRivals((rival) => Math.min(1, heirs[rival] as number));
  const rivalArms = overRivals((rival) => arms[rival] as number) / rivals.length;
  const covered = cover.reduce((sum, each) => sum + each) / TRAPS.length;
  const seated = living.filter((heir) => isSeated(view.pawns[heir])).length;

  return (heir, square, isFavourite = heir === favourite) => {
    const odds = ownerOdds[heir];
    const [own, hangs] = [odds[seat] as number, Number(isFavourite)];
    const reach = reachFrom(square);
    const nearness = power(0.85, stepsToDoor(square));
    let safe = 1;
    cover.forEach((chance, trap) => (safe *= 1 - chance * (reach.traps[trap] as number)));
    return [
      1,
      own,
      hangs,
      own * hangs,
      !isFavourite && successors.includes(heir) ? 1 / successors.length : 0,
      // Where the heir stands.
      nearness,
      hangs * nearness,
      hangs * reach.door,
      reach.anyTrap,
      own * reach.anyTrap,
      1 - safe,
      Math.min(...stepsToTraps(square)) / 8,
      trapAt(square) ? 1 : 0,
      // The rival who may hold them.
      overRivals((rival) => (odds[rival] as number) * (heirs[rival] as number)) / 3,
      overRivals((rival) => (odds[rival] as number) * (arms[rival] as number)),
      odds[rivals[0] as number] as number,
      odds[rivals.at(-1) as number] as number,
      // The table.
      3 / living.length,
      (heirs[seat] as number) / 3,
      rivalsLeft / 3,
      Number(players === 2),
      seated / 6,
      drawsLeft / 20,
      2 / (2 + drawsLeft),
      cards / 4,
      covered,
      rivalArms,
    ];
  };
}
