import { cardsIn, ENVELOPE } from '@deerstalker/core/deduction';
import type { Clue, Constraint, Fact, Step } from '@deerstalker/core/deduction';
import { html, nothing, type TemplateResult } from 'lit';
import { capitalised, listOf, type Params } from '../../i18n/language.js';
import type { Wording } from './notebook.js';
import { personOf } from './person.js';
import type { NotebookKey } from './words.js';

/** A proof speaks to the reader, whatever their name. */
function holderParams(wording: Wording, holder: string): Params {
  return { ...personOf(wording, holder), ...(holder === wording.reader && { form: 'you' }) };
}

/** Sentences speak of hands, not of people, so that no verb need agree with "you". */
export function handOf(wording: Wording, holder: string): string {
  return holder === ENVELOPE
    ? wording.t('theEnvelope')
    : wording.t('handOf', holderParams(wording, holder));
}

export function cardList(wording: Wording, cards: readonly string[], all = true): string {
  return listOf(wording.language, cards.map(wording.cardName), all);
}

/** Facts that all hold, or all do not. */
export function stateFacts(wording: Wording, facts: readonly Fact[]): string {
  const holds = facts[0]?.holds;
  const clauses = [...new Set(facts.map(({ holder }) => holder))].map((holder) => {
    const cards = facts.filter((fact) => fact.holder === holder).map(({ card }) => card);
    return wording.t(holds ? 'has' : 'lacks', {
      hand: handOf(wording, holder),
      cards: cardList(wording, cards, holds),
    });
  });
  return listOf(wording.language, clauses);
}

/** The holder that a constraint is about, and the cards that it names. */
function subjectOf(
  { caseFile }: Wording,
  about: Constraint,
): { holder: string; cards: readonly string[] } {
  if ('card' in about) return { holder: '', cards: [about.card] };
  if ('player' in about) return { holder: about.player, cards: [] };
  if ('category' in about)
    return { holder: ENVELOPE, cards: caseFile.categories[about.category] as string[] };
  const clue = caseFile.clues[about.clue] as Clue;
  return { holder: 'player' in clue ? clue.player : ENVELOPE, cards: cardsIn(clue) };
}

function countOut(wording: Wording, { about, limits = [], because }: Step): string {
  const { t, language, caseFile } = wording;
  const knownOf = (holder: string, holds: boolean): string[] =>
    because
      .filter((fact) => fact.holder === holder && fact.holds === holds)
      .map(({ card }) => card);
  const roomIn = (place: Constraint): number => {
    const { holder } = subjectOf(wording, place);
    const player = caseFile.players.find(({ name }) => name === holder);
    return player ? player.cards - knownOf(holder, true).length : 1;
  };
  const needOf = (need: Constraint): string => {
    const { holder, cards } = subjectOf(wording, need);
    const open = cards.filter((card) => !knownOf(holder, false).includes(card));
    return open.length
      ? t('needOneOf', { choices: cardList(wording, open, false) })
      : t('needCards', { count: roomIn(need) });
  };
  const handAt = (place: Constraint): string => handOf(wording, subjectOf(wording, place).holder);
  const pool = [...about, ...limits].flatMap((each) => ('card' in each ? each.card : []));
  const needs = [...new Set(about.map(handAt))].map((hand) => {
    const need = listOf(language, about.filter((each) => handAt(each) === hand).map(needOf));
    return capitalised(t('needFor', { hand, need }));
  });
  const isShortOfCards = limits.some((limit) => 'card' in limit);
  return t(isShortOfCards ? 'countCards' : pool.length ? 'countPlaces' : 'countHand', {
    cards: cardList(wording, pool),
    hand: listOf(language, [...new Set(limits.map(handAt))], false),
    room: t('needCards', { count: limits.reduce((sum, limit) => sum + roomIn(limit), 0) }),
    needs: needs.join(' '),
  });
}

export function stateStep(wording: Wording, step: Step): string {
  const {
    rule,
    facts,
    because,
    about: [about],
  } = step;
  const so = stateFacts(wording, facts);
  if (rule === 'counting') {
    return capitalised(
      wording.t(so ? 'countTight' : 'countOver', { so, sum: countOut(wording, step) }),
    );
  }
  const { holder = '', cards = [] } = about ? subjectOf(wording, about) : {};
  const key = so ? rule : `${rule}.${Object.keys(about ?? {})}`;
  return capitalised(
    wording.t(key as NotebookKey, {
      ...holderParams(wording, holder),
      so,
      found: cardList(wording, [...new Set(facts.map(({ card }) => card))], facts[0]?.holds),
      hand: handOf(wording, holder),
      cards: cardList(wording, cards),
      choices: cardList(wording, cards, false),
      held: cardList(
        wording,
        because.map(({ card }) => card),
      ),
    }),
  );
}

export function everyStep(steps: readonly Step[]): Step[] {
  return steps.flatMap((step) => [...everyStep(step.steps ?? []), step]);
}

/** Cards are set in bold, as a player may well be called Plum too. */
export function inBold(wording: Wording, sentence: (wording: Wording) => string): unknown[] {
  const marked = sentence({ ...wording, cardName: (card) => `\0${wording.cardName(card)}\0` });
  return marked.split('\0').map((part, index) => (index % 2 ? html`<b>${part}</b>` : part));
}

export function renderProof(wording: Wording, steps: readonly Step[]): TemplateResult {
  return html`<ol class="proof">
    ${steps.map(
      (step) =>
        html`<li>
          ${step.steps ? renderProof(wording, step.steps) : nothing}${inBold(wording, (each) => stateStep(each, step))}
          ${[...new Set(step.clues.toSorted((one, other) => one - other).map(wording.source))].map((source) => html`<cite>${source}</cite> `)}
        </li>`,
    )}
  </ol>`;
}
