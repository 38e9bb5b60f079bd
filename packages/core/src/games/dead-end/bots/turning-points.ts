import type { MatchRecord } from '../../../engine/index.js';
import { inOrder, movesOf, provenMistake } from '../../../records/index.js';
import type { GameSummary, PlayedMove, TurningPoint } from '../../../records/index.js';
import { HEIRS, type Heir } from '../rules/cards.js';
import { deadEndRules, type DeadEndTypes } from '../rules/definition.js';
import type { DeadEndView } from '../rules/view.js';
import { judge } from './judge.js';

type Point = TurningPoint<
  'favouriteFell' | 'portraitWon' | 'out' | 'bluff' | 'loses' | 'missesWin'
>;
type Played = PlayedMove<DeadEndTypes>;

/** Who holds each living heir. A card that lies face down is nobody's yet. */
function ownersAt({ viewAt, before }: Played, step: number): DeadEndView['owners'] {
  const views = Array.from({ length: before.players }, (_, seat) => viewAt(step, seat));
  return Object.assign({}, ...views.map(({ owners }) => owners));
}

function eventsOf(played: Played, owners: DeadEndView['owners']): Point[] {
  const { seat, move, before, after, viewAt } = played;
  const step = played.step + 1;
  const points = after.out
    .filter((each) => !before.out.includes(each))
    .map((each): Point => ({ step, type: 'out', seat: each }));
  if (!after.pawns[before.favourite] && move.type === 'spring')
    points.push({ step, type: 'favouriteFell', seat, subject: before.favourite });
  if (move.type === 'changePortrait' && owners[after.favourite] === seat)
    points.push({ step, type: 'portraitWon', seat, subject: after.favourite });
  if (before.moved === before.favourite && move.type === 'keep') {
    const entry = viewAt(step, seat).log.findLast(({ type }) => type === 'keep');
    if (entry?.type === 'keep' && entry.bluff)
      points.push({ step, type: 'bluff', seat, subject: entry.heir });
  }
  return points;
}

/** It yields after each move, so the main thread is not blocked. */
export function* summarise(
  record: MatchRecord<DeadEndTypes>,
): Generator<void, GameSummary<Point['type'], 'heirs'>> {
  const points: Point[] = [];
  const views: DeadEndView[] = [];
  let owners: DeadEndView['owners'] | undefined;
  for (const played of movesOf(deadEndRules, record)) {
    const { step, move, before, after } = played;
    owners ??= ownersAt(played, 0);
    views.push(...(step ? [after] : [before, after]));
    // Listing the walks is slow, and only one that uses the last die, or leaves, can be proven.
    const mayBeProven = move.type === 'move' && (before.dice.length === 1 || !!after.outcome);
    points.push(
      ...(mayBeProven ? yield* provenMistake(judge, played) : []),
      ...eventsOf(played, owners),
    );
    yield;
  }
  const heirsOf = (seat: number): Heir[] => HEIRS.filter((heir) => owners?.[heir] === seat);
  const series = Array.from({ length: record.setup.players }, (_, seat) => ({
    name: 'heirs' as const,
    seat,
    values: views.map(({ pawns }) => heirsOf(seat).filter((heir) => pawns[heir]).length),
  }));
  return { points: inOrder(points), series };
}
