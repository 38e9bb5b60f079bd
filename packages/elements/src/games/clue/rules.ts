import type { Card } from '@deerstalker/core/clue';
import { html, svg } from 'lit';
import { die } from '../../base/art/die.js';
import { card } from '../../base/card.js';
import { picture } from '../../base/controls.js';
import { envelopeHeading, markIcon } from '../../clue-shared/notebook/index.js';
import type { Rule } from '../../table/presenter.js';
import { leadsTo } from '../../table/rules.js';
import { mansion } from './art/mansion.js';
import { pawn } from './art/tokens.js';
import { artOf, faceOf, pawnColour, type ClueScene } from './scene.js';

export function rulesOf(scene: ClueScene): Rule[] {
  const { t } = scene;
  const cards = (...shown: Card[]): unknown =>
    html`<ul class="cards">
      ${shown.map((each) => card(faceOf(scene, each, 'short')))}
    </ul>`;
  const small = (art: unknown): unknown => html`<span class="token">${art}</span>`;
  const corner = (route: string, at: string): unknown =>
    html`<svg viewBox="290 -6 196 170">
      ${mansion((suspect) => pawnColour(scene, suspect))}${svg`<path class="walk" d=${route} /><g transform="translate(${at})scale(1.4)">${pawn(pawnColour(scene, 'scarlet'), artOf(scene, 'scarlet'))}</g>`}
    </svg>`;
  const noted = (shown: Card, mark: 'yes' | 'no'): unknown =>
    html`<span class="noted">${cards(shown)}${markIcon(mark)}</span>`;
  return [
    {
      text: t('rule.aim'),
      figure: [cards('plum', 'rope', 'hall'), leadsTo, small(envelopeHeading)],
    },
    {
      text: t('rule.move'),
      figure: [small(picture(die(4))), corner('M330 90v40h20V90', '330 90')],
    },
    {
      text: t('rule.suggest'),
      figure: [cards('green', 'knife', 'study'), leadsTo, noted('knife', 'no')],
    },
    {
      text: t('rule.nobody'),
      figure: [noted('plum', 'yes'), noted('rope', 'yes'), leadsTo, small(envelopeHeading)],
    },
    { text: t('rule.accuse') },
  ];
}
