/**
 * The percentage of games that a table of experts wins, by its number of characters.
 * `npm run bench -- moriarty-balance` fails if these are not what it measures.
 */
export const EXPERT_WIN_PERCENT = {
  3: { standard: 100, advanced: 96 },
  4: { standard: 98, advanced: 84 },
  5: { standard: 89, advanced: 65 },
  6: { standard: 77, advanced: 45 },
} as const;
