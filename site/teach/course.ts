import { parseProgress, scoreOf } from '@deerstalker/core/deduction';
import { joinLms } from './lms.js';

// The script of a SCORM package: it shows the puzzles one at a time, and keeps the LMS informed.

/** In milliseconds: a mark is sent after a pause, as an LMS may wait on its server for each. */
const DEBOUNCE_MS = 1500;

const { puzzles, words } = JSON.parse(document.body.dataset.course as string) as {
  puzzles: Record<string, string>[];
  words: Record<string, string>;
};
const lms = joinLms();
const [pupil = '', learner = ''] = ['id', 'name'].map((part) =>
  lms?.read(`cmi.core.student_${part}`),
);
/** Each puzzle's `progress`. With commas between, they are the suspend data. */
const work = lms?.read('cmi.suspend_data').split(',') ?? [];
let current = Math.min(Number(lms?.read('cmi.core.lesson_location')) || 0, puzzles.length - 1);
let timer: ReturnType<typeof setTimeout> | undefined;

const find = (selector: string): Element => document.querySelector(selector) as Element;
const t = (key: string, params: Record<string, number> = {}): string =>
  (words[key] as string).replace(/{(\w+)}/g, (_, name: string) => `${params[name]}`);

/** Each puzzle's score, or `undefined` while it is unfinished. */
function scores(): (number | undefined)[] {
  return puzzles.map((_, index) => {
    try {
      const progress = parseProgress(work[index] ?? '');
      return progress.ending && scoreOf(progress);
    } catch {
      return undefined;
    }
  });
}

function tally(): { done: number; count: number; score: number } {
  const finished = scores().filter((score) => score !== undefined);
  const sum = finished.reduce((all, score) => all + score, 0);
  return { done: finished.length, count: puzzles.length, score: Math.round(sum / puzzles.length) };
}

function report(): void {
  clearTimeout(timer);
  const { done, count, score } = tally();
  const saved = lms?.write({
    'cmi.suspend_data': work.join(),
    'cmi.core.lesson_location': `${current}`,
    'cmi.core.lesson_status': done === count ? 'completed' : 'incomplete',
    ...(done && {
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.score.raw': `${score}`,
    }),
  });
  find('#warning').textContent = saved ? '' : t(lms ? 'courseUnsaved' : 'courseAlone');
}

function puzzleButton(index: number, text: string, label = text): HTMLElement {
  const button = Object.assign(document.createElement('button'), {
    textContent: text,
    title: label,
  });
  button.addEventListener('click', () => {
    open(index);
    (find('[aria-current]') as HTMLElement).focus();
  });
  return button;
}

function drawNavigation(): void {
  const all = scores();
  const buttons = all.map((score, index) => {
    const number = index + 1;
    const text = score === undefined ? `${number}` : `${number} ${score ? '✓' : '✗'} ${score}`;
    return puzzleButton(index, text, t('coursePuzzle', { number }));
  });
  buttons[current]?.setAttribute('aria-current', 'true');
  find('nav').replaceChildren(...buttons);
  find('#tally').textContent = t('courseTally', tally());
  const later = all.indexOf(undefined, current);
  const next = later < 0 ? all.indexOf(undefined) : later;
  document.querySelector('main > button')?.remove();
  if (next >= 0 && next !== current) find('main').append(puzzleButton(next, t('courseNext')));
}

function open(index: number): void {
  current = index;
  const { seed, ...given } = puzzles[index] as Record<string, string>;
  const attributes = { ...given, learner, progress: work[index] ?? '' };
  const puzzle = document.createElement('deduction-puzzle');
  for (const [name, value] of Object.entries(attributes)) puzzle.setAttribute(name, value);
  if (seed) puzzle.setAttribute('seed', `${seed} ${pupil}`.slice(0, 200));
  puzzle.addEventListener('puzzle-progress', (event) => {
    const { progress, finished } = (event as CustomEvent).detail;
    work[index] = progress;
    clearTimeout(timer);
    timer = setTimeout(report, DEBOUNCE_MS);
    if (!finished) return;
    report();
    drawNavigation();
  });
  find('main').replaceChildren(puzzle);
  drawNavigation();
  report();
}

open(current);
document.addEventListener('visibilitychange', report);
addEventListener('pagehide', () => {
  report();
  lms?.finish();
});
