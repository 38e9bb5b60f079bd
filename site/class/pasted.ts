import { assignmentId, collect, findCodes, parseAssignment } from '@deerstalker/core/classroom';
import type { Assignment, Collection, FoundCodes } from '@deerstalker/core/classroom';
import { keptAssignments } from '../classroom/teacher-storage.js';

export interface Batch {
  id: number;
  /** Missing if it was made in another browser, and its link is not in the text. */
  assignment?: Assignment;
  count: number;
}

export interface Pasted extends Collection {
  damaged: FoundCodes['damaged'];
  /** The assignments that the codes are of, the commonest first, and the one that is shown. */
  batches: Batch[];
  batch?: Batch;
  /** Whose codes are of another assignment. */
  others: string[];
}

function assignmentOf(id: number, codes: readonly string[]): Assignment | undefined {
  const code = codes.find((each) => assignmentId(each) === id);
  try {
    return code ? parseAssignment(code) : undefined;
  } catch {
    return undefined;
  }
}

/** Throws a `RecordError` if the text is too long. */
export function readPasted(
  text: string,
  chosen: number | undefined,
  linked: string | null,
): Pasted {
  const { handIns, damaged, assignments } = findCodes(text);
  const codes = [
    ...(linked ? [linked] : []),
    ...assignments,
    ...keptAssignments().map(([, { code }]) => code),
  ];
  const batches = [...new Set(handIns.map(({ assignment }) => assignment))]
    .map((id) => ({
      id,
      assignment: assignmentOf(id, codes),
      count: handIns.filter(({ assignment }) => assignment === id).length,
    }))
    .sort((one, other) => other.count - one.count);
  const batch = batches.find(({ id }) => id === chosen) ?? batches[0];
  const ours = handIns.filter(({ assignment }) => assignment === batch?.id);
  const others = new Set(
    handIns.filter(({ assignment }) => assignment !== batch?.id).map(({ learner }) => learner),
  );
  return {
    ...collect(ours, batch?.assignment?.pupils ?? []),
    damaged,
    batches,
    batch,
    others: [...others],
  };
}
