import type { Icon } from './cards.js';

/** In the order of their numbers, from 1. */
export const CHARACTERS = [
  'lestrade',
  'gregson',
  'baynes',
  'bradstreet',
  'hopkins',
  'jones',
  'forrester',
  'martin',
  'adler',
  'morstan',
  'blackwell',
  'stoner',
  'hope',
  'baskerville',
  'pike',
  'wiggins',
  'hudson',
  'toby',
  'watson',
  'mycroft',
  'hunter',
] as const;

export type Character = (typeof CHARACTERS)[number];

/** What a character cannot Assist about. */
export const FORBIDDEN_TOPICS: Partial<Record<Character, Icon | 'values'>> = {
  bradstreet: 'document',
  hopkins: 'witness',
  jones: 'track',
  forrester: 'clue',
  martin: 'values',
};

const HAND_SIZES: Record<number, number> = { 2: 6, 3: 4, 4: 3 };

export function handSize(players: number, character: Character | null | undefined): number {
  return (HAND_SIZES[players] as number) + Number(character === 'hunter');
}
