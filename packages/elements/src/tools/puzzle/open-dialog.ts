export type Dialog =
  | { kind: 'rules' | 'menu' | 'share' | 'handIn' | 'giveUp' }
  | { kind: 'answer'; picked: string[]; incomplete?: boolean }
  | { kind: 'another'; level: number };
