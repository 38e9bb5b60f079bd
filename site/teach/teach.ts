import { inSlices } from '@deerstalker/elements/worksheet';
import { html, nothing, type TemplateResult } from 'lit';
import { readDeckChoice } from '../deck-choice.js';
import { describeError } from '../form-error.js';
import { copyBox, fault, localNotice, renderPage } from '../page.js';
import { forwardPreviewLinks } from '../preview-links.js';
import { csvOf, makeClassSet, PAPERS, type ClassSet } from './class-set.js';
import { choices, numberBox, textArea, textBox, tickBox } from './fields.js';
import { changeLesson, lesson, MOST_PUPILS, puzzlesOf } from './lesson.js';
import { typedNames, UnsolvableError, type Lesson } from './lesson.js';
import { puzzleForm, type Sample } from './puzzle-form.js';
import { MOST_PUZZLES, packageOfLesson } from './scorm.js';
import { t } from './words.js';

/** In milliseconds: the sample waits for a pause in typing. */
const DEBOUNCE_MS = 300;
const PUZZLE_FIELDS = ['source', 'level', 'deck', 'cells', 'shape', 'notation', 'seed'];
const CLASS_FIELDS = [...PUZZLE_FIELDS, 'count', 'names', 'share', 'scannable'];

let sample: Sample = {};
let set: ClassSet | undefined;
/** While a set is being made. */
let making: { done: number; count: number } | undefined;
let faults: { set?: string; lms?: string } = {};
let timer: ReturnType<typeof setTimeout> | undefined;

const printArea = Object.assign(document.createElement('div'), { id: 'tray' });

async function takeSample(): Promise<void> {
  const taken: Sample = {};
  const asked = timer;
  try {
    if (lesson.source === 'made') taken.deck = readDeckChoice(lesson).deck;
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
  faults = {};
  if (CLASS_FIELDS.some((field) => field in changes)) {
    set = making = undefined;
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
  [set, faults] = [undefined, {}];
  draw();
  const made = await inSlices(whileWanted()).catch(
    (error) => void (faults.set = describeError(error)),
  );
  if (making !== mine) return;
  [set, making] = [made, undefined];
  printArea.replaceChildren(made?.papers.worksheets ?? '');
  draw();
}

function download(name: string, type: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function downloadPackage(): Promise<void> {
  faults = {};
  try {
    download('deerstalker-scorm.zip', 'application/zip', await packageOfLesson());
  } catch (error) {
    faults.lms = describeError(error);
  }
  draw();
}

function handouts(made: ClassSet): TemplateResult {
  const printOut = (kind: (typeof PAPERS)[number]): void => {
    // The cards stay on screen too.
    printArea.replaceChildren(
      kind === 'cards' ? made.papers.cards.cloneNode(true) : made.papers[kind],
    );
    print();
  };
  const links = made.sheets.map(({ label, link }) => `${label}: ${link}`).join('\n');
  const numbers = made.overlong.join(', ');
  return html`${fault(numbers && t('overlong', { numbers }))}
    <p class="actions">
      ${PAPERS.map((kind) => html`<button name=${kind} @click=${() => printOut(kind)}>${t(`print.${kind}`)}</button>`)}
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

function classForm(): TemplateResult {
  const made = lesson.source === 'made';
  const status = making ? t('making', making) : set && t('made', { count: set.sheets.length });
  return html`${made ? choices(change, 'share', ['different', 'same']) : nothing}
    <div class="fields">
      ${numberBox(change, 'count', MOST_PUPILS, typedNames().length)}
      ${textArea(change, 'names', 3)} ${made ? textBox(change, 'seed', 'seed') : nothing}
    </div>
    ${tickBox(change, 'scannable')}
    <p class="actions">
      <button name="make" @click=${makeSet}>${t('make')}</button>
      ${making ? html`<progress aria-label=${t('make')} value=${making.done} max=${making.count}></progress>${status}` : nothing}
      <span role="status">${making ? nothing : status}</span>
    </p>
    ${fault(faults.set)} ${set && handouts(set)}`;
}

function lmsForm(): TemplateResult {
  const made = lesson.source === 'made';
  return html`<p>${t('lmsNote')}</p>
    <div class="fields">
      ${textBox(change, 'title', 'courseTitle', t('usualTitle'))}
      ${made ? numberBox(change, 'puzzles', MOST_PUZZLES) : nothing}
    </div>
    ${made ? [tickBox(change, 'rising'), tickBox(change, 'personal')] : nothing}
    <p class="actions">
      <button name="scorm" @click=${downloadPackage}>${t('download')}</button>
    </p>
    ${fault(faults.lms)}`;
}

function draw(): void {
  const preview = html`<details>
    <summary>${t('preview')}</summary>
    <section class="exhibit" aria-label=${t('preview')}>
      <deduction-puzzle no-save code=${sample.puzzle?.code ?? ''}></deduction-puzzle>
    </section>
  </details>`;
  renderPage(
    'teach',
    html`<h2>${t('title')}</h2>
      <p>${t('intro')}</p>
      <h3 class="step">1. ${t('choose')}</h3>
      ${puzzleForm(change, sample)} ${sample.puzzle ? preview : nothing}
      <h3 class="step">2. ${t('forWhom')}</h3>
      ${classForm()}
      <h3 class="step">3. ${t('lms')}</h3>
      ${lmsForm()}`,
  );
}

forwardPreviewLinks();
draw();
document.body.append(printArea);
void takeSample();
