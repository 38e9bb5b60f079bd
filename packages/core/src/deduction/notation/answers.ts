import type { Lexicon, Piece } from './lexicon.js';
import { NotationError } from './notation-error.js';
import { passersOf, playersAfter, type Notes, type Suggestion } from './notes.js';

type Question = Pick<Suggestion, 'player' | 'cards'>;

interface Replies {
  passed: Piece[];
  showed: Piece[];
  shown: Piece[];
  nobody: boolean;
}

const isVerb = (piece?: Piece): boolean =>
  ['show', 'has', 'pass', 'not'].includes(piece?.keyword ?? '');

/** Gives each verb to the players before it or, as in "shown by Bob", to those after it. */
function repliesIn(all: readonly Piece[], question: Question, lexicon: Lexicon): Replies {
  const replies: Replies = { passed: [], showed: [], shown: [], nobody: false };
  const pieces = all.filter(({ keyword, player, card }) => keyword !== 'filler' || player || card);
  let waiting: Piece[] = [];
  let leading: Piece[] | undefined;
  let group: Piece | undefined;
  for (let at = 0; at < pieces.length; at++) {
    const piece = pieces[at] as Piece;
    const { keyword, player, card, line, text } = piece;
    const afterShow = replies.showed.length > 0 || waiting.length > 0;
    const asked = card !== undefined && question.cards.includes(card);
    if (isVerb(piece) && (waiting.length || !(player || card))) {
      let passes = keyword === 'pass' || keyword === 'not';
      // "Nobody passed" and "Passed: none" leave the answer still to come.
      if (
        keyword === 'pass' &&
        (group?.keyword === 'nobody' ||
          (!group && !waiting.length && pieces[at + 1]?.keyword === 'not'))
      ) {
        if (!group) at++;
        group = undefined;
        continue;
      }
      // "could not show" and "has none" are one verb each.
      const continues = (next?: Piece): boolean =>
        isVerb(next) &&
        !next?.player &&
        (waiting.length > 0 || group !== undefined || keyword === 'not');
      while (continues(pieces[at + 1])) passes = pieces[++at]?.keyword === 'not' || passes;
      const verb = passes ? replies.passed : replies.showed;
      if (group && passes !== (group.keyword === 'everyone') && !(passes && leading)) {
        throw lexicon.misfit(group);
      }
      if (group) replies.nobody = true;
      leading = waiting.length || group ? undefined : verb;
      verb.push(...waiting);
      if (keyword === 'not' && leading && at === pieces.length - 1) replies.nobody = true;
      [waiting, group] = [[], undefined];
    } else if (player && replies.showed.length && asked) {
      const named = pieces[at - 1]?.keyword === 'aCard' || player !== question.player;
      if (named && !isVerb(pieces[at + 1])) replies.shown.push(piece);
      else if (named) waiting.push(piece);
      else if (!pieces[at + 1]?.card) throw new NotationError('ambiguous', line, { text });
    } else if (player) {
      const isRecipient = player === question.player || keyword === 'filler';
      if (!(isRecipient && afterShow) || isVerb(pieces[at + 1])) (leading ?? waiting).push(piece);
    } else if (card) {
      if (!asked) throw new NotationError('not-asked', line, { text });
      replies.shown.push(piece);
    } else if (keyword === 'nobody' || keyword === 'everyone') {
      // In "Bob and Cat all passed", the word adds nobody.
      if (waiting.length && keyword === 'everyone') continue;
      if (leading === replies.passed && keyword === 'nobody') continue;
      if (leading === replies.passed) replies.nobody = true;
      else group = piece;
    } else if (keyword !== 'aCard' && keyword !== 'oneOf') {
      throw lexicon.misfit(piece, 'player', 'card');
    }
  }
  if (group?.keyword === 'everyone') throw lexicon.misfit(group);
  return { ...replies, showed: [...replies.showed, ...waiting], nobody: replies.nobody || !!group };
}

/** `undefined` while the pieces do not yet say how the suggestion ended. */
export function readAnswer(
  pieces: readonly Piece[],
  question: Question,
  players: Notes['players'],
  lexicon: Lexicon,
): Suggestion | undefined {
  const { passed, showed, shown, nobody } = repliesIn(pieces, question, lexicon);
  const others = playersAfter(players, question.player);
  const shower = showed[0]?.player ?? null;
  const passers = passersOf(players, { ...question, shower });
  const astray =
    showed.find(({ player }, index) => index > 0 || nobody || player === question.player) ??
    passed.find(({ player = '' }) => !passers.includes(player));
  if (astray) throw new NotationError('out-of-turn', astray.line, { text: astray.text });
  const extra = shown[shower === null ? 0 : 1];
  if (extra) throw lexicon.misfit(extra);
  const allPassed = others.every((name) => passed.some(({ player }) => player === name));
  if (shower === null && !nobody && !allPassed) return undefined;
  return { type: 'suggestion', ...question, shower, ...(shown[0] && { shown: shown[0].card }) };
}
