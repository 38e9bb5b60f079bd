import { spacedClassCode, type DealtPuzzle, type PupilRow } from '@deerstalker/core/classroom';
import { parseProgress } from '@deerstalker/core/deduction';
import { LONGEST_NAME } from '@deerstalker/core/session';
import { Attempt, LEVELS } from '@deerstalker/elements/worksheet';
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { levelName } from '../classroom/names.js';
import { selectBox } from '../classroom/plan-form.js';
import { puzzleOf, puzzleView } from '../classroom/puzzle-view.js';
import { t as translateShared } from '../classroom/words.js';
import { fault } from '../page.js';
import type { LiveContext, Opened } from './live-context.js';
import { t } from './words.js';

let shown: (DealtPuzzle & { attempt: Attempt }) | undefined;

/** The grid as it is now, with each mark's verdict. */
function gridOf({ code, progress }: DealtPuzzle): TemplateResult {
  if (shown?.code !== code || shown.progress !== progress) {
    const attempt = shown?.code === code ? shown.attempt : new Attempt(puzzleOf(code));
    attempt.progress = parseProgress(progress);
    if (attempt.marks.length) attempt.showVerdicts();
    else attempt.panel = attempt.defaultPanel();
    shown = { code, progress, attempt };
  }
  return puzzleView({ attempt: shown.attempt, role: 'onlooker', hasPictures: false });
}

function pupilControls(
  { send, open }: LiveContext,
  pupil: PupilRow,
  opened: Extract<Opened, { pupil: number }>,
): TemplateResult {
  const { id, name, own, puzzles } = pupil;
  const rename = (event: SubmitEvent): void => {
    event.preventDefault();
    void send({
      type: 'rename',
      pupil: id,
      name: `${new FormData(event.target as HTMLFormElement).get('rename')}`,
    });
  };
  const remove = async (): Promise<void> => {
    if (confirm(t('removeNote', { name })) && (await send({ type: 'remove', pupil: id }))) open();
  };
  const drawCode = async (): Promise<void> => {
    open({ ...opened, ...(await send<{ rejoinCode: string }>({ type: 'rejoinCode', pupil: id })) });
    document.querySelector('dialog')?.scrollTo(0, 0);
  };
  const levels = [
    ['', t('classLevel')] as const,
    ...LEVELS.map((level) => [level, levelName(level)] as const),
  ];
  const setLevel = (level: string): void =>
    void send({ type: 'setLevel', pupil: id, level: Number(level) || undefined });
  const numbers = puzzles.map(
    (_, index) => [`${index}`, t('puzzleNumber', { number: index + 1 })] as const,
  );
  const index = `${opened.index ?? puzzles.length - 1}`;
  return html`<div class="controls">
    ${numbers.length > 1 ? selectBox('puzzle', t('gridOf'), numbers, index, (each) => open({ ...opened, index: Number(each) })) : nothing}
    ${selectBox('own-level', t('ownLevel'), levels, `${own.level ?? ''}`, setLevel)}
    <form @submit=${rename}>
      <label>${t('name')}<input name="rename" maxlength=${LONGEST_NAME} .value=${name} /></label>
      <button class="quiet">${t('rename')}</button>
    </form>
    <button class="quiet" name="rejoin" @click=${drawCode}>${t('rejoin')}</button>
    <button class="quiet" name="remove" @click=${remove}>${t('remove')}</button>
  </div>`;
}

function showModal(dialog?: Element): void {
  // It is not yet in the document.
  if (dialog)
    queueMicrotask(
      () => (dialog as HTMLDialogElement).open || (dialog as HTMLDialogElement).showModal(),
    );
}

export function gridDialog(context: LiveContext, opened?: Opened): unknown {
  if (!opened) return nothing;
  const { live, open, problem } = context;
  const pupil = 'pupil' in opened ? live.pupils.get(opened.pupil) : undefined;
  const dealt =
    'team' in opened ? live.teams.get(opened.team) : pupil?.puzzles.at(opened.index ?? -1);
  const title =
    'team' in opened ? dealt && translateShared('team', { number: opened.team }) : pupil?.name;
  if (!title) return nothing;
  const rejoinCode = 'pupil' in opened && opened.rejoinCode;
  const close = ({ target }: Event): void => (target as Element).closest('dialog')?.close();
  return html`<dialog aria-labelledby="whose" ${ref(showModal)} @close=${() => open()}>
    <header>
      <h3 id="whose"><bdi>${title}</bdi></h3>
      <button class="quiet" name="close" @click=${close}>${translateShared('close')}</button>
    </header>
    ${rejoinCode ? html`<p class="notice" role="status"><span class="digits" id="rejoin-code">${spacedClassCode(rejoinCode)}</span> ${t('rejoinNote')}</p>` : nothing}
    ${dealt ? gridOf(dealt) : html`<p>${t('notBegun')}</p>`}
    ${pupil && 'pupil' in opened ? pupilControls(context, pupil, opened) : nothing}
    ${fault(problem)}
  </dialog>`;
}
