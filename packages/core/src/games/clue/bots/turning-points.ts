import {
  inOrder,
  timelineOf,
  type GameSummary,
  type TurningPoint,
} from '../../../records/index.js';
import type { MatchRecord } from '../../../engine/index.js';
import { analyseGame, type GameAnalysis } from '../analysis/analysis.js';
import { clueRules, type ClueTypes } from '../rules/definition.js';

type Point = TurningPoint<'narrowed' | 'knew' | 'guessed' | 'accusedWrongly'>;

/** The turn that divided a seat's solutions by the most, while more than one was left. */
function greatestStep({ steps, seats }: GameAnalysis): Point[] {
  const turns = seats.flatMap(({ left, accused }, seat) =>
    left.slice(1, accused?.turn).flatMap((count, before) => {
      const point: Point = { step: steps[before + 1] as number, type: 'narrowed', seat, count };
      return count > 1 ? { point, ratio: (left[before] as number) / count } : [];
    }),
  );
  const [greatest] = turns.sort((one, other) => other.ratio - one.ratio);
  return greatest && greatest.ratio > 1 ? [greatest.point] : [];
}

/** With the analysis, from which the chart and the proofs are drawn. */
export function* summarise(
  record: MatchRecord<ClueTypes>,
): Generator<void, GameSummary<Point['type'], never> & { analysis: GameAnalysis }> {
  const analysis = yield* analyseGame(record);
  const { steps, seats } = analysis;
  const viewAt = timelineOf(clueRules, record);
  const points = seats.flatMap(({ knew, accused }, seat) => {
    const own: Point[] = [];
    // Just before a turn's last move, the player can still be asked what to do.
    const lastChoice = (turn: number): number => Math.max(0, (steps[turn] as number) - 1);
    if (knew) {
      const isOwnTurn = viewAt(lastChoice(knew.turn), 'spectator').toMove === seat;
      const step = isOwnTurn ? lastChoice(knew.turn) : (steps[knew.turn] as number);
      // A winning accusation tells everyone the solution.
      if (!viewAt(step, 'spectator').outcome) own.push({ step, type: 'knew', seat });
    }
    if (accused && (accused.left > 1 || !accused.right)) {
      const type = accused.right ? 'guessed' : 'accusedWrongly';
      own.push({ step: lastChoice(accused.turn), type, seat, count: accused.left });
    }
    return own;
  });
  return { points: inOrder([...greatestStep(analysis), ...points]), series: [], analysis };
}
