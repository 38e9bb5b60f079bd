import { pieceInTurn, type Tile } from '@deerstalker/core/moriarty';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { centreOf } from '../../base/focus.js';
import { renderStakes } from './cards.js';
import { measured } from './measured.js';
import type { Size } from './outline.js';
import { placingOf } from './placing.js';
import type { MoriartyScene } from './scene.js';
import { foreseenLines } from './team.js';
import { renderWall } from './wall.js';

const ZOOMS = [1, 1.7, 2.7];

/** Zoomed in, the wall is an ordinary scrolling box, so a finger that reaches its edge scrolls the page. */
function zoomButton(scene: MoriartyScene, level: number, step: 1 | -1): TemplateResult {
  const possible = level + step in ZOOMS;
  return html`<button
    part="button"
    data-action=${step > 0 ? 'zoom-in' : 'zoom-out'}
    aria-label=${scene.t(step > 0 ? 'zoomIn' : 'zoomOut')}
    aria-disabled=${!possible}
    @click=${() => possible && scene.setNotes(level + step)}
  >
    <svg
      viewBox="0 0 20 20"
      fill="none"
      stroke="currentColor"
      stroke-width="1.7"
      aria-hidden="true"
    >
      <circle cx="8.5" cy="8.5" r="6.5" />
      <path d="M13 13l6 6M5 8.5h7${step > 0 ? 'M8.5 5v7' : ''}" />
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

export function renderBoard(scene: MoriartyScene): TemplateResult {
  const level = [1, 2].find((each) => each === scene.notes) ?? 0;
  const { tile } = pieceInTurn(scene.view);
  // Zoomed in, the view follows the piece in turn, and comes back to it when there are ghosts to see.
  const placing = placingOf(scene).ghosts.length > 0;
  const follow = guard([level, tile, placing], () => ref((wall) => level && centreOn(tile, wall)));
  // A zoomed wall is scrolled to where a tile will be, so there nothing slides.
  const draw = (size: Size, isSteady: boolean): unknown =>
    renderWall(scene, size, ZOOMS[level] ?? 1, isSteady && !level ? scene.motion : 0);
  return html`<div class="cloth">
    <div class="stakes">
      ${renderStakes(scene)}${zoomButton(scene, level, -1)}${zoomButton(scene, level, 1)}
    </div>
    <div class="wall ${level ? 'zoomed' : ''}" ${follow} tabindex=${level ? 0 : nothing}>
      ${measured(draw, scene.redraw)}
    </div>
    ${foreseenLines(scene).map((line) => html`<p class="foreseen" aria-hidden="true">${line}</p>`)}
  </div>`;
}
