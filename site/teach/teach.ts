import { sharedNames } from '@deerstalker/core/classroom';
import { inSlices } from '@deerstalker/elements/worksheet';
import { html, nothing, type TemplateResult } from 'lit';
import { readDeckChoice } from '../deck-choice.js';
import { listOf } from '../classroom/names.js';
import { download } from '../download.js';
import { describeError } from '../form-error.js';
import { copyBox, fault, localNotice, renderPage } from '../page.js';
import { forwardPreviewLinks } from '../preview-links.js';
import {
  assignmentForm,
  forgetAssignment,
  makeAssignment,
  tryAssignment,
} from './assignment-form.js';
import { csvOf, makeClassSet, PAPERS, type ClassSet } from './class-set.js';
import { choices, numberBox, textArea, textBox, tickBox } from './fields.js';
import { changeLesson, lesson, lessonDeck, MOST_PUPILS, puzzlesOf } from './lesson.js';
import { UnsolvableError, type Lesson } from './lesson.js';
import { lessonPlans, type Materials } from './lesson-plans.js';
import { lmsForm, forgetLmsFault } from './lms-form.js';
import { printArea, printOut } from './print-area.js';
import { hasBadLevel, parsePupils } from './pupil-list.js';
import { puzzleForm, type Sample } from './puzzle-form.js';
import { forgetTeams, teamForm } from './team-form.js';
import { t, type TeachKey } from './words.js';

/** In milliseconds: the sample waits for a pause in typing. */
const DEBOUNCE_MS = 300;
const PUZZLE_FIELDS = ['source', 'level', 'story', 'deck', 'cells', 'shape', 'notation', 'seed'];
const CLASS_FIELDS = [...PUZZLE_FIELDS, 'pictures', 'count', 'names', 'share', 'scannable'];

let sample: Sample = {};
let set: ClassSet | undefined;
/** While a set is being made. */
let making: { done: number; count: number } | undefined;
let problem: string | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

async function takeSample(): Promise<void> {
  const taken: Sample = {};
  const asked = timer;
  try {
    if (lesson.source === 'made') taken.deck = readDeckChoice(lessonDeck()).deck;
    // The deck field names a fault in the deck.
    if (taken.deck || lesson.source === 'written')
      await inSlices(puzzlesOf([Number(lesson.level)], (puzzle) => (taken.puzzle = puzzle)));
  } catch (error) {
    taken.fault = describeError(error);
    taken.unsolvable = error instanceof UnsolvableError ? error.puzzle : undefined;
  }
  if (asked === timer) sample = taken;
  draw();
}

function change(changes: Partial<Lesson>): void {
  changeLesson(changes);
  problem = undefined;
  forgetLmsFault();
  forgetAssignment();
  if (CLASS_FIELDS.some((field) => field in changes)) {
    set = making = undefined;
    forgetTeams();
    printArea.replaceChildren();
  }
  if (PUZZLE_FIELDS.some((field) => field in changes)) {
    clearTimeout(timer);
    timer = setTimeout(takeSample, DEBOUNCE_MS);
  }
  draw();
}

async function makeSet(): Promise<void> {
  const mine = (making = { done: 0, count: 1 });
  const work = makeClassSet(printArea, (done, count) => {
    Object.assign(mine, { done, count });
    draw();
  });
  // A change to the form abandons the work.
  function* whileWanted(): Generator<void, ClassSet | undefined> {
    while (making === mine) {
      const { done, value } = work.next();
      if (done) return value;
      yield;
    }
    return undefined;
  }
  set = problem = undefined;
  draw();
  const made = await inSlices(whileWanted()).catch(
    (error) => void (problem = describeError(error)),
  );
  if (making !== mine) return;
  [set, making] = [made, undefined];
  printArea.replaceChildren(made?.papers.worksheets ?? '');
  draw();
}

function handouts(made: ClassSet): TemplateResult {
  // The cards stay on screen too.
  const paperOf = (kind: (typeof PAPERS)[number]): Node =>
    kind === 'cards' ? made.papers.cards.cloneNode(true) : made.papers[kind];
  const links = made.sheets.map(({ label, link }) => `${label}: ${link}`).join('\n');
  const numbers = made.overlong.join(', ');
  return html`${fault(numbers && t('overlong', { numbers }))}
    <p class="actions">
      ${PAPERS.map((kind) => html`<button name=${kind} @click=${() => printOut(paperOf(kind))}>${t(`print.${kind}`)}</button>`)}
      <button name="csv" @click=${() => download('deerstalker-links.csv', 'text/csv', csvOf(made))}>
        ${t('csv')}
      </button>
    </p>
    <p>${t('printNote')}</p>
    ${localNotice()}
    <details>
      <summary>${t('allLinks')}</summary>
      ${copyBox('links', t('allLinks'), links)}
    </details>
    ${made.papers.cards}`;
}

function pupilsForm(): TemplateResult {
  const pupils = parsePupils(lesson.names);
  const levelled = pupils.flatMap(({ name, level }) => (level ? `${name} (${level})` : []));
  const odd = pupils.map(({ name }) => name).filter(hasBadLevel);
  const isShared = sharedNames(pupils.map(({ name }) => name));
  const shared = [...new Set(pupils.map(({ name }) => name).filter(isShared))];
  return html`<div class="fields">
      ${numberBox(change, 'count', MOST_PUPILS, pupils.length)} ${textArea(change, 'names', 5)}
    </div>
    <p class="small">
      ${levelled.length ? t('ownLevels', { names: listOf(levelled) }) : t('namesNote')}
    </p>
    ${odd.length ? html`<p class="notice">${t('badLevels', { names: listOf(odd) })}</p>` : nothing}
    ${shared.length ? html`<p class="notice">${t('sharedNames', { names: listOf(shared) })}</p>` : nothing}`;
}

function classForm(): TemplateResult {
  const made = lesson.source === 'made';
  const status = making ? t('making', making) : set && t('made', { count: set.sheets.length });
  return html`${made ? choices(change, 'share', ['different', 'same']) : nothing}
    ${made ? html`<div class="fields">${textBox(change, 'seed', 'seed')}</div>` : nothing}
    ${tickBox(change, 'scannable')}
    <p class="actions">
      <button name="make" @click=${makeSet}>${t('make')}</button>
      ${making ? html`<progress aria-label=${t('make')} value=${making.done} max=${making.count}></progress>${status}` : nothing}
      <span role="status">${making ? nothing : status}</span>
    </p>
    ${fault(problem)} ${set && handouts(set)}`;
}

function goTo(section: TeachKey): void {
  const heading = document.querySelector<HTMLElement>(`#to-${section}`);
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}

const materials: Materials = {
  async print(form) {
    change(form);
    goTo('forWhom');
    await makeSet();
    if (set) printOut(set.papers.worksheets);
  },
  async assign(form) {
    change(form);
    await tryAssignment(makeAssignment, draw);
    goTo('onScreens');
    document.querySelector('#assignment')?.scrollIntoView({ block: 'center' });
  },
  write() {
    change({ source: 'written' });
    goTo('choose');
  },
};

function draw(): void {
  const preview = html`<details>
    <summary>${t('preview')}</summary>
    <section class="exhibit" aria-label=${t('preview')}>
      <deduction-puzzle
        no-save
        ?pictures=${!!lesson.pictures}
        code=${sample.puzzle?.code ?? ''}
      ></deduction-puzzle>
    </section>
  </details>`;
  const sections: [TeachKey, unknown][] = [
    [
      'choose',
      [puzzleForm(change, sample), tickBox(change, 'pictures'), sample.puzzle ? preview : nothing],
    ],
    ['yourClass', pupilsForm()],
    ['onScreens', assignmentForm(change, draw)],
    ['forWhom', classForm()],
    ['teamCase', teamForm(draw)],
    ['lms', lmsForm(change, draw)],
    ['lessons', lessonPlans(materials)],
  ];
  renderPage(
    'teach',
    html`<h2>${t('title')}</h2>
      <p>${t('intro')}</p>
      <nav class="contents" aria-label=${t('contents')}>
        ${sections.slice(2).map(([key]) => html`<a href="#to-${key}">${t(key)}</a>`)}
      </nav>
      ${sections.map(
        ([key, body]) =>
          html`<h3 class="step" id="to-${key}" tabindex="-1">${t(key)}</h3>
            ${body}`,
      )}`,
  );
}

forwardPreviewLinks();
draw();
document.body.append(printArea);
void takeSample();
