/**
 * The percentage of games that a table of experts wins with no Characters: by the number of
 * players, and then from Case 1 to Case 6. `npm run bench -- baker-street-cases` checks it.
 */
export const EXPERT_WIN_PERCENT: Readonly<Record<number, readonly number[]>> = {
  2: [97, 94, 77, 65, 33, 16],
  3: [99, 95, 78, 67, 35, 17],
  4: [95, 88, 62, 49, 20, 9],
};
