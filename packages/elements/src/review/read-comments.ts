import { editDistance } from '@deerstalker/core/deduction';
import { LONGEST_COMMENTS, movesNamed, moveText, namedBy } from '@deerstalker/core/records';
import { parseComments, wordsOf, type CommentFault } from '@deerstalker/core/records';
import type { ReviewSession } from '@deerstalker/core/session';
import { nearest } from '../base/focus.js';
import { spotNamed } from '../comments/spots.js';
import type { BoardTypes, Scene } from '../table/presenter.js';
import type { ReviewKit } from './kit.js';

/** `sceneAt` gives the choice after so many moves in English, so a text reads alike on any page. */
export function readComments(
  text: string,
  session: ReviewSession<BoardTypes>,
  kit: ReviewKit<BoardTypes>,
  sceneAt: (step: number) => Scene<BoardTypes>,
): ReturnType<typeof parseComments> {
  const { comments, faults } = parseComments(text, {
    length: session.length,
    players: session.seats.length,
    opening: session.current.step,
    spotNamed: (step, written) => spotNamed(kit.spots(sceneAt(step)), written)?.id,
    hasChoice: (step) => sceneAt(step).moves.length > 1,
    moveNamed(step, written) {
      const scene = sceneAt(step);
      if (movesNamed(kit.judge, written, scene.moves).length) return written;
      // The page's own names for the cards.
      const [move, another] = namedBy(written, scene.moves, (each) => kit.describe(scene, each));
      return move && !another ? moveText(move, kit.judge.placeNames) : undefined;
    },
  });
  const { from, to } = session.stretch;
  const [first] = comments;
  if (first && !comments.some(({ step }) => step >= from && step <= to))
    faults.push({ reason: 'unshown', line: 1, text: '', step: first.step });
  return { comments, faults };
}

/** What the writer may have meant: the legal move or the thing that is nearest to her words. */
function exampleFor(
  { reason, text }: CommentFault,
  kit: ReviewKit<BoardTypes>,
  scene: Scene<BoardTypes>,
): string | undefined {
  const written = wordsOf(text);
  const distance = (each: string): number =>
    editDistance(written.join(' '), wordsOf(each).join(' '));
  if (reason === 'move') {
    const moves = scene.moves.map((move) => moveText(move, kit.judge.placeNames));
    const shared = (each: string): number =>
      wordsOf(each).filter((word) => written.includes(word)).length;
    return nearest(moves, (each) => distance(each) - 100 * shared(each));
  }
  const ids = kit.spots(scene).map(({ id }) => id);
  return nearest(ids, (id) =>
    distance(id) <= Math.min(2, text.length / 4) ? distance(id) : Infinity,
  );
}

/** `scene` is that of the fault's move. */
export function describeFault(
  fault: CommentFault,
  session: ReviewSession<BoardTypes>,
  kit: ReviewKit<BoardTypes>,
  scene: () => Scene<BoardTypes>,
  t: Scene<BoardTypes>['t'],
): string {
  const { reason, line, text, step } = fault;
  const example =
    reason === 'move' || reason === 'spot' ? exampleFor(fault, kit, scene()) : undefined;
  return t(`commentFault.${reason}`, {
    ...session.stretch,
    line,
    text,
    step,
    example,
    count: session.length,
    players: session.seats.length,
    limit: LONGEST_COMMENTS,
    form: example ? 'near' : 'other',
  });
}
