import { COSTS, HARDEST } from '@deerstalker/core/deduction';
import { html, nothing } from 'lit';
import { deckPicker } from '../notebook/choices.js';
import { button, copyable, field, select, sheet } from '../../base/controls.js';
import { cardList } from '../../clue-shared/notebook/proof.js';
import { rulesSummary } from '../../base/menu.js';
import type { Desk, Dialog } from './context.js';
import type { PuzzleKey } from './words.js';

export const LEVELS = Array.from({ length: HARDEST }, (_, index) => `${index + 1}`);

function rules({ say, attempt }: Desk): unknown {
  const { level } = attempt.riddle.verdict;
  const own = `${say(`level.${level}` as PuzzleKey)}: ${say(`teaches.${level}` as PuzzleKey)}`;
  return rulesSummary(`${say('rulesText', COSTS)}\n${own}`);
}

function answer(desk: Desk, dialog: Dialog & { kind: 'answer' }): unknown {
  const { say, attempt, caseFile, show } = desk;
  const kinds = Object.values(caseFile.categories);
  // Two ticks in one kind name neither.
  const picked = kinds.flatMap((kind) => {
    const cards = kind.filter((card) => dialog.picked.includes(card));
    return cards.length === 1 ? cards : [];
  });
  const pick = (card: string, kind: readonly string[]): void =>
    show({ kind: 'answer', picked: [...picked.filter((each) => !kind.includes(each)), card] });
  const submit = (): void =>
    picked.length < kinds.length ? show({ ...dialog, incomplete: true }) : desk.answer(picked);
  const unsupported = attempt.unsupported(picked);
  const warning = say(attempt.isMuddled ? 'muddled' : 'unsupported', {
    cards: cardList(desk, unsupported),
  });
  return html`<div class="picking stack">
      ${deckPicker(desk, caseFile.categories, picked, () => undefined, pick)}
    </div>
    <p class="notice ${unsupported.length && !attempt.progress.peeked ? '' : 'spent'}">
      ${warning}
    </p>
    ${dialog.incomplete ? html`<p class="alert" role="alert">${say('needAnswer')}</p>` : nothing}
    ${button('submit', say('submit'), submit, true)}`;
}

function menu({ say, attempt, show, act, another, link }: Desk): unknown {
  const { level } = attempt.riddle.verdict;
  return [
    another && button('another', say('another'), () => show({ kind: 'another', level })),
    link && button('share', say('share'), () => show({ kind: 'share' })),
    attempt.progress.ending
      ? nothing
      : [
          button('clear', say('clear'), () => act(() => attempt.clear())),
          button('give-up', say('giveUp'), () => show({ kind: 'giveUp' })),
        ],
  ];
}

function chooseLevel({ say, attempt, show, another }: Desk, level: number): unknown {
  const options = LEVELS.map(
    (each) =>
      [each, say('levelOption', { level: each, name: say(`level.${each}` as PuzzleKey) })] as const,
  );
  const choose = (value: string): void => show({ kind: 'another', level: Number(value) });
  return html`${field(say('levelLabel'), select(say('levelLabel'), options, `${level}`, choose))}
    <p>${say(`teaches.${level}` as PuzzleKey)}</p>
    ${attempt.isBegun && !attempt.progress.ending ? html`<p class="notice">${say('losesWork')}</p>` : nothing}
    ${button('begin', say('begin'), () => another?.(level), true)}`;
}

function bodyOf(desk: Desk, dialog: Dialog): unknown {
  const { say, riddle, link = '' } = desk;
  switch (dialog.kind) {
    case 'rules':
      return rules(desk);
    case 'menu':
      return menu(desk);
    case 'answer':
      return answer(desk, dialog);
    case 'another':
      return chooseLevel(desk, dialog.level);
    case 'giveUp':
      return html`<p>${say('giveUpNote')}</p>
        ${button('confirm', say('giveUp'), () => desk.answer(), true)}`;
    case 'share':
      return html`<p>${say('shareNote')}</p>
        ${copyable(say('share'), link, say('copy'), say('copied'))}
        <h3>${say('code')}</h3>
        ${copyable(say('code'), riddle.code, say('copy'), say('copied'))}`;
  }
}

export function renderDialog(desk: Desk): unknown {
  const { say, dialog } = desk;
  if (!dialog) return nothing;
  const close = (): void => desk.show();
  const label = say(dialog.kind === 'answer' ? 'backToGrid' : 'close');
  return sheet(say(dialog.kind), [bodyOf(desk, dialog), button('close', label, close)], close);
}
