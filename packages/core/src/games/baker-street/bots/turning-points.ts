import { resultOf, type Work } from '../../../engine/index.js';
import type { MatchRecord } from '../../../engine/index.js';
import { inOrder, movesOf, provenMistake } from '../../../records/index.js';
import type { GameSummary, PlayedMove, TurningPoint } from '../../../records/index.js';
import { FULL_TRACK, KINDS } from '../rules/cards.js';
import { bakerStreetRules, type BakerStreetTypes } from '../rules/definition.js';
import type { BakerStreetView as View } from '../rules/view.js';
import { judge } from './judge.js';

type Point = TurningPoint<
  'confirmed' | 'killed' | 'trackFull' | 'overLimit' | 'doubtful' | 'loses' | 'missesWin'
>;
type Played = PlayedMove<BakerStreetTypes>;

/** The expert doubts a move that gives up this much of the chance of winning. */
const LARGE_LOSS = 0.15;
const MOST_DOUBTS = 2;

function eventsOf({ step: made, seat, move, before, after }: Played): Point[] {
  const step = made + 1;
  const points = KINDS.flatMap((subject): Point[] => {
    const [was, now] = [before.piles[subject], after.piles[subject]];
    if (now.confirmed && !was.confirmed) return [{ step, type: 'confirmed', seat, subject }];
    const isGone = now.under < was.under || (!now.lead && !!was.lead);
    return isGone && !now.confirmed && move.type !== 'pursue'
      ? [{ step, type: 'killed', seat, subject }]
      : [];
  });
  if (after.track === FULL_TRACK && before.track < FULL_TRACK)
    points.push({ step, type: 'trackFull', seat });
  if (after.room < 0 && before.room >= 0) points.push({ step, type: 'overLimit', seat });
  return points;
}

function* chanceLost({ move, choice }: Played): Work<number> {
  const { view, moves } = choice();
  const { scoreOf } = yield* resultOf(judge.scores(view, moves));
  let top = 0;
  for (const each of moves) top = Math.max(top, yield* resultOf(scoreOf(each)));
  return Math.min(1, top) - Math.min(1, yield* resultOf(scoreOf(move)));
}

/** It yields after each move, so the main thread is not blocked. */
export function* summarise(
  record: MatchRecord<BakerStreetTypes>,
): Generator<void, GameSummary<Point['type'], 'holmes' | 'track'>> {
  const points: Point[] = [];
  const doubts: { point: Point; lost: number }[] = [];
  const views: View[] = [];
  for (const played of movesOf(bakerStreetRules, record)) {
    const { step, seat, before, after } = played;
    views.push(...(step ? [after] : [before, after]));
    const mistakes = yield* provenMistake(judge, played);
    points.push(...mistakes, ...eventsOf(played));
    const lost = mistakes.length ? 0 : yield* chanceLost(played);
    if (lost >= LARGE_LOSS) doubts.push({ point: { step, type: 'doubtful', seat }, lost });
    yield;
  }
  const worst = doubts.sort((one, other) => other.lost - one.lost).slice(0, MOST_DOUBTS);
  return {
    points: inOrder([...points, ...worst.map(({ point }) => point)]),
    series: [
      { name: 'holmes', values: views.map(({ holmes }) => Math.max(0, holmes)) },
      { name: 'track', values: views.map(({ track }) => track) },
    ],
  };
}
