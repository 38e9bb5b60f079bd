/**
 * The percentage of games that a table of experts wins with no Characters: by the number of
 * players, and then from Case 1 to Case 6. `npm run bench -- baker-street-cases` checks it.
 */
export const EXPERT_WIN_PERCENT: Readonly<Record<number, readonly number[]>> = {
  2: [97, 95, 91, 75, 41, 17],
  3: [99, 90, 76, 72, 40, 20],
  4: [97, 89, 74, 59, 33, 15],
};
