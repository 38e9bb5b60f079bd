export type Dialog =
  | { kind: 'rules' | 'menu' | 'share' | 'giveUp' }
  | { kind: 'answer'; picked: string[]; incomplete?: boolean }
  | { kind: 'another'; level: number };
