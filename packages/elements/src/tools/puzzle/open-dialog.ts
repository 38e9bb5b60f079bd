export type Dialog =
  | { kind: 'rules' | 'menu' | 'share' | 'handIn' | 'giveUp' }
  | { kind: 'answer'; picked: string[]; incomplete?: boolean }
  | { kind: 'another'; level: number }
  /** `within` is a day of the month that is shown. */
  | { kind: 'history'; within: number }
  | { kind: 'shareResult'; text: string; isCopied: boolean };
