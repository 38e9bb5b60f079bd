import {
  CaseError,
  countDeals,
  ENVELOPE,
  explainFact,
  rankInSteps,
  seenFacts,
  unlessTooHard,
} from '@deerstalker/core/deduction';
import type { CaseFile, Fact, RankedSuggestion } from '@deerstalker/core/deduction';
import { inSlices } from '../../base/slices.js';
import { cellKey, type Notebook } from './notebook.js';

const ANSWERS_KEPT = 12;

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
        unlessTooHard(() => work(...inputs)),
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

export const rank = memoised(
  (caseFile: CaseFile, asker: string, everyoneShows?: boolean): Ranking => {
    const ranking: Ranking = {};
    ranking.pending = inSlices(rankInSteps(caseFile, asker, {}, { everyoneShows }))
      .catch((error: unknown) => {
        if (!(error instanceof CaseError)) throw error;
      })
      .then((ranked) => void Object.assign(ranking, { ranked, pending: undefined }));
    return ranking;
  },
);

/** Why the clues give no odds, if they give none. */
export function countFault(caseFile: CaseFile): 'tooHard' | 'contradictory' | undefined {
  const counted = count(caseFile);
  return !counted ? 'tooHard' : counted.deals ? undefined : 'contradictory';
}

export interface Finding extends Fact {
  key: string;
  /** Whether the notebook prints its mark, at this level. */
  printed: boolean;
  /** Whether it follows from the clues. `holds` means nothing otherwise. */
  certain: boolean;
  /** Only at the levels that count, and where the clues give odds. */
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
  // With no deal left every chance is 0, which says nothing of where a card is.
  const counts = (level === 'full' || level === 'coach') && !countFault(caseFile);
  const counted = counts ? count(caseFile) : undefined;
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
