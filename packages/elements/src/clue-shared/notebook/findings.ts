import {
  CaseError,
  countDeals,
  ENVELOPE,
  explainFact,
  rankInSteps,
  seenFacts,
} from '@deerstalker/core/deduction';
import type { CaseFile, Fact, RankedSuggestion } from '@deerstalker/core/deduction';
import { inSlices } from '../../base/slices.js';
import { cellKey, type Notebook } from './notebook.js';

const ANSWERS_KEPT = 12;

/** A case past the limit gives `undefined`. */
function unlessTooHard(error: unknown): undefined {
  if (!(error instanceof CaseError)) throw error;
}

function withinLimit<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    return unlessTooHard(error);
  }
}

/** Keeps the last few answers, as most redraws change no clue. */
function memoised<Inputs extends unknown[], Result>(
  work: (...inputs: Inputs) => Result,
): (...inputs: Inputs) => Result | undefined {
  const answers = new Map<string, Result | undefined>();
  return (...inputs) => {
    const question = JSON.stringify(inputs);
    if (!answers.has(question)) {
      if (answers.size === ANSWERS_KEPT) answers.delete([...answers.keys()][0] as string);
      answers.set(
        question,
        withinLimit(() => work(...inputs)),
      );
    }
    return answers.get(question);
  };
}

const count = memoised(countDeals);
export const prove = memoised(explainFact);

export interface Ranking {
  /** Until it is settled, the ranking is still being worked out. */
  pending?: Promise<void>;
  ranked?: RankedSuggestion[];
}

export const rank = memoised((caseFile: CaseFile, asker: string): Ranking => {
  const ranking: Ranking = {};
  ranking.pending = inSlices(rankInSteps(caseFile, asker))
    .catch(unlessTooHard)
    .then((ranked) => void Object.assign(ranking, { ranked, pending: undefined }));
  return ranking;
});

export interface Finding extends Fact {
  key: string;
  /** Whether the notebook prints its mark, at this level. */
  printed: boolean;
  /** Whether it follows from the clues. `holds` means nothing otherwise. */
  certain: boolean;
  /** Only at the levels that count. */
  chance?: number;
}

/** What the engine says of every cell, by key. */
export function findingsOf({
  caseFile,
  holders,
  reader,
  level = 'full',
}: Notebook): Map<string, Finding> {
  const facts = level === 'manual' ? [] : seenFacts(caseFile, reader);
  const seen = new Map(facts.map(({ card, holder, holds }) => [cellKey(card, holder), holds]));
  const counted = level === 'full' || level === 'coach' ? count(caseFile) : undefined;
  const findings = new Map<string, Finding>();
  for (const card of Object.values(caseFile.categories).flat()) {
    for (const holder of [...holders.map(({ id }) => id), ENVELOPE]) {
      const key = cellKey(card, holder);
      const chance = counted?.chance[card]?.[holder];
      const certain = seen.has(key) || chance === 0 || chance === 1;
      const printed = level === 'full' ? certain : seen.has(key);
      findings.set(key, {
        key,
        card,
        holder,
        holds: seen.get(key) ?? chance === 1,
        certain,
        printed,
        chance,
      });
    }
  }
  return findings;
}
