import { best, ofType, type Strategy } from '../../match/index.js';
import { isProtected, pieceInTurn, victimsOf, type Field } from './field.js';
import type { MoriartyTypes } from './game.js';
import type { MoriartyMove } from './moves.js';
import { planOf, type Plan } from './plans.js';
import { isEvidence, TILES, tilesOf, type Tile } from './tiles.js';
import type { MoriartyView } from './view.js';
import { LOOSE, without } from './web.js';
import { oddsOf, riskAt, surveyOf, worthOf, type Odds } from './worth.js';

/** The webs that one decision may weigh. */
const STEPS = 400;

/** Mycroft's power knows the very cards to come. */
function oddsIn({ discards, foreseen }: MoriartyView): Odds {
  const odds = oddsOf(discards);
  for (const card of foreseen) odds[card] = 1;
  return odds;
}

/** The rest of the turn, or the turn that would follow keeping a tile. */
export function planFor(view: MoriartyView, kept?: Tile | null, steps = STEPS): Plan {
  const { web, pieces, turn, power, movesLeft, log } = view;
  const field: Field = {
    web: kept ? { ...web, [kept]: LOOSE } : web,
    pieces,
    turn,
    power,
    movesLeft,
  };
  const odds = oddsIn(view);
  // Holmes never tires, so it is this that stops him pacing.
  const pacing = log.length > 2 && log.slice(-3).every(({ type }) => type === 'move');
  // A captive's tile is for the others, so it is judged by what the next free piece could do.
  if (pieceInTurn(field).kidnapped) {
    const free = [...pieces, ...pieces].findIndex((piece, at) => at > turn && !piece.kidnapped);
    return planOf({ ...field, turn: free % pieces.length }, odds, steps);
  }
  const plan = planOf(field, odds, steps, !pacing);
  return plan.moves.length > view.actionsLeft ? planOf(field, odds, 0, false) : plan;
}

export function expertMove(view: MoriartyView, moves: readonly MoriartyMove[]): MoriartyMove {
  const { web, phase, tops, step } = view;
  if (phase === 'acting') return planFor(view).moves[0] ?? { type: 'endTurn' };
  const odds = oddsIn(view);
  const survey = surveyOf(web);
  const worthWithout = (tile: Tile): number => {
    const after = without(web, tile);
    const pieces = view.pieces.map((piece) =>
      piece.tile === tile ? { ...piece, kidnapped: true } : piece,
    );
    return worthOf({ ...view, web: after, pieces }, surveyOf(after), odds);
  };

  function appeal(move: MoriartyMove): number {
    switch (move.type) {
      case 'borrow':
        // Mycroft's gain comes after the turn, and Irene Adler's before it.
        return (
          planFor({ ...view, power: move.power }, null, STEPS / 4).worth +
          ({ holmes: 15, mycroft: 10, adler: 5 }[move.power as string] ?? 0)
        );
      case 'draw': {
        // It tries two of the tiles that the stack must hold, the top one if it can see that.
        const unseen = tilesOf(move.stack).filter((tile) => !web[tile]);
        const tried = [
          tops.find((tile) => TILES[tile].kind === move.stack) ?? unseen[step % unseen.length],
          unseen[(step + (unseen.length >> 1)) % unseen.length],
        ];
        const [first, second] = tried.map((tile) => tile && TILES[tile].borders);
        const one = planFor(view, tried[0], STEPS / 6).worth;
        const other = first === second ? one : planFor(view, tried[1], STEPS / 6).worth;
        return Math.max(one, other) + (one + other) / 2;
      }
      case 'keep':
        return planFor(view, move.tile, STEPS / 2).worth;
      case 'straddle':
        return isEvidence(move.tile) && !isProtected(view, move.tile)
          ? riskAt(view, survey, odds, move.tile)
          : 0;
      case 'bury':
        if (move.card === 'crime') return view.stacks.crime ? 110 : Infinity;
        return Math.min(
          ...victimsOf(view, move.card).map(
            (tile) => worthOf(view, survey, odds) - worthWithout(tile),
          ),
          victimsOf(view, move.card).length ? Infinity : -Infinity,
        );
      case 'remove':
        return worthWithout(move.tile);
      default:
        return move.type === 'veto' ? -1 : 0;
    }
  }
  return ofType(moves, 'show')[0] ?? (best(moves, appeal)[0] as MoriartyMove);
}

export const expert: Strategy<MoriartyTypes> = { choose: expertMove };
