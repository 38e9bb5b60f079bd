import { createThinker, levelsOf, resultOf, sameValue } from '../engine/index.js';
import type { Game, GameTypes, Judge, Proof, Work } from '../engine/index.js';
import { isForcedLoss } from './forced-loss.js';
import { moveText, namedBy } from './move-text.js';

export interface Verdict<Move> {
  readonly move: Move;
  readonly grade: 'best' | 'good' | 'poor';
  /** On whose word the grade rests. */
  readonly basis: 'proof' | 'author' | 'expert';
  readonly proof?: Proof;
  /** A move that is graded best, to show on request. */
  readonly best: Move;
}

/** Scores that differ by less than this are level. */
const LEVEL = 1e-6;

/** The legal moves that a writer's text names. */
export function movesNamed<Types extends GameTypes>(
  { placeNames }: Judge<Types>,
  written: string,
  legalMoves: readonly Types['move'][],
): Types['move'][] {
  return namedBy(written, legalMoves, (move) => moveText(move, placeNames));
}

/**
 * Grades a reader's move from what its player knew. The author's `good` moves decide, if she named
 * any. Otherwise a proof does, and failing that the expert's opinion.
 */
export function* judgeMove<Types extends GameTypes>(
  game: Game<Types>,
  judge: Judge<Types>,
  { view, moves }: { view: Types['view']; moves: readonly Types['move'][] },
  move: Types['move'],
  good: readonly string[] = [],
): Work<Verdict<Types['move']>> {
  const proof = yield* resultOf(judge.proofOf(view, moves, move));
  const named = good.flatMap((written) => movesNamed(judge, written, moves));
  const [first] = named;
  if (first) {
    const isNamed = named.some((each) => sameValue(each, move));
    const isProven = proof !== undefined && isNamed === (proof === 'wins');
    // A proven win is right, though she did not think of it.
    if (proof === 'wins' || isProven)
      return {
        move,
        grade: proof === 'wins' ? 'best' : 'poor',
        basis: 'proof',
        proof,
        best: first,
      };
    return { move, grade: isNamed ? 'best' : 'poor', basis: 'author', best: first };
  }
  const best = yield* createThinker(game, { level: levelsOf(game).at(-1), seed: 'verdict' })(
    view,
    moves,
  );
  if (proof === 'wins') return { move, grade: 'best', basis: 'proof', proof, best: move };
  if (proof && !(yield* isForcedLoss(judge, view, moves)))
    return { move, grade: 'poor', basis: 'proof', proof, best };
  if (sameValue(move, best)) return { move, grade: 'best', basis: 'expert', best };
  if (!judge.scores) return { move, grade: 'poor', basis: 'expert', best };
  const { scoreOf, margin } = yield* resultOf(judge.scores(view, moves));
  const top = yield* resultOf(scoreOf(best));
  const behind = top - (yield* resultOf(scoreOf(move)));
  const grade = behind < LEVEL ? 'best' : behind <= margin(top) ? 'good' : 'poor';
  return { move, grade, basis: 'expert', best };
}
