export const ICONS = ['clue', 'document', 'track', 'witness'] as const;
export const VALUES = [1, 2, 3, 4, 5, 6] as const;
export const KINDS = ['suspect', 'motive', 'opportunity'] as const;

export type Icon = (typeof ICONS)[number];
export type Kind = (typeof KINDS)[number];

export interface Evidence {
  icon: Icon;
  value: number;
}

export interface Lead extends Evidence {
  kind: Kind;
}

const everyIcon = (values: readonly number[]): Evidence[] =>
  ICONS.flatMap((icon) => values.map((value) => ({ icon, value })));

export const EVIDENCE: readonly Evidence[] = everyIcon(VALUES);

const LEAD_FACES = {
  suspect: everyIcon([11, 12, 13]),
  motive: everyIcon([9, 10]),
  opportunity: everyIcon([7, 8]),
};

export function leadsOf(kind: Kind): Lead[] {
  return LEAD_FACES[kind].map(({ icon, value }) => ({ kind, icon, value }));
}

export function isSame(one: Evidence, other: Evidence): boolean {
  return one.icon === other.icon && one.value === other.value;
}

export const LEADS_IN_A_PILE = 3;
export const FULL_TRACK = 20;
export const FURTHEST_HOLMES = 15;

/** Case 1 first: where Holmes starts, and how many cards the Impossible holds for free. */
export const CASE_FILES = [
  { holmes: 15, limit: 4 },
  { holmes: 12, limit: 4 },
  { holmes: 11, limit: 2 },
  { holmes: 10, limit: 2 },
  { holmes: 9, limit: 1 },
  { holmes: 8, limit: 1 },
] as const;
