import { CARDS, CATEGORIES, ROOMS, type Card, type Room } from '@deerstalker/core/clue';
import type { Categories } from '@deerstalker/core/deduction';
import { hyphenated } from '../../base/hyphens.js';
import { Problem } from '../../base/problem.js';
import type { Skin } from '../../table/presenter.js';
import { petArt } from '../../clue-shared/art/pets.js';
import { plainArt } from '../../clue-shared/art/plain.js';
import { PETS } from '../../clue-shared/decks.js';

/** Six cards fit a phone's width with words of this many letters. */
const LONGEST_ON_CARD = 9;

/** The board's names and art for a deck of 6, 6 and 9 cards. The column of 9 names the rooms. */
export function skinOf(deck: Categories): Skin | undefined {
  if (deck === CATEGORIES) return undefined;
  const kinds = Object.entries(deck).sort(([, one], [, other]) => one.length - other.length);
  const given = kinds.map(([, cards]) => cards.length).join(', ');
  if (given !== '6, 6, 9') throw new Problem('deck.shape', { given });
  const ours = deck === PETS;
  const theirs = [...kinds.flatMap(([, cards]) => cards), ...kinds.map(([name]) => name)];
  const names = new Map([...CARDS, ...Object.keys(CATEGORIES)].map((id, at) => [id, theirs[at]]));
  return {
    wrapTranslator: (t) => (key, params) => {
      const name = names.get(key);
      // A phrase that speaks of murder or weapons has an `own` form that does not.
      const plain = params?.count === undefined && !(ours && key === 'the');
      if (!name) return t(key, plain ? { ...params, form: params?.form ?? 'own' } : params);
      return ours
        ? t(name, params)
        : params?.form === 'short'
          ? hyphenated(name, LONGEST_ON_CARD)
          : name;
    },
    art(card) {
      const name = names.get(card) as string;
      if (ROOMS.includes(card as Room)) return undefined;
      return ours ? petArt(name) : plainArt(card as Card, name);
    },
  };
}
