import { assignmentId, DRAWN_NUMBERS, parseAssignment } from '@deerstalker/core/classroom';
import { html, nothing, type TemplateResult } from 'lit';
import { describeLinkError } from '../classroom/link-fault.js';
import { puzzleView } from '../classroom/puzzle-view.js';
import { copyBox, fault } from '../page.js';
import { keepForm, keptForm } from '../tab-storage.js';
import { AssignmentWork, pupilsHere } from './assignment-work.js';
import { card, pupilHeader, renderCard, renderFrame } from './frame.js';
import { nameButtons, nameForm } from './name-form.js';
import { scoreLine, skillList } from './summary.js';
import { t } from './words.js';

interface Pupil {
  number: number;
  name: string;
}

function drawNumber(taken: readonly Pupil[]): number {
  const { least, most } = DRAWN_NUMBERS;
  const number = least + Math.floor(Math.random() * (most - least + 1));
  return taken.some((each) => each.number === number) ? drawNumber(taken) : number;
}

const labelOf = ({ number, name }: Pupil): string =>
  number < DRAWN_NUMBERS.least ? name : `${name} #${number}`;

function showWork(code: string, pupil: Pupil, title: string, leave: () => void): void {
  let problem: string | undefined;
  const mine = new AssignmentWork(code, pupil.number, pupil.name, draw);
  const isDone = (): boolean => mine.work.filter(({ ending }) => ending).length >= mine.planned;
  let isHandingIn = isDone();

  function show(handingIn: boolean): void {
    isHandingIn = handingIn;
    draw();
  }

  function next(): void {
    mine
      .next()
      .catch((error) => void (problem = describeLinkError(error)))
      .then(draw);
  }

  function handIn(): TemplateResult {
    const result = mine.handIn;
    return card(
      t(isDone() ? 'allDone' : 'handInEarly'),
      html`${scoreLine(result, mine.planned)}
        <p><b>${t('sendCode')}</b></p>
        ${copyBox('result', t('resultCode'), mine.resultCode)}
        <p class="small">${t('codeNote')}</p>
        ${skillList(result)}
        <button class="quiet" name="leave" @click=${leave}>${t('someoneElse')}</button>`,
    );
  }

  function draw(): void {
    const { attempt, work, planned, assignment } = mine;
    const onward = isDone()
      ? { label: t('getCode'), go: () => show(true) }
      : { label: t('next'), go: next };
    const button = isHandingIn
      ? { name: 'back', label: t('back'), press: () => show(false) }
      : { name: 'hand-in', label: t('handIn'), press: () => show(true) };
    const puzzle = attempt
      ? puzzleView({
          attempt,
          role: 'pupil',
          title: t('puzzleOf', { number: work.length, planned }),
          hasPictures: assignment.hasPictures,
          onward,
        })
      : card(title, problem ? nothing : html`<p>${t('dealing')}</p>`);
    renderFrame(title, pupilHeader({ name: labelOf(pupil), work, planned, button }), [
      fault(problem ?? (mine.hasFailedToSave ? t('unsaved') : undefined)),
      isHandingIn ? handIn() : puzzle,
    ]);
  }

  if (!mine.attempt) next();
  draw();
}

/** A tab remembers its pupil. A new one asks, as a school's computer is shared. */
export function openAssignment(code: string): void {
  const { title: given, pupils } = parseAssignment(code);
  const [title, tabKey] = [given || t('title'), `pupil/${assignmentId(code)}`];

  function leave(): void {
    keepForm(tabKey, {});
    location.reload();
  }

  function begin(pupil: Pupil): void {
    keepForm(tabKey, pupil);
    try {
      showWork(code, pupil, title, leave);
    } catch {
      renderCard(title, [
        fault(t('badSave')),
        html`<button name="leave" @click=${leave}>${t('someoneElse')}</button>`,
      ]);
    }
  }

  function ask(problem?: string): void {
    const here = pupilsHere(code);
    const listed = pupils.map(({ name }, index) => ({ name, number: index + 1 }));
    const choices = (some: readonly Pupil[], heading: string): unknown =>
      some.length
        ? html`<h2>${heading}</h2>
            ${nameButtons(some.map(labelOf), (index) => begin(some[index] as Pupil))}`
        : nothing;
    const form = [
      nameForm((name) => (name ? begin({ name, number: drawNumber(here) }) : ask(t('needName')))),
      fault(problem),
    ];
    renderCard(title, [
      choices(here, t('carryOn')),
      choices(listed, t('pickName')),
      listed.length
        ? html`<details>
            <summary>${t('notListed')}</summary>
            ${form}
          </details>`
        : form,
    ]);
  }

  const { number, name } = keptForm(tabKey) as Partial<Pupil>;
  if (number && name) begin({ number, name });
  else ask();
}
