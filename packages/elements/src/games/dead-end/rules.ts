import type { Heir } from '@deerstalker/core/dead-end';
import { html, svg } from 'lit';
import { die } from '../../base/art/die.js';
import { card } from '../../base/card.js';
import { picture } from '../../base/controls.js';
import type { Rule } from '../../table/presenter.js';
import { leadsTo } from '../../table/rules.js';
import { heirArt, heirPawn } from './art/heirs.js';
import { detectiveAt, detectivePawn, house, padlocks, portrait } from './art/house.js';
import { crown, star } from './art/marks.js';
import { faceOf } from './hand.js';
import { centre, drawRoute } from './routes.js';
import type { DeadEndScene } from './scene.js';
import { trapPicture } from './trap-picture.js';

/** A piece of the house, with things on it. */
const detail = (box: string, ...things: unknown[]): unknown =>
  html`<svg viewBox=${box}>${house()}${things}</svg>`;

const standing = (heir: Heir, x: number, y: number, ...marks: unknown[]): unknown =>
  svg`<g transform="translate(${centre({ x, y }).join()})">${heirPawn(heir)}${marks}</g>`;

const route = (...squares: [number, number][]): unknown =>
  drawRoute(
    squares.map(([x, y]) => ({ x, y })),
    'planned',
  );

export function rulesOf(scene: DeadEndScene): Rule[] {
  const { t } = scene;
  const dice = (...pips: number[]): unknown =>
    pips.map((each) => html`<span class="token">${picture(die(each))}</span>`);
  return [
    {
      text: t('rule.aim'),
      figure: [
        detail('147 -46 70 74', portrait(heirArt('cat'))),
        leadsTo,
        detail(
          '112 290 112 100',
          route([4, 11], [6, 11], [6, 12]),
          standing('cat', 4, 11, crown, star),
        ),
      ],
    },
    {
      text: t('rule.move'),
      figure: [
        dice(3),
        detail('0 14 140 112', route([1, 3], [1, 2], [2, 2], [3, 2]), standing('maid', 1, 3)),
      ],
    },
    {
      text: t('rule.opening'),
      figure: detail('14 70 210 112', padlocks(), standing('chef', 4, 4), standing('seer', 5, 3)),
    },
    {
      text: t('rule.traps'),
      figure: [
        html`<ul class="cards">
          ${card(faceOf(scene, 'chandelier'))}
        </ul>`,
        leadsTo,
        trapPicture('chandelier', 'butler', 'after'),
      ],
    },
    {
      text: t('rule.detective'),
      figure: detail(
        '154 322 213 68',
        svg`<g transform="translate(${detectiveAt(6).join()})">${detectivePawn()}</g>`,
      ),
    },
    { text: t('rule.doubles'), figure: dice(4, 4) },
    { text: t('rule.bluffing') },
    { text: t('rule.two') },
  ];
}
