import {
  crimesIn,
  unsolvedIn,
  type Card,
  pieceInTurn,
  type MoriartyEntry,
  type Tile,
} from '@deerstalker/core/moriarty';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { centreOf } from '../../base/focus.js';
import { card } from '../../base/card.js';
import { tileArt } from './art/tiles.js';
import { placingOf } from './placing.js';
import { nameCard, type MoriartyScene } from './scene.js';
import { foreseenLines } from './team.js';
import { renderWall } from './wall.js';

const MOST_ZOOM = 2;

export function cardArt(shown: Card): unknown {
  return tileArt(
    shown === 'informant'
      ? 'informant1'
      : shown === 'crime' || shown === 'orphan'
        ? 'moriarty'
        : shown,
  );
}

function cardOf(entry: MoriartyEntry | undefined): Card | undefined {
  if (entry?.type === 'crime' || entry?.type === 'overrun') return 'crime';
  return entry && 'card' in entry ? entry.card : undefined;
}

/** The card that Moriarty has just played, until the next thing happens. */
function playedCard(scene: MoriartyScene): unknown {
  const { view, t } = scene;
  const index = view.log.findLastIndex(({ type }) => type !== 'unsolved');
  const entry = view.log[index];
  const played = view.card ?? cardOf(entry);
  if (!played) return nothing;
  const note = !view.card && entry?.type === 'miss' ? t('missed') : undefined;
  return keyed(
    index,
    html`<ul class="cards turning blow" aria-hidden="true">
      ${card({ id: played, name: nameCard(scene, played), art: cardArt(played), note })}
    </ul>`,
  );
}

/** Zoomed in, the wall is an ordinary scrolling box, so a finger that reaches its edge scrolls the page. */
function zoomButton(scene: MoriartyScene, zoom: number, step: 1 | -1): TemplateResult {
  const next = zoom + step;
  const possible = next >= 0 && next <= MOST_ZOOM;
  return html`<button
    part="button"
    data-action=${step > 0 ? 'zoom-in' : 'zoom-out'}
    aria-label=${scene.t(step > 0 ? 'zoomIn' : 'zoomOut')}
    aria-disabled=${!possible}
    @click=${() => possible && scene.setNotes(next)}
  >
    <svg viewBox="-7 -7 14 14" width="12" aria-hidden="true">
      <path d=${step > 0 ? 'M-6 0H6M0-6V6' : 'M-6 0H6'} stroke="currentColor" stroke-width="2.5" />
    </svg>
  </button>`;
}

function centreOn(tile: Tile, wall?: Element): void {
  requestAnimationFrame(() => {
    const target = wall?.querySelector(`[data-tile=${tile}]`);
    if (!wall || !target) return;
    const [[x, y], [middleX, middleY]] = [centreOf(target), centreOf(wall)];
    wall.scrollBy(x - middleX, y - middleY);
  });
}

export function statusLines({ view, t }: MoriartyScene): string[] {
  return [
    t('willDraw', { count: view.pending || unsolvedIn(view.web).length }),
    t('crimesInPlay', { count: crimesIn(view.web).length }),
  ];
}

export function renderBoard(scene: MoriartyScene): TemplateResult {
  const zoom = [1, MOST_ZOOM].find((level) => level === scene.notes) ?? 0;
  const { tile } = pieceInTurn(scene.view);
  // Zoomed in, the view follows the piece in turn, and comes back to it when there are ghosts to see.
  const placing = placingOf(scene).ghosts.length > 0;
  const follow = guard([zoom, tile, placing], () => ref((wall) => zoom && centreOn(tile, wall)));
  const [cards, crimes] = statusLines(scene);
  return html`<div class="cork">
    <div class="stakes">
      <p aria-hidden="true"><b>${cards}</b> <span>${crimes}</span></p>
      ${zoomButton(scene, zoom, -1)}${zoomButton(scene, zoom, 1)}
    </div>
    <div class="wall" ${follow} tabindex=${zoom ? 0 : nothing}>${renderWall(scene, zoom)}</div>
    ${foreseenLines(scene).map((line) => html`<p class="foreseen" aria-hidden="true">${line}</p>`)}
    ${playedCard(scene)}
  </div>`;
}
