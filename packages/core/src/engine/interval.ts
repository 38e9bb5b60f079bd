/** The 95% Wilson interval of a win rate, from 0 to 1. */
export function intervalOf(wins: number, games: number): [low: number, high: number] {
  if (!games) return [0, 1];
  const z = 1.96;
  const centre = (wins + z ** 2 / 2) / (games + z ** 2);
  const margin = (z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4)) / (games + z ** 2);
  return [wins ? centre - margin : 0, wins < games ? centre + margin : 1];
}
