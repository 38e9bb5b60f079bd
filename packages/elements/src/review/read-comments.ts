import { LONGEST_COMMENTS, movesNamed, moveText, namedBy } from '@deerstalker/core/records';
import { parseComments, type CommentFault } from '@deerstalker/core/records';
import type { ReviewSession } from '@deerstalker/core/session';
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
  return parseComments(text, {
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
}

export function describeFault(
  { reason, line, text, step }: CommentFault,
  session: ReviewSession<BoardTypes>,
  { judge }: ReviewKit<BoardTypes>,
  t: Scene<BoardTypes>['t'],
): string {
  const legal =
    reason === 'move' && (session.record.moves[step] ?? session.choiceAt(step).moves[0]);
  return t(`commentFault.${reason}`, {
    line,
    text,
    step,
    count: session.length,
    players: session.seats.length,
    limit: LONGEST_COMMENTS,
    example: legal ? moveText(legal, judge.placeNames) : undefined,
  });
}
