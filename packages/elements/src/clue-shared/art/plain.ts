import { CLASSIC_DECK } from '@deerstalker/core/clue';
import { splitPicture } from '@deerstalker/core/deduction';
import { svg } from 'lit';
import { BRASS, CREAM, icon, INK, line, oval, shape } from '../../base/art/engraving.js';
import { mirrored, wash, type Drawing } from '../../base/art/engraving.js';
import { ARCH } from './rooms.js';

const COLOURS = ['#e89a8c', '#efcd70', '#9cc79a', '#a0c8e4', '#c4a0d0', '#e4bc9c', '#a8d4cc'];

/** The first letters of a name's first and last words, less any title or article. */
function initialsIn(card: string): [initials: string, opening: string] {
  const all = splitPicture(card).name.match(/[\p{L}\p{N}\p{So}][\p{L}\p{M}\p{N}'’]*/gu) ?? [card];
  const isMinor = (word: string): boolean =>
    /^(the|an?|el|l[ao]s?)$/i.test(word) || !!CLASSIC_DECK.titles?.includes(word.toLowerCase());
  const [first = [], ...rest] = all
    .filter((word, at) => at === all.length - 1 || !isMinor(word))
    .map((word) => word.match(/\P{M}\p{M}*/gu) ?? []);
  const [initial = '', second = ''] = first;
  const last = rest.at(-1)?.[0]?.toUpperCase();
  const number = /\d$/.exec(card)?.[0];
  return [initial.toUpperCase() + (last ?? ''), initial.toUpperCase() + (last ?? number ?? second)];
}

function monogram(card: string, kind: readonly string[], y: number): Drawing {
  const [initials, opening] = initialsIn(card);
  const isShared = kind.some((other) => other !== card && initialsIn(other)[0] === initials);
  const text = isShared ? opening : initials;
  return svg`<text x="48" y=${y} dy=".35em" fill=${INK} stroke="none" text-anchor="middle" font-family="Palatino, Georgia, serif" font-weight="700" font-size=${[...text].length > 1 ? 28 : 40}>${text}</text>`;
}

/** A seal, a shield and a doorway, so that the kinds can be told apart. */
const FRAMES = [
  oval(48, 48, 45),
  'M48 4q20 10 40 8v36q0 30-40 45Q8 78 8 48V12q20 2 40-8z',
  ARCH,
] as const;

/** For a card that we have no picture of: its monogram, in the frame of the `place`th kind. */
export function plainArt(
  card: string,
  kind: readonly string[],
  place: number,
  colour = COLOURS[(kind.indexOf(card) + 2 * place) % COLOURS.length] as string,
): Drawing {
  const frame = FRAMES[place % FRAMES.length] as string;
  const y = frame === ARCH ? 50 : 47 + Number(frame === FRAMES[0]);
  return icon(
    wash(frame, colour),
    line(oval(48, y, 33), '#fff8', 7, '1.5 3'),
    shape(oval(48, y, 28), CREAM),
    mirrored(48, shape(`M20 ${y - 5}l4 5-4 5-4-5z`, BRASS)),
    monogram(card, kind, y),
    line(frame, INK, 5),
    line(frame, BRASS, 3),
  );
}
