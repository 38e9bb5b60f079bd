import type { Lexicon, Term } from './lexicon.js';
import { NotationError } from './notation-error.js';
import { passersOf, playersAfter, type Notes, type Suggestion } from './notes.js';

type Question = Pick<Suggestion, 'player' | 'cards'>;

interface Replies {
  passed: Term[];
  showed: Term[];
  shown: Term[];
  nobody: boolean;
}

const isVerb = (term?: Term): boolean =>
  ['show', 'has', 'pass', 'not'].includes(term?.keyword ?? '');

/** Gives each verb to the players before it or, as in "shown by Bob", to those after it. */
function repliesIn(all: readonly Term[], question: Question, lexicon: Lexicon): Replies {
  const replies: Replies = { passed: [], showed: [], shown: [], nobody: false };
  const terms = all.filter(({ keyword, player, card }) => keyword !== 'filler' || player || card);
  let waiting: Term[] = [];
  let leading: Term[] | undefined;
  let group: Term | undefined;
  for (let at = 0; at < terms.length; at++) {
    const term = terms[at] as Term;
    const { keyword, player, card, line, text } = term;
    const afterShow = replies.showed.length > 0 || waiting.length > 0;
    const asked = card !== undefined && question.cards.includes(card);
    if (isVerb(term) && (waiting.length || !(player || card))) {
      let passes = keyword === 'pass' || keyword === 'not';
      // "Nobody passed" and "Passed: none" leave the answer still to come.
      if (
        keyword === 'pass' &&
        (group?.keyword === 'nobody' ||
          (!group && !waiting.length && terms[at + 1]?.keyword === 'not'))
      ) {
        if (!group) at++;
        group = undefined;
        continue;
      }
      // "could not show" and "has none" are one verb each.
      const continues = (next?: Term): boolean =>
        isVerb(next) &&
        !next?.player &&
        (waiting.length > 0 || group !== undefined || keyword === 'not');
      while (continues(terms[at + 1])) passes = terms[++at]?.keyword === 'not' || passes;
      const verb = passes ? replies.passed : replies.showed;
      if (group && passes !== (group.keyword === 'everyone') && !(passes && leading)) {
        throw lexicon.unexpected(group);
      }
      if (group) replies.nobody = true;
      leading = waiting.length || group ? undefined : verb;
      verb.push(...waiting);
      if (keyword === 'not' && leading && at === terms.length - 1) replies.nobody = true;
      [waiting, group] = [[], undefined];
    } else if (player && replies.showed.length && asked) {
      const named = terms[at - 1]?.keyword === 'aCard' || player !== question.player;
      if (named && !isVerb(terms[at + 1])) replies.shown.push(term);
      else if (named) waiting.push(term);
      else if (!terms[at + 1]?.card) throw new NotationError('ambiguous', line, { text });
    } else if (player) {
      const isRecipient = player === question.player || keyword === 'filler';
      if (!(isRecipient && afterShow) || isVerb(terms[at + 1])) (leading ?? waiting).push(term);
    } else if (card) {
      if (!asked) throw new NotationError('not-asked', line, { text });
      replies.shown.push(term);
    } else if (keyword === 'nobody' || keyword === 'everyone') {
      // In "Bob and Cat all passed", the word adds nobody.
      if (waiting.length && keyword === 'everyone') continue;
      if (leading === replies.passed && keyword === 'nobody') continue;
      if (leading === replies.passed) replies.nobody = true;
      else group = term;
    } else if (keyword !== 'aCard' && keyword !== 'oneOf') {
      throw lexicon.unexpected(term, 'player', 'card');
    }
  }
  if (group?.keyword === 'everyone') throw lexicon.unexpected(group);
  return { ...replies, showed: [...replies.showed, ...waiting], nobody: replies.nobody || !!group };
}

/** `undefined` while the terms do not yet say how the suggestion ended. */
export function readAnswer(
  terms: readonly Term[],
  question: Question,
  players: Notes['players'],
  lexicon: Lexicon,
): Suggestion | undefined {
  const { passed, showed, shown, nobody } = repliesIn(terms, question, lexicon);
  const others = playersAfter(players, question.player);
  const shower = showed[0]?.player ?? null;
  const passers = passersOf(players, { ...question, shower });
  const outOfTurn =
    showed.find(({ player }, index) => index > 0 || nobody || player === question.player) ??
    passed.find(({ player = '' }) => !passers.includes(player));
  if (outOfTurn) throw new NotationError('out-of-turn', outOfTurn.line, { text: outOfTurn.text });
  const extra = shown[shower === null ? 0 : 1];
  if (extra) throw lexicon.unexpected(extra);
  const allPassed = others.every((name) => passed.some(({ player }) => player === name));
  if (shower === null && !nobody && !allPassed) return undefined;
  return { type: 'suggestion', ...question, shower, ...(shown[0] && { shown: shown[0].card }) };
}
