import { html, nothing, type TemplateResult } from 'lit';
import { emblem } from '../../base/art/emblem.js';
import { ICONS } from '../../base/art/icons.js';
import { picture, pictureButton, pictureToggle } from '../../base/controls.js';
import type { Translate } from '../../i18n/language.js';
import type { PuzzleContext } from './context.js';

function buttonsOf({ t, guide, show, isListing, list, startGuide }: PuzzleContext): unknown {
  const opener = (kind: 'rules' | 'menu'): unknown =>
    pictureButton(kind, ICONS[kind], t(kind), () => show({ kind }));
  if (!guide)
    return [
      pictureToggle('all-clues', ICONS.notes, t('allClues'), isListing, () => list(!isListing)),
      opener('rules'),
      opener('menu'),
    ];
  return [
    pictureButton('restart-guide', ICONS.again, t('restartGuide'), () => startGuide(true)),
    pictureButton('leave-guide', ICONS.close, t('leaveGuide'), () => startGuide(false)),
  ];
}

export function titleBar(t: Translate<string>, context?: PuzzleContext): TemplateResult {
  const level = context?.attempt.puzzle.verdict.level;
  const title = context?.guide
    ? t('guideStep', context.guide.place)
    : t(level ? 'title' : 'untitled', { level });
  return html`<div class="bar" part="bar">
    ${picture(emblem)}
    <h2>${title}</h2>
    ${context ? buttonsOf(context) : nothing}
  </div>`;
}
