/**
 * Where everyone who can shows a card: adds to `table` the chance of each set of cards being shown,
 * at `cell` plus the set's bit mask. `turns` has, for each suggested card, twice its holder's turn,
 * plus 1 if that is a secret; from `never` up, nobody shows it. A holder shows the least of theirs,
 * and among equals any with equal chance.
 */
export function addEveryAnswer(
  table: Float64Array,
  cell: number,
  turns: readonly number[],
  never: number,
): void {
  const add = (kind: number, shown: number, chance: number): void => {
    const turn = turns[kind];
    if (turn === undefined) return void ((table[cell + shown] as number) += chance);
    const isOutranked = turn % 2 === 1 && turns.includes(turn - 1);
    if (turn >= never || isOutranked || turns.indexOf(turn) < kind)
      return add(kind + 1, shown, chance);
    const equals = turns.reduce((count, other) => count + +(other === turn), 0);
    for (let other = kind; other < turns.length; other++)
      if (turns[other] === turn) add(kind + 1, shown | (1 << other), chance / equals);
  };
  add(0, 0, 1);
}
