import type { Story } from '@deerstalker/core/daily';
import type { Entry } from '@deerstalker/core/deduction';
import { listOf, type Translate } from '../../../i18n/language.js';

export interface Narrator {
  story: Story;
  t: Translate<string>;
  language: string;
  /** A card as it stands in a sentence. */
  cardName(card: string): string;
}

/** The line of a phrase whose turn it is. */
function inTurn(lines: string, index: number): string {
  const all = lines.split('\n');
  return all[index % all.length] as string;
}

/** Some languages have a word of their own for "or" after "not". */
function deniedList(t: Translate<string>, names: readonly string[]): string {
  if (names.length === 1) return names[0] as string;
  const form = names.length === 2 ? 'two' : 'other';
  return t('noneOf', { form, some: names.slice(0, -1).join(', '), last: names.at(-1) });
}

/**
 * An entry in the story's voice, unless it is of a kind that only a written puzzle has. The story
 * gives the lead alone, so it cannot change what is claimed.
 */
export function narrate(
  { story, t, language, cardName }: Narrator,
  entries: readonly Entry[],
  index: number,
): string | undefined {
  const { type, player: name, cards: ids } = entries[index] as Entry;
  if (type === 'suggestion' || (type === 'has' && ids.length > 1)) return undefined;
  const names = ids.map(cardName);
  const cards = type === 'lacks' ? deniedList(t, names) : listOf(language, names);
  const earlier = entries.slice(0, index);
  const alike = earlier.filter((each) => each.type === type).length;
  if (type === 'accusation') {
    const lead = inTurn(t(`story.${story}`, { form: 'accusers' }), alike);
    return t('toldWrongly', { lead, cards });
  }
  const spoken = earlier.filter((each) => each.type !== 'accusation').length;
  return t('told', {
    lead: inTurn(t(`story.${story}`, { form: 'leads', name }), spoken),
    claim: inTurn(t(`claim.${type}`, { cards }), alike),
  });
}

/** What happened. A drill may have no place in it, and then only the culprit is named. */
export function revealOf({ story, t, cardName }: Narrator, solution: readonly string[]): string {
  const [who, what, where] = solution.map(cardName);
  return where ? t(`story.${story}`, { form: 'reveal', who, what, where }) : t('culprit', { who });
}
