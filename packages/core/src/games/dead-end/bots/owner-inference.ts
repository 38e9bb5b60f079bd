import { intentOf } from '../analysis/move-intent.js';
import type { Square } from '../rules/board.js';
import { HEIRS, type Heir } from '../rules/cards.js';
import type { DeadEndView } from '../rules/view.js';

/** How much likelier a seat is to hold an heir, each time that it treats them so. */
const ODDS = {
  other: { door: 1.6, trap: 0.6 },
  favourite: { door: 5, trap: 0.3 },
  keptPortrait: 8,
  changedPortrait: 0.1,
};
/** Anyone may bluff, so no evidence counts for more than this. */
const GREATEST_ODDS = 50;
const ROUNDS = 6;

export type OwnerOdds = Record<Heir, number[]>;

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

/** The log does not name the first favourite, unless they fell. */
function firstFavourite({ log, favourite }: DeadEndView): Heir | undefined {
  const change = log.findIndex(({ type }) => type === 'portrait');
  const before = log[change - 1];
  return change < 0 ? favourite : before?.type === 'spring' ? before.heir : undefined;
}

/** For each heir and seat, the product of the odds of all that the seat has done with that heir. */
function evidenceIn(view: DeadEndView): OwnerOdds {
  const { log, players } = view;
  const evidence = Object.fromEntries(
    HEIRS.map((heir) => [heir, Array<number>(players).fill(1)]),
  ) as OwnerOdds;
  let favourite = firstFavourite(view);
  log.forEach((entry, index) => {
    const weigh = (heir: Heir | undefined, odds: number): void => {
      if (heir) (evidence[heir][entry.seat] as number) *= odds;
    };
    if (entry.type === 'portrait') {
      if (entry.chosen) weigh(favourite, ODDS.changedPortrait);
      favourite = entry.heir;
    } else if (entry.type === 'roll') {
      if (entry.dice[0] === entry.dice[1] && log[index + 1]?.type === 'move')
        weigh(favourite, ODDS.keptPortrait);
    } else if (entry.type === 'move') {
      const intent = intentOf(entry.path[0] as Square, entry.path.at(-1) as Square);
      if (intent) weigh(entry.heir, ODDS[entry.heir === favourite ? 'favourite' : 'other'][intent]);
    }
  });
  return evidence;
}

/**
 * For each heir, the chance that each seat holds their card, from the log. A player of two who moves
 * a pawn knows nothing of the face-down cards, so their holder keeps a share.
 */
export function ownerOddsOf(view: DeadEndView): OwnerOdds {
  const { owners, players } = view;
  const odds = evidenceIn(view);
  const unknown = HEIRS.filter((heir) => owners[heir] === undefined);
  for (const heir of HEIRS)
    odds[heir] = odds[heir].map((each, seat) => {
      if (!unknown.includes(heir)) return Number(owners[heir] === seat);
      return seat === view.seat ? 1 : Math.max(1 / GREATEST_ODDS, Math.min(each, GREATEST_ODDS));
    });
  const unseen = Array.from(
    { length: players },
    (_, seat) => HEIRS.length / players - HEIRS.filter((heir) => owners[heir] === seat).length,
  );

  // Scaled in turn so that each seat has as many cards as it was dealt, and each card one holder.
  for (let round = 0; round < ROUNDS; round++) {
    const scales = unseen.map(
      (count, seat) => count && count / sum(unknown.map((heir) => odds[heir][seat] as number)),
    );
    for (const heir of unknown) {
      const scaled = odds[heir].map((each, seat) => each * (scales[seat] as number));
      const total = sum(scaled);
      odds[heir] = scaled.map((each) => each / total);
    }
  }
  return odds;
}
