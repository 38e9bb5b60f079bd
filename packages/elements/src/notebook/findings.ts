import {
  CaseError,
  countDeals,
  ENVELOPE,
  explainFact,
  rankSuggestions,
  seenFacts,
} from '@deerstalker/core/deduction';
import type { CaseFile, Fact, RankedSuggestion } from '@deerstalker/core/deduction';
import { cellKey, type Notebook } from './notebook.js';

/** Keeps the last answer, as most redraws change no clue. A case past the limit gives `undefined`. */
function remembering<Inputs extends unknown[], Result>(
  work: (...inputs: Inputs) => Result,
): (...inputs: Inputs) => Result | undefined {
  let asked: string | undefined;
  let answer: Result | undefined;
  return (...inputs) => {
    const question = JSON.stringify(inputs);
    if (question === asked) return answer;
    try {
      answer = work(...inputs);
    } catch (error) {
      if (!(error instanceof CaseError)) throw error;
      answer = undefined;
    }
    asked = question;
    return answer;
  };
}

const count = remembering(countDeals);
export const prove = remembering(explainFact);
export const rank = remembering((caseFile: CaseFile, asker: string): RankedSuggestion[] =>
  rankSuggestions(caseFile, asker),
);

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
