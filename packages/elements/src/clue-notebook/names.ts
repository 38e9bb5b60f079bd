import { CLASSIC_DECK, type Card } from '@deerstalker/core/clue';
import { usesDeck, type Notes } from '@deerstalker/core/deduction';
import { svg } from 'lit';
import { cardArt } from '../clue-board/art/card-art.js';
import { clueWords } from '../clue-board/words.js';
import { speaker } from '../host/language.js';
import type { CardFace } from '../table/card.js';

export interface Names {
  illustrated: boolean;
  card(card: string, form?: 'short'): string;
  category(category: string): string;
  face(card: string): CardFace;
  list(items: readonly string[]): string;
}

const ORNAMENT = svg`<path d="M24 12l9 12-9 12-9-12zM24 19l4 5-4 5-4-5zM4 24h8m24 0h8" fill="none" stroke="#8a7448" stroke-width="1.5" />`;

/** The classic deck has pictures and translations. Any other is named as its author wrote it. */
export function namesFor(categories: Notes['categories'], language: string): Names {
  const classic = usesDeck({ categories }, CLASSIC_DECK);
  const say = speaker<string>(language, { clue: clueWords });
  const name = (id: string, form?: 'short'): string => (classic ? say(id, { form }) : id);
  return {
    illustrated: classic,
    card: name,
    category: (id) => name(id),
    face: (id) => ({ id, name: name(id, 'short'), art: classic ? cardArt(id as Card) : ORNAMENT }),
    list: (items) => new Intl.ListFormat(language).format(items),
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
