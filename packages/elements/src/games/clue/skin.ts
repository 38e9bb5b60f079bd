import { CARDS, CATEGORIES, ROOMS, SUSPECTS, type Card, type Room } from '@deerstalker/core/clue';
import { usesDeck, type Categories } from '@deerstalker/core/deduction';
import { hyphenated } from '../../base/hyphens.js';
import { Problem } from '../../base/problem.js';
import type { Skin } from '../../table/presenter.js';
import { colourOf, PICTURES } from '../../clue-shared/art/pictures.js';
import { plainArt } from '../../clue-shared/art/plain.js';
import { isOurs, picturesIn } from '../../clue-shared/decks.js';
import { deckWords } from '../../clue-shared/deck-words.js';
import { EDITIONS } from '../../clue-shared/editions.js';
import { ownName } from '../../clue-shared/recognise.js';

/** Six cards fit a phone's width with words of this many letters. */
const LONGEST_ON_CARD = 9;

/** A pawn has the colour of its portrait. The others keep their seat's, or take one that is left. */
function pawnColours(pictures: readonly (string | undefined)[]): (string | undefined)[] {
  const usual = SUSPECTS.map((suspect) => colourOf(suspect));
  const claimed = pictures
    .map((picture) => colourOf(picture))
    .map((colour, seat, all) => (all.indexOf(colour) === seat ? colour : undefined));
  const kept = claimed.map(
    (colour, seat) => colour ?? (claimed.includes(usual[seat]) ? undefined : usual[seat]),
  );
  const left = usual.filter((colour) => !kept.includes(colour));
  return kept.map((colour) => colour ?? left.shift());
}

function translatorFor(
  deck: Categories,
  names: Map<string, string>,
  pictures: Map<string, string>,
): Skin['wrapTranslator'] {
  const [edition] =
    Object.entries(EDITIONS).find(([, categories]) =>
      usesDeck({ categories: deck }, { categories }),
    ) ?? [];
  const ours = isOurs(deck);
  return (t) => (key, params) => {
    const name = names.get(key);
    if (name && ours) return t(name, params);
    if (name) {
      const shown = ownName(name, pictures, params?.form);
      return params?.form === 'short' ? hyphenated(shown, LONGEST_ON_CARD) : shown;
    }
    if (edition) return t(`${key}.${edition}` in deckWords ? `${key}.${edition}` : key, params);
    // A phrase that speaks of murder or weapons has an `own` form that does not.
    const plain = params?.count === undefined && !(ours && key === 'the');
    return t(key, plain ? { ...params, form: params?.form ?? 'own' } : params);
  };
}

/** The board's names and art for a deck of 6, 6 and 9 cards. The column of 9 names the rooms. */
export function skinOf(deck: Categories): Skin | undefined {
  if (deck === CATEGORIES) return undefined;
  const kinds = Object.entries(deck).sort(([, one], [, other]) => one.length - other.length);
  const given = kinds.map(([, cards]) => cards.length).join(', ');
  if (given !== '6, 6, 9') throw new Problem('deck.shape', { given });
  const lists = kinds.map(([, cards]) => cards);
  const theirs = [...lists.flat(), ...kinds.map(([name]) => name)];
  const names = new Map(
    [...CARDS, ...Object.keys(CATEGORIES)].map((id, at) => [id, theirs[at] as string]),
  );
  const pictures = picturesIn(deck);
  const colours = pawnColours(lists[0]?.map((card) => pictures.get(card)) ?? []);
  const colour = (piece: string): string | undefined =>
    colours[(SUSPECTS as readonly string[]).indexOf(piece)];
  return {
    wrapTranslator: translatorFor(deck, names, pictures),
    colour,
    art(piece) {
      const card = names.get(piece) as string;
      const draw = PICTURES.get(pictures.get(card) ?? '');
      // A room with no picture of its own shows the furniture that it has on the board.
      if (draw || ROOMS.includes(piece as Room)) return draw?.();
      const place = Number(CARDS.indexOf(piece as Card) >= SUSPECTS.length);
      return plainArt(card, lists[place] ?? [], place, colour(piece));
    },
  };
}
