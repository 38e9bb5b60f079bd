import { readAnswer } from './answers.js';
import type { Keyword } from './keywords.js';
import type { Lexicon, Piece } from './lexicon.js';
import { NotationError } from './notation-error.js';
import type { Entry, Notes } from './notes.js';

type Table = Pick<Notes, 'categories' | 'players'>;

/** The cards among pieces that are otherwise fillers, or `allowed`. */
export function readCards(
  pieces: readonly Piece[],
  lexicon: Lexicon,
  ...allowed: Keyword[]
): string[] {
  return pieces.flatMap((piece) => {
    if (piece.card) return [piece.card];
    if (piece.keyword && ['filler', 'aCard', ...allowed].includes(piece.keyword)) return [];
    throw lexicon.misfit(piece, 'card');
  });
}

/** One card of each category, in any order, and whatever follows them. */
function readTheory(
  pieces: readonly Piece[],
  line: number,
  { categories }: Table,
  lexicon: Lexicon,
): [cards: string[], rest: Piece[]] {
  const kinds = Object.values(categories);
  const named: string[] = [];
  let at = 0;
  for (; named.length < kinds.length && at < pieces.length; at++) {
    const piece = pieces[at] as Piece;
    if (piece.card) named.push(piece.card);
    else if (!piece.keyword && !piece.player) throw lexicon.misfit(piece, 'card');
    else if (piece.keyword !== 'filler' && piece.keyword !== 'suggest') break;
  }
  const cards = kinds.flatMap((kind) => named.find((card) => kind.includes(card)) ?? []);
  if (cards.length < kinds.length) throw new NotationError('one-of-each', line);
  return [cards, pieces.slice(at)];
}

function readAccusation(pieces: readonly Piece[], line: number, lexicon: Lexicon): Entry {
  const verb = pieces.findIndex(({ keyword }) => keyword === 'accuse' || keyword === 'wrong');
  const player = pieces.slice(0, verb).find((piece) => piece.player)?.player;
  const stranger = pieces
    .slice(0, verb)
    .find((piece) => !piece.keyword && !piece.player && !piece.card);
  if (stranger) throw lexicon.misfit(stranger, 'player', 'card');
  if (!pieces.some(({ keyword }) => keyword === 'wrong')) {
    throw new NotationError('no-verdict', line);
  }
  const accuser = pieces[0]?.player === player ? player : undefined;
  const cards = readCards(pieces.slice(accuser ? 1 : 0), lexicon, 'accuse', 'wrong', 'suggest');
  return { type: 'accusation', ...(accuser && { player: accuser }), cards };
}

function readFact(player: string, pieces: readonly Piece[], lexicon: Lexicon): Entry {
  const firstCard = pieces.findIndex(({ card }) => card);
  const verbs = pieces.slice(0, firstCard < 0 ? undefined : firstCard);
  readCards(verbs, lexicon, 'has', 'show', 'not', 'oneOf', 'me');
  const list = pieces.slice(verbs.length);
  if (verbs.some(({ keyword }) => keyword === 'not')) {
    return { type: 'lacks', player, cards: readCards(list, lexicon, 'oneOf', 'not') };
  }
  const some = pieces.some(({ keyword, card }) => keyword === 'oneOf' && !card);
  // "Rope, and Plum or Hall" is two clues, and takes two lines.
  const [and, or] = ['and', 'or'].map((word) =>
    list.find(({ text, card }) => !card && text.toLowerCase() === word),
  );
  if (and && or) throw lexicon.misfit(or);
  return { type: some ? 'hasOneOf' : 'has', player, cards: readCards(list, lexicon, 'oneOf') };
}

export function isEntry([subject, verb]: readonly Piece[]): boolean {
  const verbs: unknown[] = ['suggest', 'accuse', 'has', 'not', 'show'];
  return !!subject?.player && (verbs.includes(verb?.keyword) || !!verb?.card);
}

/** Reads an entry from each line, and from the lines below a suggestion until it is answered. */
export function readEntries(lines: readonly Piece[][], table: Table, lexicon: Lexicon): Entry[] {
  const entries: Entry[] = [];
  for (let at = 0; at < lines.length; at++) {
    const all = lines[at] as Piece[];
    const start = all.findIndex(
      ({ keyword, player, card }) => keyword !== 'filler' || player || card,
    );
    const pieces = all.slice(Math.max(start, 0));
    const [subject, ...said] = pieces as [Piece, ...Piece[]];
    const { player, line } = subject;
    const verb = said.find(({ keyword, card }) => keyword !== 'filler' || card);
    let entry: Entry | undefined;
    if (
      pieces.some(({ keyword, card }) => !card && (keyword === 'accuse' || keyword === 'wrong'))
    ) {
      entry = readAccusation(pieces, line, lexicon);
    } else if (!player) {
      throw lexicon.misfit(subject, 'player');
    } else if (verb?.keyword === 'suggest' || verb?.card) {
      const [cards, replies] = readTheory(said, line, table, lexicon);
      const lastLine = at + table.players.length;
      while (!(entry = readAnswer(replies, { player, cards }, table.players, lexicon))) {
        const next = lines[++at];
        const isReply =
          next && !next.some(({ keyword }) => keyword === 'suggest' || keyword === 'accuse');
        if (
          !isReply ||
          at > lastLine ||
          next.filter((each) => each.card && !each.player).length > 1
        ) {
          throw new NotationError('no-answer', line);
        }
        replies.push(...next);
      }
    } else if (verb && !verb.keyword) {
      throw lexicon.misfit(verb, 'card', 'player');
    } else entry = readFact(player, said, lexicon);
    if (!entry.cards.length) throw new NotationError('no-cards', line);
    entries.push(entry);
  }
  return entries;
}
