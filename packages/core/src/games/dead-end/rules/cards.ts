export const HEIRS = [
  'butler',
  'maid',
  'doctor',
  'friend',
  'chauffeur',
  'coach',
  'boyfriend',
  'hairdresser',
  'seer',
  'gardener',
  'chef',
  'cat',
] as const;
export const TRAPS = ['chandelier', 'bookcase', 'stairs', 'statue', 'fireplace'] as const;

export type Heir = (typeof HEIRS)[number];
export type Trap = (typeof TRAPS)[number];
export type TrapCard = 'wild' | Trap | `${Trap}+${Trap}`;
export type Card = TrapCard | 'detective';

export const DETECTIVE_STEPS = 13;

export const DECK: readonly Card[] = [
  ...Array<Card>(10).fill('detective'),
  ...Array<Card>(4).fill('wild'),
  ...TRAPS,
  ...TRAPS.flatMap((trap, index) =>
    TRAPS.slice(index + 1).map((other) => `${trap}+${other}` as const),
  ),
];

export function springs(card: TrapCard, trap: Trap): boolean {
  return card === 'wild' || card.includes(trap);
}
