import { soundMarks, type DealtPuzzle, type NumberedAction } from '@deerstalker/core/classroom';
import { applyAction, formatProgress, parseProgress } from '@deerstalker/core/deduction';
import type { Action } from '@deerstalker/core/deduction';
import { TableError } from '@deerstalker/core/online';
import type { PupilState, TeamState } from './class-state.js';
import { puzzleOf, refuseBadWork } from './puzzles.js';

/** An action of a writer that has been forgotten could be done twice, so many are kept. */
const MOST_WRITERS = 30;
/** Help would quote the clues of other members. */
const TEAM_ACTIONS = ['mark', 'answer'];

function marked<Dealt extends DealtPuzzle>(dealt: Dealt, action: Action): Dealt {
  const puzzle = puzzleOf(dealt.code);
  if (action.type === 'mark' && !puzzle.cells[action.cell])
    throw new TableError('malformed', `This grid has ${puzzle.cells.length} squares.`);
  try {
    return {
      ...dealt,
      progress: formatProgress(applyAction(puzzle, parseProgress(dealt.progress), action)),
    };
  } catch (error) {
    return refuseBadWork(error);
  }
}

const soundIn = ({ progress }: DealtPuzzle): number => soundMarks(parseProgress(progress));

/** Does a writer's actions that have not been done. Those on a team case that is over are dropped. */
export function applySteps(
  pupil: PupilState,
  team: { round: number; state: TeamState } | undefined,
  writer: string,
  steps: readonly NumberedAction[],
): { pupil: PupilState; team?: TeamState } {
  const now = Date.now();
  const puzzles = [...pupil.puzzles];
  let last = pupil.applied.find(([each]) => each === writer)?.[1] ?? 0;
  let { advancedAt } = pupil;
  let shared: TeamState | undefined;
  for (const { number, on, action } of steps) {
    if (number <= last) continue;
    last = number;
    if ('round' in on) {
      if (!TEAM_ACTIONS.includes(action.type))
        throw new TableError('malformed', 'A team can only mark its grid, and answer.');
      if (on.round === team?.round) shared = marked(shared ?? team.state, action);
      continue;
    }
    const before = puzzles[on.puzzle];
    if (!before) throw new TableError('malformed', `Puzzle ${on.puzzle} has not been dealt.`);
    const after = (puzzles[on.puzzle] = marked(before, action));
    if (soundIn(after) > soundIn(before)) advancedAt = now;
  }
  const others = pupil.applied.filter(([each]) => each !== writer).slice(1 - MOST_WRITERS);
  const applied: PupilState['applied'] = [...others, [writer, last]];
  return { pupil: { ...pupil, puzzles, applied, advancedAt, seenAt: now }, team: shared };
}
