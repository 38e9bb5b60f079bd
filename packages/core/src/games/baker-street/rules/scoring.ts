import type { Evidence, Lead } from './cards.js';
import type { Character } from './characters.js';
import type { About, Told } from './state.js';

/** Cards of the Lead's icon add to the evidence; any other adds to the need. */
export function tally(lead: Lead, cards: readonly Evidence[]): { evidence: number; need: number } {
  let evidence = 0;
  let need = lead.value;
  for (const { icon, value } of cards) {
    if (icon === lead.icon) evidence += value;
    else need += value;
  }
  return { evidence, need };
}

/** The evidence still wanted. Below 0, the Lead is dead. */
export function shortfall(lead: Lead, cards: readonly Evidence[]): number {
  const { evidence, need } = tally(lead, cards);
  return need - evidence;
}

export function mayConfirm(short: number, character: Character | null): boolean {
  return short === 0 || (short === 1 && character === 'morstan');
}

export function trackValueOf({ value }: Evidence, character: Character | null): number {
  return character === 'gregson' ? 2 * value : value;
}

/** The steps that Holmes takes when this character adds a card to the Impossible. */
export function costOfImpossible(
  room: number,
  what: 'evidence' | 'lead',
  character: Character | null,
): number {
  return Number(room <= 0 && character !== (what === 'lead' ? 'wiggins' : 'lestrade'));
}

export function isAbout(card: Evidence, about: About): boolean {
  return 'icon' in about ? card.icon === about.icon : card.value === about.value;
}

/** What is known of a card once an Assist has pointed it out, or passed it over. */
export function afterAssist({ icons, values }: Told, about: About, pointed: boolean): Told {
  return 'icon' in about
    ? { icons: icons.filter((icon) => (icon === about.icon) === pointed), values }
    : { icons, values: values.filter((value) => (value === about.value) === pointed) };
}

export function fits({ icon, value }: Evidence, { icons, values }: Told): boolean {
  return icons.includes(icon) && values.includes(value);
}
