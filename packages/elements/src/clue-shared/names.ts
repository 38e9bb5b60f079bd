import { CARDS, SUSPECTS, type Card, type Suspect } from '@deerstalker/core/clue';
import type { Notes } from '@deerstalker/core/deduction';
import { svg } from 'lit';
import { cardArt } from './art/card-art.js';
import { petArt } from './art/pets.js';
import { deckWords } from './deck-words.js';
import { DECKS, isDrawnFrom } from './decks.js';
import { cardWords } from './card-words.js';
import { listOf, createTranslator } from '../i18n/language.js';
import type { CardFace } from '../base/card.js';

export interface Names {
  illustrated: boolean;
  card(card: string, form?: 'short'): string;
  /** Puts the card's article, if it takes one, before a name for it. */
  mention(card: string, name: string): string;
  category(category: string): string;
  face(card: string): CardFace;
  list(items: readonly string[]): string;
}

const ORNAMENT = svg`<path d="M24 12l9 12-9 12-9-12zM24 19l4 5-4 5-4-5zM4 24h8m24 0h8" fill="none" stroke="#8a7448" stroke-width="1.5" />`;

/** Our decks have pictures and translations. Any other is named as its author wrote it. */
export function namesFor(categories: Notes['categories'], language: string): Names {
  const ours = Object.values(DECKS).some((deck) => isDrawnFrom(categories, deck));
  const t = createTranslator<string>(language, { clue: cardWords, deck: deckWords });
  const name = (id: string, form?: 'short'): string => (ours ? t(id, { form }) : id);
  const artOf = (id: string): unknown =>
    CARDS.includes(id as Card) ? cardArt(id as Card) : petArt(id);
  return {
    illustrated: ours,
    card: name,
    mention(id, shown) {
      if (!ours || SUSPECTS.includes(id as Suspect)) return shown;
      const [plain, withArticle] = [t(id), t(id, { form: 'the' })];
      return plain === withArticle ? t('the', { name: shown }) : withArticle.replace(plain, shown);
    },
    category: (id) => name(id),
    face: (id) => ({ id, name: name(id, 'short'), art: ours ? artOf(id) : ORNAMENT }),
    list: (items) => listOf(language, items),
  };
}

/** For narrow columns: how each name begins or, where two begin alike, its initial and seat. */
export function initialsOf(names: readonly string[]): string[] {
  const letters = names.map((name) =>
    [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment),
  );
  const opening = (all: string[]): string =>
    all
      .slice(0, /^\p{sc=Latin}/u.test(all[0] ?? '') ? 3 : 2)
      .join('')
      .trim();
  const short = letters.map(opening);
  return short.map((each, seat) =>
    short.indexOf(each) === short.lastIndexOf(each) ? each : `${letters[seat]?.[0]}${seat + 1}`,
  );
}
