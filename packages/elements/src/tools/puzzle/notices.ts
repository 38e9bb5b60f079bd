import { cardsIn, ENVELOPE, explainFact, scoreOf } from '@deerstalker/core/deduction';
import type { Fact, Step } from '@deerstalker/core/deduction';
import { html, nothing } from 'lit';
import { button } from '../../base/controls.js';
import { capitalised, listOf } from '../../i18n/language.js';
import { arrow } from '../../base/stepper.js';
import {
  cardList,
  handOf,
  inBold,
  renderProof,
  stateFacts,
  stateStep,
} from '../../clue-shared/notebook/proof.js';
import { card } from '../../base/card.js';
import type { Focus, Judged } from './attempt.js';
import type { Desk } from './context.js';
import { briefly, slidesOf, type Slide } from './slides.js';
import { lineOf } from './puzzle-text.js';
import type { PuzzleKey } from './words.js';

/** What the panel says, and what it lights in the scene and the grid. */
export interface Notice {
  title?: string;
  body: unknown;
  /** Beside the title. */
  controls?: unknown;
  /** Entries, counted from 1. */
  entries?: readonly number[];
  lit?: readonly Omit<Fact, 'holds'>[];
  /** The squares that it is about. */
  asked?: readonly Omit<Fact, 'holds'>[];
  /** In place of the pupil's marks. */
  slide?: Slide;
}

type Of<Kind> = Focus & { kind: Kind };

function entriesOf({ riddle }: Desk, clues: readonly number[]): number[] {
  const entries = new Set(clues.map((clue) => riddle.sources[clue] as number));
  return [...entries].filter(Boolean).sort((one, other) => one - other);
}

function clueNotice(desk: Desk, { index }: Of<'clue'>): Notice {
  const { say, riddle, attempt, act } = desk;
  const count = riddle.notes.entries.length;
  if (!count) return { body: say('gridHelp') };
  const clues = riddle.caseFile.clues.filter((_, clue) => riddle.sources[clue] === index + 1);
  return {
    title: say('clueOf', { number: index + 1, count }),
    controls: [
      arrow('previous', say('previousClue'), () => act(() => attempt.read(index - 1))),
      arrow('next', say('nextClue'), () => act(() => attempt.read(index + 1))),
    ],
    body: lineOf(desk, index),
    entries: [index + 1],
    lit: clues.flatMap((clue) =>
      cardsIn(clue).map((id) => ({ card: id, holder: 'player' in clue ? clue.player : ENVELOPE })),
    ),
  };
}

function whereToLook(desk: Desk, { clues, about, limits = [], facts }: Step): Notice {
  const { say, riddle, language } = desk;
  const entries = entriesOf(desk, clues);
  if (entries.length) {
    const numbers = listOf(language, entries.map(String));
    // On a phone the scene is out of sight, so the clues are quoted.
    const quotes = entries.map(
      (entry) => html`<p class="quote">${entry}. ${lineOf(desk, entry - 1)}</p>`,
    );
    return { body: [say('hintClues', { numbers, count: entries.length }), quotes], entries };
  }
  const [subject = {}] = [...about, ...limits];
  const holder = 'player' in subject ? `${subject.player}` : undefined;
  const cards =
    'category' in subject
      ? (riddle.caseFile.categories[`${subject.category}`] as string[])
      : [...new Set(facts.map((fact) => fact.card))];
  return {
    body: holder
      ? say('hintHand', { hand: handOf(desk, holder) })
      : inBold(desk, (wording) =>
          say(cards.length > 1 ? 'hintRows' : 'hintRow', { cards: cardList(wording, cards) }),
        ),
    lit: riddle.cells.filter((cell) =>
      holder ? cell.holder === holder : cards.includes(cell.card),
    ),
  };
}

function hintNotice(desk: Desk, { step, stage }: Of<'hint'>): Notice {
  const { say } = desk;
  const where = { ...whereToLook(desk, step), title: `${say('hint')} ${stage}/3` };
  if (stage === 1) return where;
  const so = stateFacts(desk, step.steps?.[0]?.facts ?? []);
  if (stage === 2)
    return { ...where, body: [where.body, ' ', say(`how.${step.rule}` as PuzzleKey, { so })] };
  const told = step.steps
    ? renderProof(desk, briefly([step]))
    : inBold(desk, (each) => stateStep(each, step));
  return { ...where, body: [told, ' ', say('marked')], lit: step.because, asked: step.facts };
}

function faultNotice(desk: Desk, fault: Judged): Notice {
  const { say, caseFile, holders } = desk;
  const { mark } = fault;
  const so = capitalised(stateFacts(desk, [mark]));
  if (fault.verdict !== 'unproven') {
    const entries = entriesOf(
      desk,
      explainFact(caseFile, { ...mark, holds: !mark.holds })?.clues ?? [],
    );
    const numbers = listOf(desk.language, entries.map(String));
    const reread = entries.length ? say('hintClues', { numbers, count: entries.length }) : '';
    return { body: `${say('isWrong', { so })} ${reread}`, entries, asked: [mark] };
  }
  // A whole deal has the answer in it, so the pupil first sees only the cards that change hands.
  const { peeked } = desk.attempt.progress;
  const deal = [...fault.deal]
    .filter(([id]) => peeked || fault.moved.includes(id))
    .map(([id, holder]) => ({ card: id, holder }));
  const hands = [...holders, { id: ENVELOPE, name: say('envelope') }].map(({ id, name }) => {
    const cards = deal.flatMap((each) => (each.holder === id ? desk.cardName(each.card) : []));
    return cards.length ? html`<li><b>${name}:</b> ${cards.join(', ')}</li>` : nothing;
  });
  const peek = (): void => desk.act(() => desk.attempt.peek());
  return {
    body: html`${say(peeked ? 'isUnproven' : 'isUnprovenPart', { so })}
      <ul class="deal">
        ${hands}
      </ul>
      ${peeked ? nothing : button('peek', say('peek'), peek)}`,
    lit: deal,
    asked: [mark],
  };
}

function checkNotice(desk: Desk, focus: Of<'checked'>): Notice {
  const { say, attempt } = desk;
  const [wrong, unproven, proven] = ['wrong', 'unproven', 'proven'].map((verdict) =>
    focus.judged.filter((each) => each.verdict === verdict),
  ) as [Judged[], Judged[], Judged[]];
  const faults = [...wrong, ...unproven];
  const fault = faults[focus.fault % faults.length];
  const count = proven.length;
  if (!fault) return { title: say('check'), body: say(count ? 'allProven' : 'noMarks', { count }) };
  const next = (): void => desk.act(() => (attempt.focus = { ...focus, fault: focus.fault + 1 }));
  return {
    ...faultNotice(desk, fault),
    title: say('tally', { proven: count, wrong: wrong.length, unproven: unproven.length }),
    controls: faults.length > 1 ? button('next-fault', say('nextFault'), next) : nothing,
  };
}

function solutionNotice(desk: Desk, { index }: Of<'solution'>): Notice {
  const { say, attempt } = desk;
  const { solution } = attempt.riddle.verdict;
  const slides = slidesOf(attempt.riddle);
  const slide = slides[index] as Slide;
  const { step } = slide;
  const place = say('stepOf', { number: index, count: slides.length - 1 });
  const entries = entriesOf(desk, step?.clues ?? []);
  const sentence = inBold(desk, (wording) =>
    step
      ? stateStep(wording, step)
      : say(index ? 'solutionEnd' : 'solutionStart', { cards: cardList(wording, solution) }),
  );
  const answer = index ? solution.map((id) => ({ card: id, holder: ENVELOPE })) : [];
  return {
    title: index
      ? slide.supposed.length
        ? `${place} · ${say('supposing')}`
        : place
      : say('solution'),
    body: [sentence, entries.map((number) => html` <cite>${say('clueNumber', { number })}</cite>`)],
    entries,
    lit: step?.because,
    asked: step?.facts ?? answer,
    slide,
  };
}

function endingNotice({ say, attempt, names, learner }: Desk): Notice {
  const { ending = 'shown', hints, attempts, peeked } = attempt.progress;
  return {
    title: say(`ending.${peeked && ending === 'guessed' ? 'peeked' : ending}`),
    body: html`<div class="ending">
      <ul class="cards turning">
        ${attempt.riddle.verdict.solution.map((id) => card(names.face(id)))}
      </ul>
      <p>
        ${
          learner
            ? html`<b><bdi>${learner}</bdi></b
                ><br />`
            : nothing
        }${say('result', { score: scoreOf(attempt.progress), hints, attempts })}
      </p>
    </div>`,
  };
}

export function noticeOf(desk: Desk): Notice {
  const { say, attempt } = desk;
  const { focus } = attempt;
  switch (focus.kind) {
    case 'clue':
      return clueNotice(desk, focus);
    case 'hint':
      return hintNotice(desk, focus);
    case 'slip':
      return {
        title: say('hint'),
        body: say(focus.slip.verdict === 'wrong' ? 'hintSlip' : 'hintMuddle', {
          so: capitalised(stateFacts(desk, [focus.slip.mark])),
        }),
        asked: [focus.slip.mark],
      };
    case 'ready':
      return { title: say('hint'), body: say('hintDone') };
    case 'checked':
      return checkNotice(desk, focus);
    case 'refused':
      return {
        title: say('answer'),
        body: inBold(desk, (wording) => say('notThat', { cards: cardList(wording, focus.cards) })),
      };
    case 'solution':
      return solutionNotice(desk, focus);
    case 'ended':
      return endingNotice(desk);
  }
}
