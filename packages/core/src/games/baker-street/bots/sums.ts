/** Whether some of the values add up to `sum`. */
export function canMake(sum: number, [first, ...rest]: readonly number[]): boolean {
  return !sum || (sum > 0 && !!first && (canMake(sum - first, rest) || canMake(sum, rest)));
}
